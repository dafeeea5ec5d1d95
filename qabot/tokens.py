"""From a text to the ids of an encoder's tokens."""

from functools import lru_cache
from itertools import chain
from pathlib import Path

from tokenizers import Tokenizer
from tokenizers.pre_tokenizers import BertPreTokenizer


class Tokens:
    def __init__(self, file: Path) -> None:
        self._tokenizer = tokenizer = Tokenizer.from_file(str(file))
        self.vocabulary_size = tokenizer.get_vocab_size(False)
        self.of_word = lru_cache(maxsize=20_000)(
            lambda word: tuple(tokenizer.encode(word, add_special_tokens=False).ids)
        )
        self._ends = tokenizer.encode("").ids
        # BERT reads each word alone, so a word's tokens can be remembered, which is much
        # faster. ASCII makes at most a token a character, so a text this short is never cut.
        is_bert = isinstance(tokenizer.pre_tokenizer, BertPreTokenizer) and len(self._ends) == 2
        most_tokens = (tokenizer.truncation or {}).get("max_length", 0)
        self._longest_by_word = most_tokens - 2 if is_bert else -1

    def of(self, text: str) -> list[int]:
        if len(text) > self._longest_by_word or not text.isascii():
            return self._tokenizer.encode(text).ids
        first, last = self._ends
        return [first, *chain(*map(self.of_word, text.split(" "))), last]

    def overflows(self, text: str) -> bool:
        return bool(self._tokenizer.encode(text).overflowing)
