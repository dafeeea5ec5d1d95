faqs:
  - id: annual-leave
    question: 年假有几天
    answer: 累计工龄满1年5天，满10年10天，满20年15天。未休完的可顺延至次年3月31日。
  - id: leave-apply
    questions:
      - 怎么请假
      - 请假流程
    answer: 在OA“考勤-请假申请”提交。3天以内直属主管审批，超过3天需部门总监审批。
  - id: sick-leave
    question: 病假需要什么证明
    answer: 1天以内无需证明，超过1天需二级以上医院的病假条，返岗3天内上传OA。病假期间发80%的基本工资。
  - id: payday
    question: 几号发工资
    answer: 每月10日发上月工资，遇节假日提前到最近的工作日。
  - id: payslip
    question: 工资条在哪看
    answer: 在OA“我的薪酬”查看，含个税和五险一金扣款明细。首次查看需设置6位查询密码。
  - id: missed-punch
    question: 忘记打卡怎么办
    answer: 3天内在OA提交补卡申请，每月最多3次，超出的按迟到处理。
  - id: overtime
    questions:
      - 加班怎么算
      - 加班可以调休吗
    answer: 加班需提前在OA申请。周末加班按1:1调休，3个月内用完；法定节假日发3倍工资。
  - id: expense
    question: 怎么报销
    answer: 在OA“费用报销”上传发票，须在费用发生后60天内提交。审批通过后每周五打款。
  - id: travel
    question: 出差住宿标准
    answer: 北上广深每晚500元，其他城市350元。另有餐补每天100元。
  - id: housing-fund
    question: 公积金缴纳比例
    answer: 公司和个人各缴12%，基数为上年度月平均工资，每年7月调整。
  - id: employment-letter
    questions:
      - 怎么开在职证明
      - 收入证明
    answer: 在OA“证明开具”选择模板，2个工作日后到12楼人事部领取盖章件，可开英文版。
  - id: resign
    question: 离职流程
    answer: 正式员工提前30天、试用期提前3天在OA提交离职申请。最后工作日交还电脑和工牌，领取离职证明。
  - id: probation
    questions:
      - 试用期多久
      - 怎么转正
    answer: 试用期3个月。到期前两周在OA提交转正述职，由主管安排答辩。
  - id: vpn
    question: VPN怎么连
    answer: 从软件中心安装VPN客户端，服务器填 vpn.example.com，用域账号加手机动态码登录。
  - id: wifi
    question: 公司WiFi密码
    answer: 员工连接Office，用域账号登录。访客连接Guest，到前台领取当日密码。
  - id: password
    question: 域账号密码忘了
    answer: 打开 id.example.com，用手机验证码重置，电脑、邮箱和OA的密码会同步更新。新密码至少12位，90天更换一次。
  - id: printer
    question: 怎么连打印机
    answer: 在软件中心安装“云打印”，打印时选择CloudPrint，再到任意一台打印机刷工牌取件。
  - id: laptop-repair
    question: 电脑坏了找谁
    answer: 在OA提IT工单，或送到8楼IT服务台。维修超过1天可借用备用机。
  - id: badge
    question: 工牌丢了
    answer: 先在OA挂失，再到1楼前台补办，工本费30元，当天可领临时卡。
  - id: meeting-room
    question: 怎么订会议室
    answer: 在OA“会议室预订”选择时段，最多提前14天。开始后15分钟未签到会自动释放。
