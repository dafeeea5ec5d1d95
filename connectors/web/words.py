"""The chat page's own words."""

WORDS = {
    "en": {
        "title": "Help",
        "greeting": "Hello! What can I help you with?",
        "question": "Type your question",
        "send": "Send",
        "close": "Close chat",
        "up": "This helped",
        "down": "This didn't help",
        "thanks": "Thanks for the feedback.",
        "image": "Picture for this answer",
        "failed": "That didn't go through.",
        "slow_down": "That's a lot of messages. Please wait a moment.",
        "retry": "Try again",
    },
    "zh": {
        "title": "在线帮助",
        "greeting": "您好！请问有什么可以帮您？",
        "question": "请输入您的问题",
        "send": "发送",
        "close": "关闭对话",
        "up": "有帮助",
        "down": "没帮助",
        "thanks": "感谢您的反馈。",
        "image": "本回答的配图",
        "failed": "消息没有发送成功。",
        "slow_down": "发送太频繁了，请稍候。",
        "retry": "重试",
    },
}


def page_language(wanted: str) -> str:
    """`wanted` is a language tag, or an Accept-Language header, whose first tag is the best."""
    code = wanted[:2].lower()
    return code if code in WORDS else "en"
