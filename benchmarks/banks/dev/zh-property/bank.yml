faqs:
  - id: fee-rate
    question: 物业费多少钱一平
    answer: 住宅每月每平方米2.8元，商铺5.5元，按建筑面积计算。空置满半年的房屋可申请按七折收取。
  - id: fee-pay
    question: 物业费怎么交
    answer: 在小区公众号点“生活缴费”，或到3号楼一层服务中心刷卡。每季度首月15日前缴清。
  - id: repair
    question: 家里东西坏了怎么报修
    answer: 在公众号提交报修单，水电师傅30分钟内联系您。室内维修人工费每次30元，材料费另算。
  - id: parking-monthly
    question: 车位怎么租
    answer: 地下车位月租350元，带行驶证和房产证或租赁合同到服务中心办理，当天录入车牌。
  - id: parking-visitor
    question: 访客停车怎么收费
    answer: 访客车辆从南门进，2小时内免费，之后每小时3元，24小时封顶20元。
  - id: access-card
    question: 门禁卡丢了怎么补办
    answer: 带身份证到服务中心挂失补办，每张20元，每户最多5张。
  - id: renovation-apply
    question: 装修要办什么手续
    answer: 开工前3天带施工图和施工人员身份证到服务中心登记，交押金2000元，验收合格后30天内退还。
  - id: renovation-hours
    question: 装修时间规定
    answer: 工作日8:00-12:00、14:00-18:00可以施工，周末和法定节假日禁止有噪音的作业。违规施工可向值班室举报。
  - id: ebike
    question: 电动车在哪充电
    answer: 2号楼和7号楼旁的车棚有电动自行车充电桩，扫码1元充4小时。严禁电动车及电池上楼。
  - id: bulky-waste
    question: 大件垃圾怎么处理
    answer: 旧家具、床垫请放到北门西侧的大件堆放点，每周三清运。需要上门搬运的每件50元。
  - id: pets
    question: 小区能养狗吗
    answer: 可以，须办理犬证并到服务中心登记。外出必须牵绳并清理粪便，禁养烈性犬。
  - id: elevator
    question: 电梯故障怎么办
    answer: 被困时请按轿厢内的黄色警铃，不要扒门，维保人员15分钟内到场。其他故障请在公众号点“电梯报障”。
  - id: heating
    question: 什么时候供暖
    answer: 供暖期为11月15日至次年3月15日，11月5日起试水，请家中留人。
  - id: move-out
    question: 搬家需要开放行条吗
    answer: 需要，请提前一天在公众号申请。租户搬出须业主在线确认。
  - id: office-hours
    question: 物业几点上班
    answer: 服务中心在3号楼一层，每天8:30-18:00办公，周末不休。夜间请找南门值班室。
