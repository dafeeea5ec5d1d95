"""A retrieval-based FAQ chatbot: `Bot.load("faq/shop-en").ask("where's my parcel?")`."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

# Both libraries report usage unless told not to before they are imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

if TYPE_CHECKING:
    from qabot.bot import Bot
    from qabot.errors import QabotError
    from qabot.reply import Reply

__all__ = ["Bot", "QabotError", "Reply"]
_HOMES = {"Bot": "qabot.bot", "QabotError": "qabot.errors", "Reply": "qabot.reply"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `qabot --help` loads no model code."""
    if name not in _HOMES:
        raise AttributeError(f"module 'qabot' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
