"""Each service's side of the conversation, built on its own SDK where there is one."""

from .chatwoot import Chatwoot
from .dingtalk import DingTalk
from .feishu import Feishu
from .generic import Generic, GenericByCallback
from .slack import Slack
from .telegram import Telegram
from .wechat import WeChat, WeChatSafe
from .whatsapp import WhatsApp

PEERS = (
    Generic,
    GenericByCallback,
    Slack,
    Telegram,
    WhatsApp,
    WeChat,
    WeChatSafe,
    Feishu,
    DingTalk,
    Chatwoot,
)
