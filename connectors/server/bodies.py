"""What the API takes and gives, as JSON."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from qabot.bank import Link
from qabot.bot import MAX_TEXT
from qabot.connectors.storage.query_log import Rating
from qabot.reply import Candidate, Kind, Option

Text = Annotated[str, Field(max_length=MAX_TEXT, examples=["Where is my parcel?"])]
Name = Annotated[str, Field(min_length=1, max_length=256)]
ReplyId = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Filters = Annotated[
    dict[Name, Name | Annotated[list[Name], Field(max_length=100)]],
    Field(max_length=32, description="Metadata to match. An entry without the key passes."),
]


class Body(BaseModel):
    """A misspelt `filters` would show a customer the wrong entries, so it is refused."""

    model_config = ConfigDict(extra="forbid")


class Question(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "Where is my parcel?"}]})

    text: Text
    session: Name | None = Field(None, description="Questions that share it are a conversation.")
    bank: Name | None = None
    filters: Filters | None = None
    pick: Name | None = Field(None, description="The id of the option that the customer chose.")


class Questions(Body):
    texts: list[Text]
    bank: Name | None = None
    filters: Filters | None = None


class Feedback(Body):
    reply_id: ReplyId
    rating: Rating


class Reply(BaseModel):
    kind: Kind
    text: str
    entry_id: str | None = Field(description="Null unless `kind` is `answer`.")
    confidence: float = Field(description="The probability that the first candidate is right.")
    options: list[Option] = Field(description="Choices or follow-ups.")
    candidates: list[Candidate]
    image: str | None
    links: list[Link]
    handoff: bool
    language: str
    reply_id: ReplyId | None = Field(description="For feedback. Null when the log is off.")


class Replies(BaseModel):
    replies: list[Reply]


class BankState(BaseModel):
    name: str
    default: bool
    entries: int
    loaded_at: float = Field(description="Seconds since 1970.")
    reloading: bool
    error: str | None = Field(description="Why the files on disk are not the ones answering.")


class Banks(BaseModel):
    banks: list[BankState]


class Refused(BaseModel):
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refused, "description": description}
    for status, description in {
        400: "The body can't be read.",
        401: "The API key is missing or wrong.",
        404: "There is no such bank or reply.",
        422: "A field is missing, unknown or past its limit.",
        429: "Too many requests: see Retry-After.",
        503: "The server is busy, or the database is down: see Retry-After.",
    }.items()
}
REFUSALS[413] = {"description": "The body is too large.", "content": {"text/plain": {}}}
