"""What a chat service has to say about itself. Everything else is shared."""

import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field, HttpUrl, TypeAdapter
from pydantic.dataclasses import dataclass as checked_dataclass
from starlette.responses import JSONResponse, Response

from qabot.connectors.channels.sending import Http
from qabot.connectors.channels.tables import RECEIPT_DAYS
from qabot.errors import QabotError
from qabot.reply import Reply
from qabot.settings import Section

DIGEST_MARK = "sha256:"

Notice = Literal["welcome", "text_only", "too_long"]
Url = Annotated[str, AfterValidator(lambda url: str(TypeAdapter(HttpUrl).validate_python(url)))]
BaseUrl = Annotated[Url, AfterValidator(lambda url: url.rstrip("/"))]


class Notices(Section):
    """What a channel says without asking the bank: one text, or one for each language code."""

    welcome: str | dict[str, str] = Field(
        {
            "en": "Hello! What would you like to know?",
            "zh": "您好！请问您想了解什么？",
        }
    )
    text_only: str | dict[str, str] = Field(
        {
            "en": "Sorry, I can only read text. Could you type your question?",
            "zh": "抱歉，我只能看懂文字。请用文字描述您的问题。",
        }
    )
    too_long: str | dict[str, str] = Field(
        {
            "en": "Sorry, that is more than I can read. Could you ask in a sentence or two?",
            "zh": "抱歉，这段话太长了。可以用一两句话描述您的问题吗？",
        }
    )


class Options(Section):
    """A channel's lines in the config. A channel with more to set subclasses this."""

    type: str | None = None
    bank: str | None = None
    filters: dict[str, str | list[str]] = Field({})
    handoff_url: Url | None = None
    messages: Notices = Notices()


@dataclass(frozen=True)
class Request:
    """One delivery to the webhook. Header names are in lower case."""

    method: str
    headers: Mapping[str, str]
    query: Mapping[str, str]
    body: bytes

    @cached_property
    def json(self) -> Any:
        return json.loads(self.body)


@checked_dataclass(frozen=True, slots=True)
class Message:
    """What a customer sent. With no text and no pick, it is a picture, a sticker or the like."""

    id: str  # the same when the service delivers it again; unique within the session
    session: str  # one customer in one chat
    text: str = ""
    pick: str | None = None  # the value of the button that was pressed
    address: dict[str, Any] = field(default_factory=dict)  # what `render` needs, as JSON values
    notice: Notice | None = None
    bank: str | None = None
    filters: dict[str, Any] = field(default_factory=dict)
    nonce: str | None = None  # where the signature leaves the body out: good for one message
    reply_id: str | None = None  # filled in once the reply is logged


@dataclass(frozen=True, slots=True)
class Call:
    """One request to the service. It waits in the database, so `send` adds the credentials."""

    path: str
    body: dict[str, Any]


class Refused(Exception):
    """The request is not accepted. The sender is told the cause."""

    def __init__(self, cause: str = "The signature is wrong.", status: int = 401) -> None:
        super().__init__(cause)
        self.status = status


class Channel(ABC):
    """A channel has `render` and `send`, or sets `replies_in_response` and has `respond`."""

    options_type: ClassVar[type[Options]] = Options
    secret_is: ClassVar[str] = "the secret that the service signs its requests with"
    names_its_bank = False  # whether a message may say which bank is to answer it
    replies_in_response = False
    seconds_to_reply = 10.0  # how long a reply in the response is waited for
    redelivery_days: float = RECEIPT_DAYS  # how long a message, and any response, is remembered
    takes_over = False  # whether a hand-off gives the chat to a person, who must not be talked over

    def __init__(self, name: str, options: Any) -> None:
        self.name, self.options = name, options
        self.secret = self.require("SECRET", self.secret_is)

    def variable(self, suffix: str) -> str:
        return f"QABOT_{re.sub('[^A-Z0-9]', '_', self.name.upper())}_{suffix}"

    def require(self, suffix: str, meaning: str) -> str:
        """The environment variable QABOT_<NAME>_<suffix>, without which the server won't start."""
        if value := os.environ.get(self.variable(suffix), "").strip():
            return value
        raise QabotError(
            f"The channel {self.name} can't start without {self.variable(suffix)}. "
            f"Set that environment variable to {meaning}."
        )

    def handshake(self, request: Request) -> Response | None:
        """The answer to the service's test of the address. It comes before `verify`."""
        return None

    @abstractmethod
    def verify(self, request: Request) -> None:
        """Raise `Refused` unless the service sent this, and recently."""

    @abstractmethod
    def parse(self, request: Request) -> Iterable[Message]:
        """The messages to answer: no edits, no receipts and none of the bot's own."""

    def acknowledge(self, messages: list[Message]) -> Response:
        return JSONResponse({})

    def respond(self, message: Message, reply: Reply) -> Response:
        raise NotImplementedError

    def render(self, message: Message, reply: Reply) -> Iterable[Call]:
        """The calls that deliver the reply, in order."""
        raise NotImplementedError

    async def send(self, call: Call, http: Http) -> None:
        """Make one call. Raise `TryLater` or `Rejected` for errors that the body reports."""
        raise NotImplementedError


def button_value(entry_id: str, limit: int) -> str:
    """The id, or a digest of it when it has more bytes than a button carries."""
    return entry_id if len(entry_id.encode()) <= limit else digest_of(entry_id)


def digest_of(entry_id: str) -> str:
    return DIGEST_MARK + sha256(entry_id.encode()).hexdigest()[:32]
