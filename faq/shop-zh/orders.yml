# 示例问答库：一家网店的订单、配送和账号问题。
# 同一个文件夹里的文件合起来是一个问答库，怎么分文件都可以。
#
# 修改时请留意：
#   1. 缩进用空格，不要用 Tab 键。
#   2. id、answer 等名称后面用英文冒号，再空一格。问题和答案里照常用中文标点。
#   3. 以井号开头的行是备注，顾客看不到。备注请单独写一行。
# 改完运行 qabot check，写错的地方会连同行号一起列出来。

faqs:
  # id 是条目的名字，不能重复。questions 是顾客的各种问法，第一条也用作标题。
  # 答案写在 answer: | 的下面，可以换行，也可以用 **加粗** 等 Markdown 格式。
  - id: track-order
    questions:
      - 我的快递到哪了
      - 怎么查物流
      - 快递单号在哪里看
      - 买的东西怎么还没到
      - 帮我查一下订单发出来没有
      - 物流信息好几天没更新了
      - 包裹现在在什么位置
    answer: |
      打开 **我的订单**，点击“查看物流”，就能看到快递单号和包裹的最新位置。
      如果物流超过 48 小时没有更新，请回复“转人工”，我们帮您联系快递公司。
    # links 是附在答案后面的链接。
    links:
      - title: 我的订单
        url: https://shop.example.com/orders
    # follow_ups 是答案下方的按钮，填其他条目的 id。
    follow_ups: [delivery-time, parcel-missing]
    # translations 是其他语言的答案，en 表示英文。
    translations:
      en: |
        Open **My orders** and choose "Track parcel" for the tracking number and latest location.
        If tracking hasn't moved for 48 hours, ask for an agent and we'll contact the courier.

  - id: delivery-time
    questions:
      - 下单后几天能送到
      - 一般多久发货
      - 今天拍下什么时候能收到
      - 配送需要多长时间
      - 周末发货吗
      - 寄到新疆要几天
    answer: |
      每天 16:00 前付款的订单当天发出，之后的次日发出，周末照常发货。
      发货后一般 **2 至 4 天** 送达，新疆、西藏等偏远地区需要 5 至 8 天。

  # 下面两条问法相同，用 metadata 区分会员和普通顾客。
  # 网站提问时带上顾客的 tier，机器人就只会给出对应的那一条。
  - id: shipping-fee-standard
    questions:
      - 运费多少钱
      - 包邮吗
      - 买满多少免运费
      - 邮费怎么算
    answer: 单笔订单满 **99 元** 包邮。不满 99 元收取 8 元运费。
    metadata: {tier: standard}

  - id: shipping-fee-member
    questions:
      - 运费多少钱
      - 包邮吗
      - 会员还要付运费吗
      - 会员免邮有次数限制吗
    answer: 会员下单 **全部包邮**，不限金额和次数。结算时会自动免除运费。
    metadata: {tier: member}

  - id: change-address
    questions:
      - 怎么修改收货地址
      - 地址填错了怎么办
      - 下单后能换收件人和电话吗
      - 我想改寄到另一个地方
      - 已经发货了还能改地址吗
    answer: |
      发货前，可以在订单详情页点击 **修改收货信息**，更改地址、收件人和电话。
      已经发货的订单请回复“转人工”，我们帮您向快递公司申请转寄。

  - id: cancel-order
    questions:
      - 怎么取消订单
      - 拍错了，想撤销这一单
      - 还没发货，我不想要了
      - 不小心重复下单了
      - 付完款还能取消吗
    # not_questions 是字面很像、但不该得到这个答案的话。
    not_questions:
      - 不要取消我的订单
      - 取消的订单能恢复吗
      - 怎么取消短信通知
    answer: |
      发货前，在订单详情页点击 **取消订单** 即可，货款会原路退回。
      已经发货的订单无法取消，您可以拒收，或在签收后申请退货。
    follow_ups: [refund-time, return-item]

  - id: parcel-missing
    questions:
      - 显示已签收但我没收到
      - 快递丢了怎么办
      - 驿站找不到我的包裹
      - 快递被别人拿走了
    answer: |
      请先看看快递柜和驿站，并问一下家人是否代收。
      仍然找不到的话，请在 7 天内联系人工客服，核实丢件后我们会补发或全额退款。
    follow_ups: [human]

  - id: payment-methods
    questions:
      - 支持哪些付款方式
      - 可以用微信支付吗
      - 能刷信用卡吗
      - 能不能货到付款
      - 可以用花呗分期吗
    answer: |
      支持微信支付、支付宝、银联借记卡和信用卡，订单满 300 元可用花呗分期。
      暂不支持货到付款。

  - id: payment-failed
    questions:
      - 付款失败怎么办
      - 一直支付不成功
      - 钱扣了，订单还显示待付款
      - 付钱的时候页面报错
    answer: |
      请检查余额和支付限额，或换一种方式付款，订单会为您保留 30 分钟。
      如果已经扣款，**请不要重复支付**。订单状态一般在 10 分钟内更新，未成功的扣款会自动退回。

  - id: invoice
    questions:
      - 怎么开发票
      - 可以开公司抬头的发票吗
      - 电子发票在哪里下载
      - 能开增值税专票吗
      - 下单时忘了选发票，能补开吗
    answer: |
      签收后 90 天内，在订单详情页点击 **申请开票**，填写抬头和税号即可。
      普票和专票都是电子发票，2 个工作日内开好，可在同一页面下载。

  - id: coupon
    questions:
      - 优惠券怎么用
      - 为什么我的券用不了
      - 优惠码在哪里输入
      - 两张优惠券能叠加吗
      - 去哪里领券
    answer: |
      在首页的“领券中心”领取，结算时在 **优惠券** 一栏选择，或输入优惠码。
      每笔订单限用一张。用不了时请查看有效期和满减门槛，秒杀商品不能用券。

  - id: restock
    questions:
      - 缺货的商品什么时候补货
      - 卖完了还会再上吗
      - 我要的尺码没货了
      - 到货了能通知我吗
    answer: 常规商品一般在 1 至 2 周内补货。在商品页选好规格并点击 **到货提醒**，补货后我们会发短信通知您。

  - id: size-guide
    questions:
      - 尺码怎么选
      - 有尺码表吗
      - 衣服偏大还是偏小
      - 我这个身高体重穿多大
    answer: 我们的服装是标准尺码，请对照下图按身高、体重和胸围选择。介于两个尺码之间时，建议选大一码。
    # image 是随答案一起发出的图片。
    image: https://shop.example.com/images/size-chart.png

  - id: reset-password
    questions:
      - 忘记密码怎么办
      - 怎么重置登录密码
      - 我想改密码
      - 账号登录不上
      - 一直提示密码错误
    answer: |
      在登录页点击 **忘记密码**，输入绑定的手机号和短信验证码，就能设置新密码。
      连续输错 5 次会锁定账号 30 分钟，重置密码后立即解锁。
    links:
      - title: 重置密码
        url: https://shop.example.com/account/reset

  - id: change-phone
    questions:
      - 怎么更换绑定的手机号
      - 原来的手机号不用了
      - 账号能换绑新号码吗
      - 旧号码注销了，收不到验证码
    answer: |
      进入 **设置 → 账号与安全 → 手机号**，验证后即可换绑。
      旧号码已停用的，请在登录页点击“账号申诉”，我们会在 1 个工作日内处理。

  - id: membership
    questions:
      - 怎么开通会员
      - 会员有什么好处
      - 会员一年多少钱
      - 办 VIP 有折扣吗
    answer: 在 **我的 → 会员中心** 开通，年费 88 元。会员全年包邮，购物享 95 折，生日当月还能领 20 元礼券。

  # enabled: false 表示暂时停用。需要时改成 true，不必删掉重写。
  - id: spring-festival
    enabled: false
    questions:
      - 春节期间发货吗
      - 过年快递停运吗
      - 年前最晚哪天下单
      - 年后什么时候恢复发货
    answer: 腊月廿七至正月初六暂停发货，期间可以正常下单。正月初七起按付款顺序陆续发出。

# 同义词：同一行里的词当作一个意思，对整个问答库有效。
synonyms:
  - [快递, 包裹, 快件]
  - [运费, 邮费, 快递费]
  - [优惠券, 代金券, 抵用券]
  - [尺码, 码数]

# 顾客会问、但这个问答库不回答的问题。列在这里，机器人就不会硬套别的答案。
out_of_scope:
  - 你们招人吗
  - 我想加盟开店
  - 可以帮我充话费吗
  - 今天天气怎么样
