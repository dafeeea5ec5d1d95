faqs:
  - id: topup
    questions:
      - 充值没到账
    answer: 重启游戏后查看邮箱，10分钟仍未到账请在“设置—客服”提交订单号。
  - id: minor-refund
    questions:
      - 孩子充的钱能退吗
    answer: 监护人可在官网“家长关爱平台”提交关系证明和充值记录申请退款。
  - id: playtime
    questions:
      - 未成年人能玩多久
      - 防沉迷
    answer: 仅限周五、周六、周日和法定节假日的20:00至21:00。
  - id: real-name
    questions:
      - 怎么修改实名认证
    answer: 在官网“账号中心—实名信息”上传证件申请，每个账号限改一次。
  - id: stolen
    questions:
      - 账号被盗了
    answer: 立即在官网“账号申诉”冻结账号，并凭最早的充值记录找回。
  - id: banned
    questions:
      - 为什么被封号
    answer: 登录弹窗会显示原因和时长，有异议可在7天内到官网“处罚申诉”提交。
  - id: cross
    questions:
      - 安卓和苹果互通吗
    answer: 可以一起组队，但角色数据不互通，也不能转移。
  - id: server
    questions:
      - 能转区吗
    answer: 暂不支持转区，可在其他区服新建角色。
  - id: crash
    questions:
      - 游戏闪退
    answer: 在登录页点“修复”，并确保手机至少有5GB剩余空间。
  - id: lag
    questions:
      - 延迟高
    answer: 请切换Wi-Fi或移动网络，并在设置中开启“双通道加速”。
  - id: gift
    questions:
      - 礼包码在哪兑换
    answer: 点头像进入“设置—兑换码”，奖励发到游戏邮箱。
  - id: gacha
    questions:
      - 抽卡概率
      - 有保底吗
    answer: SSR概率1.5%，80抽必出，保底次数跨卡池继承。
  - id: rename
    questions:
      - 怎么改名
    answer: 在商城花200钻石购买改名卡，每30天可改一次。
  - id: report
    questions:
      - 怎么举报外挂
    answer: 在结算页点对方头像选“举报”，结果24小时内通过邮件告知。
  - id: maintenance
    questions:
      - 什么时候维护
    answer: 每周四6:00至10:00停服维护，结束后补偿100钻石。
