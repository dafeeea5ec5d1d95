"""What the config's `server` section can say, with its defaults."""

from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from qabot.settings import Section

Origin = Annotated[str, StringConstraints(pattern=r"^(\*|https?://[A-Za-z0-9.:\[\]-]+)$")]


class PublicChat(Section):
    """How one bank is offered to anyone who opens the chat page."""

    filters: dict[str, str | tuple[str, ...]] = Field(default_factory=dict)
    title: str | None = None
    greeting: str | None = None


# A bank's name with nothing after it takes the defaults.
PublicChatOrDefaults = Annotated[PublicChat, BeforeValidator(lambda said: said or {})]


class ServerSettings(Section):
    # Who may ask.
    public_chat: dict[str, PublicChatOrDefaults] = Field(default_factory=dict)
    allowed_origins: tuple[Origin, ...] = ()
    console: bool = True  # Of several replicas, one should run it.

    # Limits.
    max_body_bytes: int = Field(1_000_000, ge=1)
    max_batch: int = Field(100, ge=1)
    max_waiting: int = Field(500, ge=1)
    visitor_requests_per_minute: int = Field(60, ge=1)
    api_requests_per_minute: int | None = Field(None, ge=1)

    # The query log. With 0, no question is logged.
    log_days: float = Field(90, ge=0)
