# 退款、退货、换货等售后问题。各项的写法见 orders.yml 里的备注。

faqs:
  # 只有 follow_ups、没有 answer 的条目是一个菜单。
  # 按钮上默认显示条目的第一条问法，想换成别的文字就加上 label。
  - id: after-sales
    questions:
      - 售后服务
      - 我要申请售后
      - 售后能办哪些事
      - 有个售后问题想咨询
    follow_ups:
      - {id: refund-how, label: 申请退款}
      - {id: return-item, label: 退货}
      - {id: exchange-item, label: 换货}
      - {id: damaged-item, label: 商品破损或有质量问题}

  - id: refund-how
    questions:
      - 怎么退款
      - 我要申请退款
      - 退款入口在哪里
      - 把钱退给我
      - 退款的流程是什么
      - 可以只退其中一件的钱吗
    not_questions:
      - 怎么撤销退款申请
      - 会员费能退吗
    answer: |
      在 **我的订单** 里找到要退的商品，点击“申请售后 → 退款”，选择原因后提交，也可以只退其中一件。
      我们会在 24 小时内审核。已经签收的商品需要先寄回。
    follow_ups: [refund-time, return-item]
    translations:
      en: |
        Find the item in **My orders**, choose "After-sales → Refund" and give a reason. Items can be refunded one by one.
        We review requests within 24 hours. Delivered items must be sent back first.

  - id: refund-time
    questions:
      - 退款多久到账
      - 钱什么时候能退回来
      - 退款要等几天
      - 退的钱会打到哪里
      - 退款怎么还没收到
    answer: |
      审核通过后，退款会原路退回您付款的账户。

      - 微信、支付宝：**1 至 3 个工作日** 到账。
      - 借记卡、信用卡：**3 至 7 个工作日** 到账。
    follow_ups:
      - {id: refund-late, label: 已经超过这个时间了}

  # context_only: true 表示这是一句追问，只在上一条回答的 follow_ups 列出它时才会用到。
  - id: refund-late
    context_only: true
    questions:
      - 已经超过这个时间了
      - 早就过了，还是没到
      - 我都等了十多天了
      - 超时了怎么办
    answer: 抱歉让您久等了。我这就为您转接人工客服核查，请准备好订单号。
    handoff: true

  - id: return-item
    questions:
      - 怎么退货
      - 收到后不喜欢，可以退吗
      - 支持七天无理由吗
      - 退货寄到哪里
      - 拆了包装还能退吗
      - 退货可以上门取件吗
      - 东西不满意，想寄回去退掉
    answer: |
      签收后 **7 天内** 可以无理由退货，商品须未使用、吊牌和配件齐全，拆开外包装不影响。
      在订单详情页点击“申请售后 → 退货”，审核通过后可预约上门取件，或按页面上的地址寄回。
      贴身衣物、食品和定制商品不支持无理由退货。
    follow_ups: [return-shipping, refund-time]

  - id: return-shipping
    questions:
      - 退货运费谁承担
      - 寄回去的邮费要我自己出吗
      - 有运费险吗
      - 我垫付的快递费怎么报销
      - 退货可以寄到付吗
    answer: |
      质量问题或发错货，退换货运费由我们承担，您垫付的部分会随售后单退还。
      个人原因退换货的运费由您承担，本店暂不提供运费险。请不要寄到付件。

  - id: exchange-item
    questions:
      - 怎么换货
      - 尺码不合适，想换一件
      - 可以换个颜色吗
      - 换货要多久
      - 买小了，帮我换大一号
    answer: |
      签收后 **15 天内**，在订单详情页点击“申请售后 → 换货”，选择同款的其他尺码或颜色。
      我们收到寄回的商品后，会在 2 天内发出新的。
    follow_ups: [return-shipping]

  - id: damaged-item
    questions:
      - 收到的商品是坏的
      - 东西有质量问题怎么办
      - 打开箱子发现摔碎了
      - 衣服有破洞和污渍
      - 刚买的就不能用
      - 到手就有裂痕
      - 通了电没反应
    answer: |
      非常抱歉。请拍下商品和外包装，在订单详情页点击“申请售后 → 质量问题”并上传照片。
      核实后可以 **免费换新或全额退款**。

  - id: wrong-item
    questions:
      - 发错货了
      - 收到的不是我买的那款
      - 少发了一件
      - 包裹里没有赠品
      - 我买的黑色，寄来的是白色
      - 数量不对，少了一个
    answer: |
      请先在订单详情页看看是否分成了多个包裹。
      确实发错或漏发的，请点击“申请售后 → 错发漏发”并上传照片，我们会在 24 小时内补发。

  - id: price-protection
    questions:
      - 刚买完就降价了怎么办
      - 可以退差价吗
      - 怎么申请价保
      - 你们保价多少天
      - 昨天买的今天就便宜了，能补给我吗
    answer: 付款后 **15 天内** 同款降价的，可在订单详情页点击“价格保护”，差价会原路退回。秒杀和清仓价不在价保范围内。
