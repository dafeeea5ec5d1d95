"""The channels that the config asks for."""

import pkgutil
import re
from importlib.metadata import entry_points

from qabot.bank.drafts import did_you_mean
from qabot.config import read_section
from qabot.connectors.channels.channel import Channel
from qabot.connectors.server.live_banks import LiveBanks
from qabot.errors import QabotError
from qabot.settings import Settings

ENTRY_POINTS = "qabot.channels"
BUILT_IN = ("Generic", "Slack", "Telegram", "WhatsApp", "WeChat", "Feishu", "DingTalk", "Chatwoot")


def configured_channels(settings: Settings, banks: LiveBanks) -> list[Channel]:
    """A channel's name is its address under /webhooks, and its type unless `type` says another."""
    types, channels = _types(), []
    for name, section in settings.channels.items():
        if not re.fullmatch("[A-Za-z0-9_-]+", name):
            raise QabotError(f"Name the channel {name!r} with letters, digits, _ and - only.")
        kind = str(section.get("type") or name) if isinstance(section, dict) else name
        if kind not in types:
            fix = (
                did_you_mean(kind, list(types)) or f"Set its `type` to one of: {', '.join(types)}."
            )
            raise QabotError(f"channels.{name}: there is no channel of the type {kind}. {fix}")
        channel_type = pkgutil.resolve_name(types[kind])
        options = read_section(settings, f"channels.{name}", channel_type.options_type)
        bank = options.bank or banks.default
        if bank not in banks and (bank or not channel_type.names_its_bank):
            served = ", ".join(live.name for live in banks)
            raise QabotError(f"Set channels.{name}.bank to a bank that is being served: {served}.")
        channels.append(channel_type(name, options))
    return channels


def _types() -> dict[str, str]:
    """Where each type's class lives. Only those in use are imported."""
    types = {name.lower(): f"{__package__}.services.{name.lower()}:{name}" for name in BUILT_IN}
    types["lark"] = f"{__package__}.services.feishu:Lark"
    return types | {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}
