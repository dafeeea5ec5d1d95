faqs:
  - id: delivery
    questions:
      - 可以送药上门吗
    answer: 小程序下单，门店3公里内1小时送达，满39元免配送费，不满收5元。
  - id: insurance
    questions:
      - 能刷医保吗
    answer: 到店可刷医保卡或医保电子凭证，支持异地医保。线上订单和保健品不能用医保。
  - id: prescription
    questions:
      - 买处方药需要什么
      - 没有处方怎么办
    answer: 须凭医生处方购买。复诊患者没有处方的，可在店内或小程序免费视频问诊开方。
  - id: returns
    questions:
      - 药品能退吗
    answer: 药品是特殊商品，除质量问题外售出不退不换。质量问题请7天内凭小票到店处理。
  - id: hours
    questions:
      - 营业时间
    answer: 每天7:30至22:30，其余时间可按门口的夜间售药铃。
