faqs:
  - id: check-in
    questions:
      - 几点可以入住
    answer: 14:00起入住，有空房可免费提前。
  - id: check-out
    questions:
      - 几点退房
      - 可以延迟退房吗
    answer: 12:00前退房，延至18:00加收半天房费。
  - id: breakfast
    questions:
      - 有早餐吗
    answer: 自助早餐6:30至10:00在二楼供应，每位68元。
  - id: parking
    questions:
      - 有停车场吗
    answer: 地下停车场对住客免费，限高2.1米，离店前到前台登记车牌。
  - id: wifi
    questions:
      - WiFi密码
    answer: 连接Lanting-Guest，输入房号和手机号后四位。
  - id: cancel
    questions:
      - 怎么取消预订
    answer: 入住前一天18:00前可在订单页免费取消，之后扣首晚房费。
  - id: deposit
    questions:
      - 要交押金吗
    answer: 每间300元，退房时原路退回。
  - id: extra-bed
    questions:
      - 可以加床吗
    answer: 豪华房和套房可加床，每晚150元，婴儿床免费。
  - id: pets
    questions:
      - 能带宠物吗
    answer: 除导盲犬外，不能带宠物入住。
  - id: airport
    questions:
      - 有接机服务吗
    answer: 机场接送单程180元，请提前一天向前台预约。
  - id: luggage
    questions:
      - 可以寄存行李吗
    answer: 礼宾部免费寄存，最长7天。
  - id: pool
    questions:
      - 泳池和健身房
    answer: 都在五楼，7:00至22:00对住客免费开放，游泳须戴泳帽。
  - id: laundry
    questions:
      - 哪里可以洗衣服
    answer: 三楼有24小时免费自助洗衣房，配烘干机。
  - id: invoice
    questions:
      - 怎么开发票
    answer: 退房时在前台开具，或离店30天内扫账单上的二维码自助开具。
  - id: lost
    questions:
      - 东西落在房间了
    answer: 请致电客房部，遗留物品保管90天，可到付寄回。
