# The banks, by name. Each is a file or a folder, found from this file's folder.
banks:
  shop-en: faq/shop-en
  shop-zh: faq/shop-zh
# The one to use when --bank is not given.
bank: shop-en

# Everything below is optional. To change a setting, remove the # in front of it.
# Secrets never go in this file: they come from the environment.

# --- Replies ---

# Answer when the chance of being right is at least this. Higher means fewer wrong answers, and
# fewer answers. Leave it out to use the default, or what `qabot calibrate --precision` picked.
#threshold: 0.5

# Below the threshold, offer choices if confidence is at least this. Otherwise fall back.
#clarify_threshold: 0.1

# Hand over to a person after this many misses in a row. 0 means never.
#handoff_after: 3

# The bot's own words: one text, or one for each language.
#messages:
#  fallback:
#    en: Sorry, I don't have an answer to that. Could you put it another way?
#    zh: 抱歉，这个问题我还答不上来。可以换个说法吗？
#  clarify: Did you mean one of these?
#  menu: Which would you like?
#  handoff: Sorry, I can't help with that myself. Let me pass you to a person.

# --- Conversations ---

# Forget a conversation after this many minutes of silence, and remember at most this many.
#session_minutes: 30
#max_sessions: 100000

# --- Matching ---

# A sentence-transformers model, by name or folder. Left out, an English bank gets
# all-MiniLM-L6-v2 and any other bank paraphrase-multilingual-MiniLM-L12-v2.
#encoder: sentence-transformers/all-mpnet-base-v2

# What reranks the entries that were recalled.
#signals: [poly-encoder, neighbour-vote, late-interaction]

# Further matchers to rerank with, each first trained by `qabot train --matcher NAME`.
#matchers: [cross-encoder]

# Processor threads that encode batches and builds. With 1, one question never takes a second core.
#threads: 2

# --- Files ---

# The text encoding of bank files, such as gbk for a CSV saved by Excel in Chinese.
#encoding: utf-8

# Spreadsheet columns whose headers are not recognised, by header or by letter.
#columns: {question: Frage, answer: C}

# Where builds, calibration, trained models and the database are kept. QABOT_HOME overrides it.
#home: .qabot

# --- Server ---

# For `qabot serve`; docs/serving.md has the rest. Anyone may chat with a bank that is listed
# under public_chat. The API needs a key from QABOT_API_KEY, or else serves only this machine.
#server:
#  public_chat:
#    shop-en: {title: Ask us}
#  visitor_requests_per_minute: 60
#  log_days: 90

# --- Chat channels ---

# `qabot serve` listens for each at /webhooks/NAME. Each needs its secrets in the environment,
# here QABOT_GENERIC_SECRET. docs/channels.md has Slack, Telegram, WeChat and the others.
#channels:
#  generic:
#    filters: {region: eu}
