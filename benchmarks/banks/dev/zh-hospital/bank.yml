faqs:
  - id: book
    questions:
      - 怎么预约挂号
      - 网上能挂号吗
    answer: 在医院公众号点“预约挂号”，选择科室和医生。每天早上7点放出7天后的号源。
  - id: cancel
    questions:
      - 怎么取消预约
      - 退号
    answer: 就诊前一天17点前可在公众号“我的预约”中取消，挂号费原路退回。半年内爽约3次将暂停预约资格30天。
  - id: fee
    question: 挂号费多少钱
    answer: 普通门诊15元，副主任医师30元，主任医师50元，特需门诊300元。
  - id: hours
    questions:
      - 门诊时间
      - 周末有门诊吗
    answer: 周一至周六8:00-12:00、13:30-17:00开诊，周日门诊停诊。
  - id: emergency
    question: 晚上有急诊吗
    answer: 急诊24小时开放，在1号楼一层东侧，含儿科急诊，无需预约。危急情况请直接拨打120。
  - id: insurance
    question: 可以用医保吗
    answer: 本院是医保定点医院，缴费时出示社保卡或医保电子凭证即可直接结算。
  - id: insurance-remote
    question: 异地医保怎么报销
    answer: 先在国家医保服务平台App办理异地就医备案，备案后门诊和住院均可直接结算。未备案的需自费后回参保地报销。
  - id: report
    questions:
      - 检查报告怎么查
      - 化验单在哪取
    answer: 在公众号“报告查询”中查看，或在各楼层自助机打印。血常规1小时出结果，CT和核磁24小时出结果。
  - id: fasting
    question: 抽血需要空腹吗
    answer: 肝功能、血糖、血脂须空腹8小时以上，可少量喝白开水。血常规不需要空腹。
  - id: admission
    question: 怎么办理住院
    answer: 持医生开的住院证、身份证和医保卡到2号楼一层入院处办理，预交押金3000元。
  - id: discharge
    question: 怎么办理出院
    answer: 医生下达出院医嘱后，到护士站领取出院小结，再带押金条到2号楼一层结算处结账，多退少补。
  - id: visiting
    question: 探视时间
    answer: 普通病房每天15:00-19:00可探视，每次不超过2人。ICU仅15:00-15:30开放。
  - id: records
    question: 病历怎么复印
    answer: 出院7个工作日后，带患者身份证到3号楼病案室办理，每页0.5元。代办需委托书和双方身份证，可邮寄。
  - id: parking
    question: 医院能停车吗
    answer: 地下停车场从西门进入，每小时4元。凭当日就诊记录可免2小时停车费。
  - id: card
    question: 就诊卡丢了怎么办
    answer: 带身份证到门诊大厅1号窗口补办，原卡余额自动转入新卡。也可在公众号申领电子就诊卡。
