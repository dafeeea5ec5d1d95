faqs:
  - id: warranty
    question: 保修期多久
    answer: 整机保修1年，空调整机6年，冰箱压缩机和洗衣机电机10年，从开票日期算起。
  - id: no-receipt
    question: 发票丢了还能保修吗
    answer: 可以，提供电商订单截图即可。没有任何凭证的，按机身条码上的出厂日期加3个月起算保修期。
  - id: repair
    question: 怎么预约上门维修
    answer: 在公众号点“一键报修”，填写型号、故障和地址，师傅会在2小时内来电约时间。
  - id: repair-fee
    question: 维修怎么收费
    answer: 保修期内非人为故障免费。过保的收上门费50元，配件和人工另计，报价经您同意后才维修。
  - id: reschedule
    question: 怎么改上门时间
    answer: 在公众号“我的工单”点“改约”，请至少提前2小时，每单可改2次。
  - id: install
    question: 怎么预约安装
    answer: 收货后扫机身二维码或在公众号点“预约安装”，市区24小时内上门，乡镇48小时内。
  - id: install-fee
    question: 空调安装收费吗
    answer: 基础安装免费。加长铜管每米100元，支架每副80元，4楼及以上收高空作业费100元。
  - id: ac-cooling
    question: 空调不制冷
    answer: 请确认处于制冷模式、设定温度低于室温，并清洗滤网。运行20分钟仍无冷风，可能缺制冷剂，请报修。
  - id: fridge-cooling
    question: 冰箱不制冷
    answer: 请检查电源和门封，确认未开启假日模式，两侧留出10厘米散热。通电4小时仍不凉请报修。
  - id: washer-e2
    question: 洗衣机显示E2
    answer: E2表示排水故障。请检查排水管是否弯折，断电后拧开右下角的过滤器清理杂物，再重新启动。
  - id: washer-noise
    question: 洗衣机脱水声音大
    answer: 新机请先拆掉背面的4颗运输螺栓，再调平底脚，并把衣物抖散放匀。
  - id: return
    question: 可以退换货吗
    answer: 出现质量问题，7天内可退货，15天内可换新。需师傅上门出具检测单，再凭单到购买渠道办理。
  - id: parts
    question: 配件在哪买
    answer: 在公众号“配件商城”按型号购买遥控器、滤芯、进水管等原厂配件，满59元包邮。
  - id: cleaning
    question: 有清洗服务吗
    answer: 有，挂式空调99元，洗衣机149元，油烟机169元，在公众号“清洗保养”下单。
  - id: trade-in
    question: 以旧换新
    answer: 不限品牌，旧机可抵100至400元。购买新机时勾选“以旧换新”，送货时免费拆走旧机。
