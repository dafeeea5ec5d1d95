faqs:
  - id: viewing
    questions:
      - 预约看房
    answer: 在App房源页点“约看”，管家30分钟内联系您。每天9:00至20:00可看，不收费。
  - id: deposit
    questions:
      - 押金
    answer: 押金为一个月租金，签约时与首期租金一起支付。
  - id: deposit-back
    questions:
      - 押金退还
    answer: 退房验收并结清费用后，7个工作日内退到签约人银行卡。
  - id: rent
    questions:
      - 交租方式
    answer: 在App“账单”用微信、支付宝或银行卡支付，可月付或季付，季付98折。
  - id: late-rent
    questions:
      - 房租逾期
    answer: 宽限3天，之后每天收月租金0.5%的滞纳金，逾期15天解除合同。
  - id: utilities
    questions:
      - 水电费
    answer: 电每度0.8元，水每吨5元，在App“智能表”预充值，余额为零会自动断电。
  - id: early-exit
    questions:
      - 提前退租
    answer: 提前30天在App申请，收取一个月租金作为违约金。
  - id: sublet
    questions:
      - 转租
    answer: 可在App发布转租，新租客签约后免违约金，收300元服务费。不得私自转租。
  - id: renew
    questions:
      - 续租
    answer: 到期前45天起可在App续签，涨幅不超过5%，押金自动转入新合同。
  - id: repair
    questions:
      - 报修
    answer: 在App“服务—报修”提交，24小时内上门，漏水等紧急情况2小时内。自然损坏免费维修。
  - id: lock
    questions:
      - 门锁密码
    answer: 在App“智能门锁”可重置密码或生成24小时有效的临时密码。
  - id: pets
    questions:
      - 养宠
    answer: 宠物友好楼层可养一只猫或小型犬，需登记并加付500元清洁费，其他楼层禁止。
  - id: cleaning
    questions:
      - 保洁
    answer: 公共区域每周免费打扫两次。房间内保洁可在App预约，每次60元。
  - id: noise
    questions:
      - 噪音投诉
    answer: 22:00至8:00为安静时段。可在App匿名反馈，值班管家15分钟内上门劝阻。
  - id: papers
    questions:
      - 居住证材料
    answer: 在App“合同—证明下载”获取租赁备案证明，可用于办理居住证和提取公积金。
