faqs:
  - id: app-key
    questions:
      - 获取 AppKey
    answer: 在控制台“应用管理”创建应用，详情页可查看 AppKey 和 AppSecret。
  - id: reset-secret
    questions:
      - 重置 AppSecret
    answer: 在应用详情页点“重置密钥”，旧密钥 2 小时后失效。
  - id: token
    questions:
      - 获取 access_token
    answer: POST /oauth/token，传入 app_key 和 app_secret。有效期 7200 秒，请缓存使用。
  - id: sign
    questions:
      - 签名算法
    answer: 参数按键名升序拼成 key=value&… 形式，以 AppSecret 为密钥做 HMAC-SHA256，结果转小写十六进制。
  - id: e40001
    questions:
      - 错误码 40001
    answer: access_token 无效或已过期（invalid token），请重新获取。
  - id: e40002
    questions:
      - 错误码 40002
    answer: 签名校验失败（signature mismatch）。请检查参数顺序，并确认签名前未做 URL 编码。
  - id: e40003
    questions:
      - 错误码 40003
    answer: 时间戳过期。timestamp 与服务器时间相差不能超过 5 分钟，请校准时钟。
  - id: e40301
    questions:
      - 错误码 40301
    answer: 应用没有该接口的权限，请在控制台“接口权限”申请，1 个工作日内审核。
  - id: e42901
    questions:
      - 错误码 42901
    answer: 请求过于频繁，已被限流。请按 Retry-After 响应头等待后重试。
  - id: e50001
    questions:
      - 错误码 50001
    answer: 服务内部错误。请稍后重试，持续出现请带上 request_id 提交工单。
  - id: quota
    questions:
      - 调用频率上限
    answer: 免费版 10 QPS、每天 1 万次；企业版 200 QPS，不限总量。
  - id: whitelist
    questions:
      - IP 白名单
    answer: 在“应用管理—安全设置”添加服务器出口 IP，最多 50 个，支持 CIDR。
  - id: sandbox
    questions:
      - 沙箱环境
    answer: 沙箱域名为 sandbox.api.example.com，使用单独的测试密钥，不计费，数据每周清空。
  - id: webhook
    questions:
      - 配置回调地址
    answer: 在“事件订阅”填写公网可访问的 HTTPS 地址，并原样返回 challenge 完成验证。
  - id: webhook-retry
    questions:
      - 回调重试机制
    answer: 5 秒内未返回 200 视为失败，按 1、5、30、120 分钟的间隔重试 4 次。请按 event_id 去重。
  - id: sdk
    questions:
      - SDK 下载
    answer: 提供 Java、Python、Go、PHP 和 Node.js SDK，见文档中心“开发工具”。
  - id: paging
    questions:
      - 分页参数
    answer: 列表接口使用 cursor 和 limit 分页，limit 默认 20，最大 100。
  - id: upload
    questions:
      - 文件上传限制
    answer: 单个文件不超过 20MB，支持 jpg、png、pdf，使用 multipart/form-data。
  - id: idempotent
    questions:
      - 幂等
    answer: 写接口可带 Idempotency-Key 请求头，24 小时内相同的键只执行一次。
  - id: price
    questions:
      - 计费标准
    answer: 免费版 0 元；企业版每月 999 元，按自然月结算。
  - id: verify
    questions:
      - 企业认证
    answer: 在“账号中心”上传营业执照并完成对公打款验证，2 个工作日内审核。
  - id: publish
    questions:
      - 应用上线审核
    answer: 在应用详情页点“申请上线”，提交隐私政策和演示视频，3 个工作日内出结果。
  - id: logs
    questions:
      - 调用日志
    answer: 控制台“监控—调用日志”保留 30 天，可按 request_id 检索。
  - id: v1
    questions:
      - v1 接口下线
    answer: v1 将于 12 月 31 日停止服务，请参考迁移指南改用 v2。
  - id: cors
    questions:
      - 跨域
    answer: 接口不支持浏览器直接调用，请通过自己的服务端转发，以免泄露密钥。
