"""Word hashing: a word is the bag of its letter trigrams, or in Chinese of its characters."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain

import torch
from torch import Tensor, nn

from qabot.text.normalise import has_han
from qabot.training.matchers.parts.terms import CACHED_TEXTS, column

BUCKETS = 2**14
LONGEST_WORD = 30


def letter_grams(word: str) -> list[str]:
    """`cat` gives `#ca`, `cat` and `at#`; `退款` gives `退`, `款` and `退款`."""
    word = word[:LONGEST_WORD]
    if has_han(word):
        return [word[at : at + n] for n in (1, 2) for at in range(len(word) - n + 1)]
    marked = f"#{word}#"
    return [marked[at : at + 3] for at in range(len(word))]


@lru_cache(CACHED_TEXTS)
def _buckets(word: str) -> tuple[int, ...]:
    return tuple(column(gram, BUCKETS) for gram in letter_grams(word))


class LetterTrigrams(nn.Module):
    """A linear layer over trigram counts, done as a sum of its rows."""

    def __init__(self, width: int, spread: float) -> None:
        super().__init__()
        self.rows = nn.EmbeddingBag(BUCKETS, width, mode="sum")
        nn.init.normal_(self.rows.weight, std=spread)

    def forward(self, bags_of_words: Sequence[Sequence[str]]) -> Tensor:
        bags = [list(chain.from_iterable(map(_buckets, bag))) for bag in bags_of_words]
        starts = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        return self.rows(torch.tensor(list(chain.from_iterable(bags)), dtype=torch.long), starts)
