import hmac
import itertools
import time
from dataclasses import dataclass, field

from markdown_it import MarkdownIt

serial = itertools.count(1000)


@dataclass
class Shown:
    """One message as the customer sees it. A button is (label, value)."""

    text: str
    buttons: list = field(default_factory=list)
    image: str | None = None


def texts(shown):
    return [message.text for message in shown]


class Peer:
    """`say`, `press`, `picture` and `ignorable` make bodies; `sign` makes a request of one."""

    name = ""
    secret = "signing-secret-7f3a"
    token = "access-token-91c4"
    in_response = False
    is_timed = True  # whether the signature has a time in it
    throttled = (429, {}, {"Retry-After": "0"})

    def __init__(self, api_url):
        self.api_url = api_url

    def options(self):
        return {"api_url": self.api_url}

    def secrets(self):
        return {"SECRET": self.secret, "TOKEN": self.token}

    def environment(self):
        return {f"QABOT_{self.name.upper()}_{key}": v for key, v in self.secrets().items()}

    def request(self, body, *, age=0, secret=None):
        """The arguments for an HTTP client's `post`."""
        signed = self.sign(body, secret or self.secret, int(time.time()) - age)
        return {"url": f"/webhooks/{self.name}", **signed}

    def ignorable(self, user):
        """Edits, receipts and the bot's own messages."""
        return []


def hmac_hex(secret, message):
    return hmac.new(secret.encode(), message, "sha256").hexdigest()


def utf16(text):
    return len(text.encode("utf-16-le")) // 2


def as_rendered(markdown):
    """The text that a Markdown renderer shows. Raw HTML would be a tag that the service obeys."""
    paragraphs = []
    for block in MarkdownIt("commonmark").enable("strikethrough").parse(markdown):
        runs = block.children or ()
        assert "html" not in block.type and not any("html" in run.type for run in runs)
        if runs:
            paragraphs.append("".join("\n" if "break" in r.type else r.content for r in runs))
    return "\n\n".join(paragraphs)
