"""The parts of a longer text: a long answer's, and the question in a rambling message."""

import re
from collections.abc import Iterator

from qabot.text.words import STOP_WORDS, words

_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_MARKUP = re.compile(r"https?://[!-~]+|[*`~|]+|^ *(?:#+|>|-) ", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|(?<=[。！？；])|\n")
_CLAUSE = re.compile(r"(?:[^,.!?;。、…]|(?<=\w)\.(?=\w))+[?]?")
_COURTESY = (
    r"(?:hi|hello|hey|hiya|dear|good (?:morning|afternoon|evening))(?: there| team| all| guys)?"
    r"|sorry(?: to (?:bother|trouble) you)?|excuse me|quick question|please|pls"
    r"|(?:many )?(?:thanks|thank you|thx|cheers)(?: a lot| so much| very much| in advance)?"
    r"|[你您]好[啊呀]?|在吗|亲|不好意思|打扰(?:一下|了)|(?:谢谢|多谢|感谢)[你您啦了]?|麻烦[你您]?了"
)
_BREAK = r"[,.!?~。…]"
_OPENING = re.compile(rf"(?:(?:{_COURTESY})(?: ?{_BREAK})+ ?|请问(?:一下)?,?|[你您]好(?=\w\w\w))+")
_CLOSING = re.compile(rf"{_BREAK} ?(?:{_COURTESY})$")
_ASKING = re.compile(
    r"\?$|^(?:(?:and|so|but|anyway) )?(?:how|what|when|where|why|which|who|can|could|do|does|is|"
    r"are|will|would|should)\b|[吗呢么]$|怎|咋|哪|多[少久长]|几|啥|什么|如何|是否|(\w)[不没]\1"
)
_EDGES = " ,.!?;:~。、…"
_LONGEST_CLOSING = 40  # characters
_PART_BYTES = 320  # about 70 tokens, in English or in Chinese


def answer_parts(answer: str) -> Iterator[str]:
    """An answer without its Markdown, a few sentences at a time."""
    plain = _MARKUP.sub("", _MARKDOWN_LINK.sub(r"\1", answer))
    part = ""
    for sentence in _SENTENCE_END.split(plain):
        if part.strip() and len(f"{part}{sentence}".encode()) > _PART_BYTES:
            yield part
            part = ""
        part += f"{sentence} "
    yield part


def without_courtesies(normalised: str) -> str:
    """Drop greetings, thanks and closing marks, unless they are all there is."""
    text = normalised.strip(_EDGES)
    if closing := _CLOSING.search(text, max(len(text) - _LONGEST_CLOSING, 0)):
        text = text[: closing.start()].rstrip(_EDGES) or text
    if opening := _OPENING.match(text):
        text = text[opening.end() :] or text
    return text or normalised


def asking_part(normalised: str) -> str | None:
    """In a message of several clauses, the last that asks something, or else the last of all."""
    clauses = [
        clause
        for clause in map(str.strip, _CLAUSE.findall(normalised))
        if not STOP_WORDS.issuperset(words(clause))
    ]
    if len(clauses) < 2:
        return None
    return next(filter(_ASKING.search, reversed(clauses)), clauses[-1])
