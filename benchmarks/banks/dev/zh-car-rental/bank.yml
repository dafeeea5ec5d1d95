faqs:
  - id: requirements
    questions:
      - 租车需要什么证件
      - 租车有什么条件
    answer: 需年满18周岁，带本人身份证和有效驾驶证，驾龄满6个月。电子驾照可用。
  - id: deposit
    questions:
      - 押金多少
      - 可以免押金吗
    answer: 车辆押金3000元，违章押金2000元。芝麻分650以上可两项全免。
  - id: deposit-return
    questions:
      - 押金什么时候退
      - 押金怎么还没退
    answer: 车辆押金在还车后3个工作日内退回，违章押金在还车30天后、确认无违章时退回，均按原支付方式退还。
  - id: one-way
    questions:
      - 可以异地还车吗
      - 能在别的门店还车吗
    answer: 可以，下单时选择还车门店。同城免费，跨城按每公里1.5元收调度费。
  - id: extend
    questions:
      - 怎么续租
      - 想多租几天
    answer: 在还车时间前至少2小时到App订单页点“续租”，按当日价格付款即可。
  - id: late
    questions:
      - 还车晚了怎么收费
      - 超时费
    answer: 超时30分钟内免费，之后每小时收日租金的六分之一，超过4小时按一天计。
  - id: cancel
    questions:
      - 怎么取消订单
      - 取消要扣钱吗
    answer: 在App订单页点“取消”。取车前24小时以上免费，24小时内扣首日租金的30%。
  - id: fuel
    questions:
      - 油费怎么算
      - 还车要加满油吗
    answer: 满油取车、满油还车，油费自理。未加满的按当地油价补差，另收50元服务费。
  - id: mileage
    questions:
      - 限里程吗
      - 每天能开多少公里
    answer: 普通车型不限里程。豪华车型每天限300公里，超出部分每公里3元。
  - id: insurance
    questions:
      - 包含保险吗
      - 保险怎么买
    answer: 租金已含基础保险，1500元以内的车损需自付。下单时可加购每天60元的全险，免自付，含轮胎和玻璃。
  - id: accident
    questions:
      - 出了事故怎么办
      - 车撞了
    answer: 先确保人员安全并拨打122报警，拍下现场照片，再在App点“事故报案”。请勿私了或自行修车。
  - id: breakdown
    questions:
      - 车坏在路上怎么办
      - 道路救援
    answer: 打开双闪、放好三角牌，在App点“道路救援”。24小时提供搭电、换胎和拖车，非人为故障免费。
  - id: violation
    questions:
      - 违章怎么处理
      - 收到罚单怎么办
    answer: 租期内的违章会短信通知，请在30天内通过交管12123自行处理，再到App上传凭证。
  - id: car-delivery
    question: 可以送车上门吗
    answer: 门店10公里内可送车上门，每次40元，需提前3小时预约，服务时间8:00-20:00。
