"""Everything `config.yml` can say, with its default."""

import os
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

BuiltInSignal = Literal["poly-encoder", "neighbour-vote", "late-interaction"]


class Section(BaseModel):
    """A part of the config. A misspelt key is an error, never ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Messages(Section):
    """The bot's own words: one text, or one for each language code."""

    fallback: str | dict[str, str] = {
        "en": "Sorry, I don't have an answer to that. Could you put it another way?",
        "zh": "抱歉，这个问题我还答不上来。可以换个说法吗？",
    }
    clarify: str | dict[str, str] = {
        "en": "Did you mean one of these?",
        "zh": "您想问的是不是：",
    }
    menu: str | dict[str, str] = {"en": "Which would you like?", "zh": "请选择："}
    handoff: str | dict[str, str] = {
        "en": "Sorry, I can't help with that myself. Let me pass you to a person.",
        "zh": "抱歉，我没能帮上忙，这就为您转人工客服。",
    }


class Settings(Section):
    # Banks. Paths are made absolute, from the config file's folder, when it is read.
    bank: str | None = None
    banks: dict[str, Path] = {}
    encoding: str = "utf-8"
    columns: dict[str, str | tuple[str, ...]] = {}

    # Matching.
    encoder: str | None = None
    signals: tuple[BuiltInSignal, ...] = ("poly-encoder", "neighbour-vote", "late-interaction")
    matchers: tuple[str, ...] = ()
    threads: int | None = Field(None, ge=1)

    # Replies. With no threshold here, the one from `qabot calibrate` or the default applies.
    threshold: float | None = Field(None, ge=0, le=1)
    clarify_threshold: float = Field(0.1, ge=0, le=1)
    handoff_after: int = Field(3, ge=0)
    messages: Messages = Messages()

    # Conversations.
    session_minutes: float = Field(30, gt=0)
    max_sessions: int = Field(100_000, ge=1)

    # Read by the connectors, which know their shape.
    server: dict[str, Any] = {}
    channels: dict[str, Any] = {}

    home: Path = Field(
        default_factory=lambda: Path(os.environ.get("QABOT_HOME") or ".qabot").absolute()
    )
    # The file these were read from, if any.
    config_file: Path | None = Field(None, exclude=True)
