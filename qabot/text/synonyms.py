"""A bank's synonyms: every term of a group is read as the group's first."""

import re
from collections.abc import Iterable, Sequence

from qabot.text.normalise import has_han, normalise


class Synonyms:
    def __init__(self, groups: Iterable[Sequence[str]]) -> None:
        self._first: dict[str, str] = {}
        for group in groups:
            terms = [term for term in map(normalise, group) if term]
            for term in terms:
                self._first.setdefault(term, self._first.get(terms[0], terms[0]))
        longest_first = sorted(self._first, key=len, reverse=True)
        han = "|".join(re.escape(term) for term in longest_first if has_han(term))
        spaced = "|".join(re.escape(term) for term in longest_first if not has_han(term))
        never = "(?!)"
        self._pattern = re.compile(
            rf"{han or never}|(?<![a-z0-9])(?:{spaced or never})(?=s?(?![a-z0-9+#]))"
        )

    @property
    def terms(self) -> Iterable[str]:
        return self._first

    def apply(self, normalised: str) -> str:
        if not self._first:
            return normalised
        return self._pattern.sub(lambda term: self._first[term[0]], normalised)
