faqs:
  - id: id-lost
    question: 身份证丢了怎么补办
    answer: 带户口簿或驾驶证到一楼公安窗口挂失补领，工本费40元，15个工作日可取，可邮寄。
  - id: id-renew
    questions:
      - 身份证到期换证
      - 身份证过期了
    answer: 有效期满前3个月内或已过期的，带旧证到一楼公安窗口换领，现场拍照，工本费20元。外地户籍也可办理。
  - id: id-temp
    question: 临时身份证怎么办
    answer: 已申请补领或换领的，凭回执到一楼公安窗口办理，当天可取，有效期3个月，免费。
  - id: residence
    questions:
      - 居住证怎么办理
      - 办居住证要什么材料
    answer: 居住登记满6个月后，带身份证和租房合同或房产证到二楼5号窗口申请，15天内发证。
  - id: residence-renew
    question: 居住证怎么续签
    answer: 每年签注一次，到期前30天内在政务App或大厅自助机办理。逾期未签注的，使用功能中止。
  - id: social-card
    question: 社保卡怎么补办
    answer: 先在政务App挂失，再带身份证到二楼8号窗口或合作银行网点补卡，当场可取，不收费。
  - id: social-proof
    questions:
      - 怎么打印社保缴费证明
      - 参保证明
    answer: 在政务App搜索“参保证明”下载，带电子章；也可在大厅自助机刷身份证打印。
  - id: fund
    questions:
      - 公积金怎么提取
      - 租房提取公积金
    answer: 租房提取需连续缴存满3个月且在本市无房，每月最多1500元，在政务App申请。购房或还贷提取请带合同到三楼公积金窗口。
  - id: passport
    question: 怎么办护照
    answer: 先在“移民局12367”App预约，本人带身份证到一楼出入境窗口办理。每本120元，7个工作日出证。
  - id: marriage
    question: 结婚登记要带什么
    answer: 双方带身份证和3张2寸合影，一同到四楼婚姻登记处办理，免费。无需户口簿。
  - id: newborn
    question: 新生儿怎么上户口
    answer: 带出生医学证明、父母身份证、结婚证和落户方的户口簿到一楼公安窗口，当场办结。
  - id: business
    question: 个体户营业执照怎么办
    answer: 带身份证和经营场所证明到三楼市场监管窗口，或在政务App申请，1个工作日办结，免费。
  - id: no-crime
    question: 无犯罪记录证明怎么开
    answer: 在政务App搜索“无犯罪记录证明”申请，3个工作日内出电子版，有效期3个月。
  - id: hours
    questions:
      - 大厅上班时间
      - 周末能办事吗
    answer: 工作日9:00-12:00、13:30-17:00，周六上午9:00-12:00照常受理，周日和法定节假日休息。自助区24小时开放。
  - id: appointment
    questions:
      - 需要预约吗
      - 怎么取号
    answer: 可在政务App预约5个工作日内的号，也可凭身份证在一楼现场取号。预约号优先叫号。
