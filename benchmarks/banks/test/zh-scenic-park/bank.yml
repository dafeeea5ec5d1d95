faqs:
  - id: price
    question: 门票价格
    answer: 成人票旺季（4月至10月）120元，淡季80元，不含索道和观光车。
  - id: concession
    question: 老人小孩有优惠吗
    answer: 65周岁以上老人和1.2米以下儿童免票。全日制学生和60至64周岁老人凭证件半价。
  - id: buy
    question: 怎么买票
    answer: 在景区公众号实名购票，可提前7天预约，刷身份证入园。现场窗口仅售当日余票。
  - id: refund
    question: 退票
    answer: 未使用的门票在游玩日当天17点前可在订单页免费退，过期未用的扣10%手续费。
  - id: hours
    question: 开放时间
    answer: 旺季7:00-18:00，淡季8:00-17:00，闭园前1.5小时停止入园。
  - id: cable-car
    question: 索道
    answer: 上行70元，下行50元，往返100元，单程约12分钟。雷雨或7级以上大风时停运。
  - id: shuttle
    question: 观光车
    answer: 每人30元，当天不限次数，15分钟一班，停靠游客中心、镜湖和索道下站。
  - id: transport
    question: 怎么到景区
    answer: 高铁站东广场乘旅游1号线直达，约50分钟，票价10元。自驾从绕城高速云岭出口下。
  - id: parking
    question: 停车
    answer: 南门停车场有1200个车位，小车每天20元，大巴40元，设有新能源充电桩。
  - id: luggage
    question: 行李寄存
    answer: 南门游客中心有寄存柜，小柜每天10元，大柜20元，须在闭园前取走。
  - id: pets
    question: 能带宠物吗
    answer: 除导盲犬外，宠物不能入园。南门提供免费寄养笼位。
  - id: guide
    question: 讲解服务
    answer: 人工讲解每次200元，限10人，在游客中心预约。语音讲解器租金20元，押金100元。
  - id: route
    question: 游玩需要多久
    answer: 全程步行约6小时，坐索道约3小时。推荐路线为南门、镜湖、索道、主峰、飞瀑。
  - id: reentry
    question: 可以二次入园吗
    answer: 门票当天有效。中途出园前在闸口登记人脸，当天可再入园一次。
  - id: lost
    question: 失物招领
    answer: 请到南门游客中心服务台登记或认领，拾到的物品保管90天，可到付邮寄。
