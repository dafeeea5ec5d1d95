faqs:
  - id: hours
    questions:
      - 开放时间
    answer: 周二至周日9:00至17:00开放，16:00停止入馆。周一闭馆，法定节假日除外。
  - id: tickets
    questions:
      - 怎么预约门票
      - 要门票吗
    answer: 免费参观，须提前1至7天在公众号实名预约，每天20:00放票，刷身份证入馆。
  - id: guide
    questions:
      - 有讲解吗
    answer: 每天10:00和14:00有免费讲解，在一楼大厅集合。语音导览器20元一台，有中英日三种语言。
  - id: lockers
    questions:
      - 可以寄存行李吗
    answer: 南门服务台可免费寄存背包和行李箱，须当天闭馆前取走。
