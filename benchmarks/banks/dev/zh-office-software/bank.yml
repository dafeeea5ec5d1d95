faqs:
  - id: invite
    question: 怎么邀请同事加入团队
    answer: 管理员在“管理后台-成员”点“邀请”，发送链接或批量导入Excel。邀请链接7天内有效。
  - id: remove-member
    question: 怎么移除成员
    answer: 在“管理后台-成员”选中该成员，点“移出团队”。其名下文档可一键转交给他人。
  - id: share
    question: 怎么把文档分享给外部的人
    answer: 点右上角“分享”，打开“互联网可访问”并复制链接，可设置访问密码和有效期。对方无需注册。
  - id: read-only
    question: 怎么设置文档只读
    answer: 在“分享-协作者”中把权限改为“仅查看”，还可勾选禁止复制、下载和打印。
  - id: restore
    question: 误删的文件怎么恢复
    answer: 在左侧“回收站”找到文件，点“还原”。回收站保留30天，过期无法找回。
  - id: history
    question: 怎么查看历史版本
    answer: 打开文档，点“更多-历史记录”，可查看修改人并还原到任一版本。免费版保留30天，专业版永久保留。
  - id: export
    question: 可以导出PDF吗
    answer: 可以，点“更多-导出”，文档支持PDF和Word，表格支持Excel和CSV。
  - id: upload-limit
    question: 上传文件有大小限制吗
    answer: 免费版单个文件最大100MB，专业版最大10GB。
  - id: storage
    question: 存储空间满了怎么办
    answer: 清空回收站可释放空间，也可在管理后台购买扩容包，100GB每年120元。
  - id: price
    question: 专业版多少钱
    answer: 每人每月25元，按年付每人240元，5人起购。10人以下的团队也可一直使用免费版。
  - id: auto-renew
    question: 怎么关闭自动续费
    answer: 在“管理后台-账单”关闭“自动续费”，已付费的权益可用到本期结束。
  - id: two-factor
    question: 怎么开启两步验证
    answer: 在“个人设置-安全”点“开启两步验证”，用验证器App扫码绑定，并保存好8个备用码。
  - id: error-403
    question: 打开文档提示403
    answer: 403表示您没有该文档的权限。请确认登录的账号正确，再点页面上的“申请权限”，等所有者批准。
  - id: error-1002
    question: 同步失败，错误码1002
    answer: 1002表示电脑时间与服务器不一致。把系统时间改为自动设置，再重启客户端即可。
  - id: offline
    question: 没网能用吗
    answer: 桌面客户端支持离线编辑，需提前把文档标为“离线可用”，联网后自动同步。网页版不支持。
  - id: platforms
    question: 有Mac版吗
    answer: 有，支持Windows 10及以上、macOS 12及以上、iOS和安卓，在 example.com/download 下载。暂无Linux客户端。
