faqs:
  - id: apply
    questions:
      - 怎么申请信用卡
    answer: 年满18周岁且有稳定收入，可在手机银行“信用卡—我要办卡”或任一网点申请。
  - id: progress
    questions:
      - 办卡进度查询
    answer: 在手机银行“信用卡—申请进度”输入身份证号查询，审核一般需要3至5个工作日。
  - id: activate
    questions:
      - 怎么激活
    answer: 首次办卡须带身份证到网点面签激活，已有本行信用卡的可在手机银行激活。
  - id: annual-fee
    questions:
      - 年费多少
      - 怎么免年费
    answer: 普卡100元，金卡200元，每年刷满6次免次年年费。白金卡2000元，不可减免。
  - id: bill-date
    questions:
      - 账单日和还款日是哪天
    answer: 账单日为每月5日，到期还款日为每月25日。
  - id: repay
    questions:
      - 怎么还款
    answer: 可通过手机银行、他行转账、微信、支付宝或ATM存现还款。
  - id: auto-repay
    questions:
      - 怎么设置自动还款
    answer: 在手机银行“还款—自动还款”绑定本行储蓄卡，到期还款日自动扣款。
  - id: minimum
    questions:
      - 最低还款是什么意思
    answer: 偿还账单金额的10%即不算逾期，但不再享受免息期，从消费日起按日息万分之五计息。
  - id: overdue
    questions:
      - 逾期了会怎样
      - 有宽限期吗
    answer: 到期后有3天宽限期。超过后收取最低还款额未还部分5%的违约金及利息，并上报征信。
  - id: instalment
    questions:
      - 怎么办账单分期
    answer: 出账后至还款日前，在手机银行点“账单分期”，可分3、6、12、24期，年化利率约13%。
  - id: instalment-early
    questions:
      - 分期能提前还清吗
    answer: 可以，在“我的分期”点“提前结清”，收取剩余本金1%的违约金，未出账的利息不再收取。
  - id: limit-up
    questions:
      - 怎么提升固定额度
    answer: 用卡满6个月后可在“额度管理”申请，系统综合评估，每半年可申请一次。
  - id: limit-temp
    questions:
      - 临时额度怎么申请
    answer: 在“额度管理—临时额度”申请，即时生效，有效期30天，到期须一次还清。
  - id: cash
    questions:
      - 信用卡能取现吗
    answer: 可以，每日最多1万元，手续费为取现金额的1%，并按日息万分之五计息。
  - id: lost
    questions:
      - 卡丢了怎么挂失
    answer: 立即在“卡片管理—挂失”办理，挂失费50元，新卡5个工作日内寄出。
  - id: fraud
    questions:
      - 有一笔不是我的消费
    answer: 请立即在手机银行锁卡，并在该笔交易详情页提交“否认交易”，我们将在15个工作日内完成调查。
  - id: pin
    questions:
      - 交易密码忘了
    answer: 在“卡片管理—密码重置”完成人脸识别后设置新密码。
  - id: expiry
    questions:
      - 卡片到期怎么换卡
    answer: 到期前一个月自动免费寄出新卡，卡号不变，请确认账单地址。
  - id: close
    questions:
      - 怎么注销信用卡
    answer: 还清欠款后致电卡背面的客服热线申请，45天后正式销户。
  - id: points
    questions:
      - 积分怎么兑换
    answer: 在手机银行“积分商城”兑换礼品、话费或航空里程。
  - id: points-expiry
    questions:
      - 积分会过期吗
    answer: 积分有效期为5年，到期当月月底清零。
  - id: abroad
    questions:
      - 境外消费有手续费吗
    answer: 银联通道免收货币转换费，Visa和万事达通道收1.5%，均可用人民币还款。
  - id: supplementary
    questions:
      - 怎么办附属卡
    answer: 主卡人可在手机银行为年满16周岁的直系亲属申请，最多3张，与主卡共用额度。
  - id: phone
    questions:
      - 怎么修改预留手机号
    answer: 在手机银行“我的—个人信息”刷脸修改，或带身份证到网点办理。
  - id: overpay
    questions:
      - 多还的钱能取出来吗
    answer: 溢缴款可在手机银行免费转回本人储蓄卡，也可以留着抵扣以后的消费。
  - id: statement
    questions:
      - 怎么查账单
    answer: 在手机银行“信用卡—我的账单”可查近5年的账单和明细。
