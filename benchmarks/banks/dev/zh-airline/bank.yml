faqs:
  - id: checked-bag
    questions:
      - 免费托运行李额是多少
    answer: 经济舱可免费托运20公斤，公务舱30公斤，单件三边之和不超过158厘米。
  - id: carry-on
    questions:
      - 随身行李有什么规定
      - 多大的箱子能带上飞机
    answer: 每人可带1件，不超过7公斤，尺寸不超过20×40×55厘米（约20寸）。
  - id: excess-bag
    questions:
      - 行李超重怎么收费
    answer: 每超1公斤按经济舱全价票的1.5%收费。起飞前4小时在App预购行李额可享七折。
  - id: lost-bag
    questions:
      - 托运行李没到怎么办
    answer: 请在离开到达厅前，凭登机牌和行李牌到行李查询处登记。找到后免费送上门，21天未找到按丢失赔偿。
  - id: damaged-bag
    questions:
      - 行李箱摔坏了怎么赔
    answer: 请到行李查询处开具破损证明，7天内提交申请，可选择维修、换箱或现金赔偿。
  - id: power-bank
    questions:
      - 充电宝能带上飞机吗
    answer: 只能随身携带，不能托运。须有3C标识，100Wh以内（约27000毫安时）可直接带，飞行中禁止使用。
  - id: refund
    questions:
      - 怎么退票
      - 退票手续费多少
    answer: 在App“我的行程”点“退票”。起飞48小时前收票价的10%，48小时内收30%，起飞后收50%。
  - id: refund-time
    questions:
      - 退票款多久到账
    answer: 审核通过后7个工作日内退回原支付账户。
  - id: change
    questions:
      - 怎么改签
    answer: 在App“我的行程”点“改期”，选择新航班，补足差价并支付票价5%的手续费。
  - id: delay
    questions:
      - 航班延误有补偿吗
    answer: 因本公司原因延误4小时以上补偿200元，8小时以上400元。天气和空管原因不补偿。
  - id: delay-proof
    questions:
      - 怎么开延误证明
    answer: 在App“服务大厅—航班证明”输入票号即可下载，一年内的航班都可以开。
  - id: cancelled
    questions:
      - 航班取消了怎么办
    answer: 可在App免费改到前后3天内的航班，或全额退票。
  - id: check-in
    questions:
      - 怎么网上值机
      - 怎么选座位
    answer: 起飞前48小时至1小时可在App或小程序值机并免费选座。
  - id: cutoff
    questions:
      - 要提前多久到机场
    answer: 国内航班起飞前40分钟停止办理手续，建议提前2小时到达。国际航班建议提前3小时。
  - id: no-id
    questions:
      - 忘带身份证能坐飞机吗
    answer: 可在“民航临时乘机证明”小程序申请电子证明，或到机场公安柜台办理。
  - id: wrong-name
    questions:
      - 机票名字写错了
    answer: 同音字或形近字错误，可在起飞4小时前上传证件免费更正一次。
  - id: infant
    questions:
      - 婴儿票怎么买
    answer: 出生满14天、未满2周岁的婴儿按全价票10%购票，不占座。下单时添加婴儿乘机人即可。
  - id: minor
    questions:
      - 儿童可以单独乘机吗
    answer: 5至12周岁儿童须在起飞48小时前申请无成人陪伴服务，国内航班免费，全程有专人照看。
  - id: pregnant
    questions:
      - 孕妇能坐飞机吗
    answer: 不满32周可正常乘机，32至35周需72小时内的医生证明，满36周不予承运。
  - id: wheelchair
    questions:
      - 怎么申请轮椅
    answer: 起飞24小时前在App“特殊旅客服务”申请，免费，有专人送至舱门。
  - id: pet
    questions:
      - 宠物怎么托运
    answer: 猫狗可托运，须提前48小时申请，并备好检疫证明和航空箱。宠物不能进客舱。
  - id: meal
    questions:
      - 可以订特殊餐食吗
    answer: 起飞24小时前可在App免费预订素食、清真餐、低糖餐和儿童餐。
  - id: receipt
    questions:
      - 怎么开行程单
      - 报销凭证
    answer: 行程结束后180天内，在App“报销凭证”申请电子行程单或发票。
  - id: miles-credit
    questions:
      - 里程怎么补登
    answer: 乘机后6个月内，在App“会员—里程补登”输入票号，3天内入账。
  - id: miles-redeem
    questions:
      - 里程怎么兑换机票
    answer: 订票时勾选“里程兑换”，国内单程6000里程起，税费另付。
  - id: upgrade
    questions:
      - 怎么升舱
    answer: 起飞前24小时内可在App或登机口付费升至公务舱，500元起。
