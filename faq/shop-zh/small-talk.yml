# 问候、道谢等日常用语，以及转人工。

faqs:
  - id: greeting
    questions:
      - 你好
      - 您好
      - 在吗
      - 有人吗
      - 客服在不在
      - 早上好
      - 哈喽
    answer: 您好，我是本店的智能客服。订单、配送和售后的问题都可以问我。
    follow_ups:
      - {id: track-order, label: 查物流}
      - {id: after-sales, label: 售后服务}
      - {id: human, label: 转人工}
    translations:
      en: Hello, I'm the shop's virtual assistant. Ask me about orders, delivery or returns.

  - id: thanks
    questions:
      - 谢谢
      - 好的，多谢
      - 非常感谢
      - 辛苦了
      - 明白了，谢谢你
      - 好的知道了
    answer: 不客气！还有其他问题的话，随时问我。

  - id: goodbye
    questions:
      - 再见
      - 拜拜
      - 没有其他问题了
      - 先这样吧
      - 没事了
    answer: 感谢您的光临。祝您生活愉快，再见！

  - id: are-you-a-bot
    questions:
      - 你是机器人吗
      - 你是真人吗
      - 你是谁
      - 这是自动回复吗
      - 你是 AI 吗
    answer: 我是机器人，回答都来自店铺事先整理好的问答。想和真人沟通，请回复“转人工”。
    follow_ups: [human]

  # handoff: true 表示回答之后，把对话交给人工客服。
  - id: human
    questions:
      - 转人工
      - 人工客服
      - 我要找真人
      - 不想跟机器人说
      - 怎么联系你们的客服
      - 我要投诉
      - 人工客服几点上班
      - 叫个活人来跟我说
    answer: |
      好的，正在为您转接人工客服，服务时间是每天 **9:00 至 22:00**。
      其他时间请直接留言，或发邮件到 support@example.com，我们上班后会尽快回复。
    handoff: true
