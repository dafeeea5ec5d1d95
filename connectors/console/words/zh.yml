# The console's words in Chinese, with the keys of en.yml.

# Every page
console: qabot 管理台
other_language: English
other_language_code: en
overview: 概览
review: 待处理
bank: 知识库
try: 试一试
customers: 客户数据
sign_in: 登录
sign_out: 退出
secret: 管理密钥
secret_set: 即服务器管理员设置的 QABOT_ADMIN_SECRET。
secret_link: 尚未设置密钥，请打开服务器启动时显示的登录链接。
wrong_secret: 密钥不正确。
too_many_tries: 尝试次数过多，请一分钟后再试。
signed_out: 登录已失效，本次未保存。请在新标签页中重新登录，然后刷新本页即可继续。
stale_form: 该页面来自上一次登录，本次尚未保存。
previous: 上一页
next: 下一页
page_of: 第 {page} 页，共 {pages} 页
cancel: 取消
entry: 条目
question: 问题
problem: 操作未成功
to_bank: 返回知识库
kept: 您填写的内容已保留在本页。
try_again: 重试
broken: 知识库文件有错误，客户目前使用的仍是上一个正常版本。

# Saving and undoing
saved: 已保存。
undone: 已撤销。
undo: 撤销
latest: 最近一次修改：
did_phrasing: 为“{subject}”添加了问法。
did_not_question: 为“{subject}”添加了易混问题。
did_out_of_scope: 将消息标为服务范围之外。
did_back_in_scope: 移除了一条服务范围之外的问题。
did_dismiss: 忽略了消息。
did_new_entry: 新增了“{subject}”。
did_edit: 修改了“{subject}”。
did_enable: 启用了“{subject}”。
did_disable: 停用了“{subject}”。
did_upload: 上传了 {subject}。
did_convert: 将表格转为了可编辑的文件。
conflict: 知识库刚被他人修改过，本次未保存。请重新检查后再保存。
overtaken: 对方修改的正是这个条目。您的内容已保留，请返回与对方的版本比较。
start_again: 对方修改了相同的条目，请回到知识库重新操作。
cannot_undo: 现在撤销会覆盖之后的修改，请直接编辑条目。
not_yaml: 这些内容保存在表格中，需要先转为可编辑。
no_change: 内容没有任何变化。

# Overview
days: 近 {n} 天
date: "{month}月{day}日"
asked: 提问量
kind_answer: 已回答
kind_clarify: 给出选项
kind_fallback: 未答上
kind_handoff: 转人工
volume: 每日提问量
outcomes: 每日未直接回答的情况
top_entries: 最常用的条目
worst_entries: 差评最多的条目
times_given: 回答次数
up: 有帮助
down: 没帮助
no_dislikes: 没有收到差评。
no_questions: 这段时间还没有客户提问。

# Review
review_intro: 机器人没答好的问题，已按意思归类。按钮只对勾选的消息生效。
all: 全部
missing: 缺少条目
phrasing: 新问法
asked_times: 被问 {n:,} 次
picked_times: 客户选过 {n:,} 次
rated_down: 差评
more_messages: 还有 {n} 条
tick_all: 全部勾选
nearest_entries: 是否已有条目能回答？
is_disabled: 已停用的条目含有这个问法：
other_entry: 搜索条目
add_phrasing: 加入该条目
phrasing_tip: 把勾选的消息作为所选条目的问法。
not_question: 只是看着像
not_question_tip: 所选条目不应回答这些消息，其他条目也答不了。
write_entry: 新建条目
out_of_scope: 不在服务范围
out_of_scope_tip: 机器人不应回答这些消息。
dismiss: 忽略
dismiss_tip: 不再显示这些消息，也不改动知识库。
none_ticked: 请至少勾选一条消息。
choose_entry: 请先从推荐中选择或搜索一个条目。
already_stored: 其中有消息已是某个条目的问法，请先从该条目中删除。
grouping: 正在归类消息，本页会自动刷新。
regrouping: 最新的消息和修改仍在归类中。
reload: 刷新
no_gaps: 没有待处理的问题。
download_cases: 下载处理结果（标注样本）

# Bank
entries: "{n:,} 个条目"
phrasings: "{n:,} 种问法"
warnings: "{n:,} 处需要留意"
search: 搜索
search_tip: 搜索问题和答案
nothing_found: 没有包含这些词的条目。
add_entry: 新增条目
edit_entry: 编辑条目
edit: 编辑
enable: 启用
disable: 停用
remove: 移除
search_for_more: 这里只列出最近添加的，其余请搜索。
disabled: 已停用
hands_off: 转人工
is_follow_up: 追问
no_such_entry: 该条目已不在知识库中。
is_sheet: "{names} 是表格文件。如需在此编辑，请生成可编辑的副本；原文件保持不变，但不再被读取。"
convert: 转为可编辑
download_sheet: 下载表格
upload_sheet: 上传表格
sheet: 表格文件
sheet_tip: 需要有问题列和答案列。每行新增或更新一个条目，不会删除任何内容。
encoding: 文本编码（仅 CSV）
not_a_sheet: 请选择 Excel、CSV 或 TSV 文件。
wrong_encoding: 所选的文本编码与文件不符。请换一种编码重新上传（中文版 Excel 保存的 CSV 通常是 GBK），或另存为 .xlsx 后上传。
too_large: 文件超过 10 MB 的上限，请拆分后上传。

# An entry
questions: 问法
questions_tip: 每行一个。第一行是客户看到的标题。
answer: 答案
answer_tip: 支持 Markdown，如 **加粗** 和 [链接](https://example.com)。
translation: 答案（{language}）
translation_tip: 用于以该语言提问的客户。
not_questions: 易混问题
not_questions_tip: 不应得到此答案的问题，每行一个。
enabled: 启用
handoff: 回答后转人工
context_only: 仅作为其他条目的追问
more_options: 按钮、链接及更多
follow_ups: 追问按钮
follow_ups_tip: 每行一个：条目 ID，或“ID | 按钮文字”。
links: 链接
links_tip: 每行一个：“标题 | 网址”。
metadata: 筛选条件
metadata_tip: "适用范围，每行一个，如 region: eu。"
image: 图片
image_tip: 图片的网址。
file: 保存到文件
needs_question: 条目至少需要一个问法。
needs_answer: 条目需要有答案或追问按钮。
theirs: 已保存的版本与您的不同之处
theirs_tip: 绿色为对方独有，红色为您独有。请把需要保留的内容复制到下面的表单。

# The preview
preview: 预览
before_saving: 保存前确认
edit_size: 新增 {added:,} 个条目，修改 {changed:,} 个，尚未保存。
save: 保存
keep_editing: 继续编辑
moved: "{n:,} 个已知问题的答案会改变"
none_moved: 没有已知问题会改由其他条目回答
checked: 已检查 {n:,} 个问题，来自本次修改、以往的处理结果和近期的客户提问。
now: 现在
after_saving: 保存后
gets_clarify: 给出选项
gets_fallback: 没有答案
better: 变对了
worse: 变错了
new: 新增
changed: 修改
now_on: 开启
now_off: 关闭
more_entries: 另有 {n:,} 个条目。
left_out: 以下内容未导入

# Try it
try_intro: 像客户一样提问。这里的提问不会被记录。
try_tip: 输入问题
filters_tip: "筛选条件，如 region: eu"
ask: 提问
why_answer: 机器人有 {confidence} 的把握，达到 {threshold} 即直接回答。
why_clarify: 最佳条目的把握为 {confidence}。需达到 {threshold} 且领先其他条目才直接回答，因此给出选项。
why_fallback: 最佳条目的把握只有 {confidence}，需达到 {threshold} 才会回答。
read_as: 问题被理解为“{text}”。
candidates: 候选条目
confidence: 把握
why: 原因
nearest: 最接近的问法：“{text}”
doubt: 被降低把握的原因：{reason}。
scores: 各项得分

# Customer data
customers_intro: 客户要求删除个人数据时，可在此查找，并删除机器人保存的全部相关记录。
clue: 会话 ID、回复 ID，或客户说过的话
find: 查找
customer_wrote: 一位客户，共 {n:,} 条消息
erase: 删除其数据
sure: 确定删除这位客户的数据吗？此操作无法撤销。
erased: 该客户的数据已删除。
words_in_bank: 知识库中也有这些话，删除数据不会改动它们：
no_customer: 没有找到匹配的客户。

# The engine's doubts, which it gives in English
the message declines what the entry offers: 消息表示不需要该条目所说的事
the message asks for the opposite: 消息的意思与该条目相反
the message has another number or code: 消息中的数字或代码不同
the message has another name: 消息中的名称与该条目不同
the message is about another kind of the same thing: 消息说的是同一事物的另一种类
the message is nearer to one of its not_questions: 消息更接近该条目的易混问题
