"""Reading a slip as the bank's word: by edit distance, or in Chinese by sound."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from qabot.text.normalise import has_han
from qabot.text.words import STOP_WORDS, words

FIRST_HAN, LAST_HAN = 0x4E00, 0x9FFF
_LATIN_WORD = re.compile(r"(?<![a-z0-9'])[a-z]{4,24}(?![a-z0-9'])")
_TWO_SLIPS_FROM = 8  # letters


@dataclass(frozen=True)
class Vocabulary:
    """The bank's words, the commonest first, and how Han characters sound."""

    text: np.ndarray  # the words in UTF-8, one a line
    syllables: np.ndarray  # a number for each character's toneless pinyin; empty with no Chinese

    @cached_property
    def words(self) -> dict[str, None]:
        return dict.fromkeys(self.text.tobytes().decode().split("\n"))

    def correct(self, text: str, is_word: Callable[[str], bool]) -> str:
        """`is_word` vouches for real words that the bank happens not to use."""

        def respell(match: re.Match[str]) -> str:
            word = match[0]
            return word if word in self.words or is_word(word) else self._nearest(word)

        text = _LATIN_WORD.sub(respell, text)
        return self._correct_homophones(text) if len(self.syllables) and has_han(text) else text

    def _nearest(self, word: str) -> str:
        from rapidfuzz.distance import OSA
        from rapidfuzz.process import extractOne

        # The first letter is seldom mistyped, and keeping it keeps "unlock" from "lock".
        slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        found = extractOne(word, self._by_initial[word[0]], scorer=OSA.distance, score_cutoff=slips)
        if not found or (len(word) == len(found[0]) == 4 and set(word) != set(found[0])):
            return word  # one other letter in so short a word is another word: "scam", "scan"
        return found[0]

    def _correct_homophones(self, text: str) -> str:
        """A mistyped word falls apart, and leaves a character standing alone."""
        for pieces in pairwise(words(text)):
            typed = "".join(pieces)
            if min(map(len, pieces)) == 1 and not STOP_WORDS.issuperset(pieces):
                alike = () if typed in self.words else self._by_sound.get(self._sound(typed), ())
                if meant := next((w for w in alike if any(map(str.__eq__, w, typed))), None):
                    text = text.replace(typed, meant)
        return text

    def _sound(self, word: str) -> tuple[int, ...]:
        if len(word) < 2 or not all(FIRST_HAN <= ord(sign) <= LAST_HAN for sign in word):
            return ()
        return tuple(self.syllables.item(ord(sign) - FIRST_HAN) for sign in word)

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        grouped = defaultdict(list)
        for word in filter(_LATIN_WORD.fullmatch, self.words):
            grouped[word[0]].append(word)
        return grouped

    @cached_property
    def _by_sound(self) -> dict[tuple[int, ...], list[str]]:
        grouped = defaultdict(list)
        for word in self.words:
            if word not in STOP_WORDS and (sound := self._sound(word)):
                grouped[sound].append(word)
        return grouped
