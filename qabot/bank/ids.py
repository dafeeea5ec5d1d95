"""Ids for entries that were given none."""

import re
from collections import Counter

from xxhash import xxh32_hexdigest

from qabot.bank.model import Entry
from qabot.text.normalise import normalise

_ID_LENGTH = 40
_WORD = re.compile(r"[^\W_]+")
_ASCII_SLUG = bytes(
    ord(char.lower() if char.isascii() and char.isalnum() else " ") for char in map(chr, range(256))
)


def derive_id(question: str) -> str:
    """A readable id that depends on nothing but the question's words, in any script."""
    if question.isascii():  # The same result, several times faster.
        slug = b"-".join(question.encode().translate(_ASCII_SLUG, b"'`").split()).decode()
    else:
        slug = "-".join(_WORD.findall(normalise(question).replace("'", "")))
    if 0 < len(slug) <= _ID_LENGTH:
        return slug
    return _marked(slug[:_ID_LENGTH].rstrip("-"), slug or question)


def give_ids(entries: list[Entry]) -> None:
    """Entries that would share a derived id are told apart by their content, not their order."""
    taken = {entry.id for entry in entries}
    nameless = [entry for entry in entries if not entry.id]
    slugs = [derive_id(entry.questions[0]) for entry in nameless]
    claims = Counter(slugs)
    copies: Counter[str] = Counter()
    for entry, id_ in zip(nameless, slugs, strict=True):
        if claims[id_] > 1 or id_ in taken:
            id_ = stem = _marked(id_, f"{entry.title}{sorted(entry.metadata.items())}")
            while id_ in taken:
                copies[stem] += 1
                id_ = f"{stem}-{copies[stem] + 1}"
        taken.add(id_)
        entry.id = id_


def _marked(slug: str, text: str) -> str:
    return f"{slug}-{xxh32_hexdigest(text.encode(errors='replace'))[:6]}".lstrip("-")
