faqs:
  - id: ssh
    questions:
      - SSH 连不上
    answer: 确认实例在运行、安全组已放行22端口，再通过控制台 VNC 登录，检查 sshd 是否启动。
  - id: rdp
    questions:
      - Windows 远程桌面
    answer: 在本机运行 mstsc，输入公网 IP，用户名 Administrator。安全组须放行3389端口。
  - id: password
    questions:
      - 重置实例密码
    answer: 在实例列表选“更多—重置密码”，重启后生效。
  - id: ports
    questions:
      - 开放端口
      - 安全组
    answer: 在“安全组—入方向”添加规则，填写协议、端口和来源 IP，立即生效。
  - id: reinstall
    questions:
      - 重装系统
    answer: 关机后选“更多—重装系统”并选择镜像，免费。系统盘会被清空，数据盘不受影响。
  - id: resize
    questions:
      - 升级配置
    answer: 在实例页点“调整配置”，选择更高的 CPU 和内存规格，补差价后重启生效。
  - id: disk
    questions:
      - 磁盘扩容
    answer: 在“云硬盘”点“扩容”，付款后在系统内用 growpart 和 resize2fs 扩展分区。只能扩大，不能缩小。
  - id: bandwidth
    questions:
      - 带宽计费
    answer: 固定带宽每 Mbps 每月23元；按流量每 GB 0.8元，只计出网流量。
  - id: snapshot
    questions:
      - 快照与回滚
    answer: 在“云硬盘—快照”手动创建或设置每日自动快照。关机后可回滚到任一快照。
  - id: icp
    questions:
      - 网站备案
    answer: 使用中国大陆地域建站须先备案，在“备案中心”提交，约需20个工作日。香港地域无需备案。
  - id: renew
    questions:
      - 续费
    answer: 在“费用中心—续费管理”手动续费或开启自动续费，续一年享85折。
  - id: expired
    questions:
      - 到期后数据保留
    answer: 到期即停机，数据保留7天，期间续费可恢复。7天后实例释放，数据无法找回。
  - id: refund
    questions:
      - 退款
    answer: 新购5天内可无理由全额退款，每个账号限一次。其余按剩余时长折算退还。
  - id: ip
    questions:
      - 更换公网 IP
    answer: 在实例页选“更多—更换公网 IP”，每台每月可免费更换3次。
  - id: ddos
    questions:
      - DDoS 攻击
    answer: 默认提供5 Gbps 免费防护，超出后封堵2小时自动解除。需要更高防护请购买高防 IP。
