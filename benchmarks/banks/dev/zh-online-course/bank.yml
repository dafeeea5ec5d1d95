faqs:
  - id: trial
    question: 试听
    answer: 每门课前两节免费，注册后在课程页点“免费试学”即可，无需绑卡。
  - id: refund
    question: 退课退费
    answer: 购买7天内且学习不超过3节可全额退，超过的按剩余课时退。在“我的订单”申请，5个工作日到账。
  - id: replay
    question: 直播回放
    answer: 直播结束2小时后生成回放，在“我的课程”中观看，不限次数，支持最高2倍速。
  - id: validity
    question: 课程有效期
    answer: 自购买之日起365天内有效。到期前可免费延期一次，延长60天。
  - id: offline
    question: 离线下载
    answer: 手机App可缓存视频，点播放页右上角的下载图标。电脑端不支持下载，缓存不能导出。
  - id: certificate
    question: 结业证书
    answer: 学完90%的课时且结课考试达到60分，即可在“学习中心”下载电子证书。不提供纸质版。
  - id: homework
    question: 作业提交
    answer: 在每节课下方点“交作业”，支持图片和PDF，每周日24点截止。助教48小时内批改。
  - id: devices
    question: 登录设备限制
    answer: 一个账号最多绑定3台设备，同一时间只能1台播放。可在“设置-设备管理”解绑，每月限2次。
