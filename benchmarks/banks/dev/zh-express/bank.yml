faqs:
  - id: track
    questions:
      - 怎么查快递
    answer: 在小程序首页输入运单号或手机号即可查询。
  - id: send
    questions:
      - 怎么寄件
      - 能上门取件吗
    answer: 在小程序点“寄快递”，快递员2小时内免费上门。
  - id: price
    questions:
      - 运费怎么算
    answer: 省内首重10元、续重每公斤2元，省外首重14元、续重5元。
  - id: time
    questions:
      - 几天能到
    answer: 省内次日达，省外2至4天，偏远地区5至7天。
  - id: stuck
    questions:
      - 物流不更新
    answer: 超过48小时没更新，请在运单页点“催件”，网点4小时内回电。
  - id: redirect
    questions:
      - 怎么改收件地址
    answer: 派送前在运单页点“改地址”，同城免费，跨城补运费。
  - id: recall
    questions:
      - 寄出去的快递能撤回吗
    answer: 寄件人可在签收前点“拦截退回”，需付返程运费。
  - id: lost
    questions:
      - 快递丢了怎么赔
    answer: 在运单页点“理赔”，保价件按声明价值赔，未保价最高赔运费的7倍。
  - id: damaged
    questions:
      - 东西寄坏了
    answer: 签收后48小时内上传外包装和物品照片申请破损理赔。
  - id: insure
    questions:
      - 保价怎么收费
    answer: 按声明价值的0.5%收取，最低1元，最高可保2万元。
  - id: banned
    questions:
      - 哪些东西不能寄
    answer: 易燃易爆品、打火机、管制刀具、活体动物、现金和香水不能寄。
  - id: cod
    questions:
      - 可以到付吗
    answer: 可以，下单时选“到付”，价格与寄付相同。
  - id: door
    questions:
      - 能不能送上门
      - 不要放驿站
    answer: 在“我的—收件偏好”选择“送货上门”，之后不再放驿站或快递柜。
  - id: code
    questions:
      - 没收到取件码
    answer: 在小程序“我的收件”里可以查看或重发取件码。
  - id: invoice
    questions:
      - 运费发票
    answer: 在小程序“我的—发票”勾选90天内的运单开具电子发票。
