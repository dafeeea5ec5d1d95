faqs:
  - id: hours
    question: 营业时间
    answer: 每天11:00-14:00、17:00-22:00营业，21:15停止点单，全年无休。
  - id: address
    question: 地址
    answer: 青禾路88号悦湖广场4楼，地铁2号线青禾路站B口出，步行5分钟。
  - id: parking
    question: 停车
    answer: 可停商场B2、B3层，每小时6元。消费满200元可到收银台领2小时免费停车券。
  - id: booking
    question: 订座
    answer: 在小程序点“订座”，可提前7天预订大厅座位，超过预订时间15分钟未到自动取消。
  - id: private-room
    question: 包间
    answer: 有6个包间，小包坐8人，最低消费800元；大包坐16人，最低消费1500元。需提前一天预订。
  - id: queue
    question: 排队取号
    answer: 小程序可在线取号，距门店3公里内可用。过号顺延3桌。
  - id: delivery
    question: 外卖
    answer: 美团和饿了么均可下单，配送范围5公里，40元起送。小程序下单自取享9折。
  - id: corkage
    question: 自带酒水
    answer: 可以自带，不收开瓶费，免费提供酒杯和醒酒器。
  - id: kids
    question: 儿童座椅
    answer: 有10把宝宝椅和免费儿童餐具，到店告诉服务员即可。
  - id: birthday
    question: 生日优惠
    answer: 生日当天凭身份证享菜品88折，送长寿面一份，不与团购券同享。
  - id: voucher
    question: 团购券
    answer: 结账时出示券码即可，每桌限用2张，周末可用，法定节假日和包间不可用。
  - id: invoice
    question: 发票
    answer: 扫小票底部的二维码开电子发票，消费后30天内有效。
