"""Text as the token ids of an encoder, worked out once a text."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
import torch
from torch import Tensor

from qabot.errors import QabotError
from qabot.text.normalise import normalise, tidy
from qabot.text.words import STOP_WORDS
from qabot.training.matchers.parts.terms import CACHED_TEXTS
from qabot.training.ranking.examples import TURN_BREAK


class Tokens:
    def __init__(self, encoder: str) -> None:
        self.tokenizer = pretrained("AutoTokenizer", encoder)
        self._ids = lru_cache(CACHED_TEXTS)(self._tokenise)

    def __deepcopy__(self, memo: object) -> "Tokens":
        return self

    def of(self, text: str, most: int) -> tuple[int, ...]:
        """At least one id and at most `most`: the start of a text, or the end of a dialogue."""
        ids = self._ids(text)
        return ids[-most:] if TURN_BREAK in text else ids[:most]

    def padded(self, texts: Sequence[str], most: int, fill: bool = False) -> tuple[Tensor, Tensor]:
        """Ids and mask, as long as the longest text, or with `fill` as long as `most`."""
        return pad([self.of(text, most) for text in texts], most if fill else None)

    @cached_property
    def is_punctuation(self) -> Tensor:
        return torch.tensor([not any(map(str.isalnum, piece)) for piece in self._pieces])

    @cached_property
    def is_stop_word(self) -> Tensor:
        return torch.tensor([piece in STOP_WORDS for piece in self._pieces])

    @cached_property
    def _pieces(self) -> list[str]:
        pieces = self.tokenizer.convert_ids_to_tokens(range(len(self.tokenizer)))
        return [normalise(piece.lstrip("▁Ġ")) for piece in pieces]

    def _tokenise(self, text: str) -> tuple[int, ...]:
        turns = f" {self.tokenizer.sep_token} ".join(map(tidy, text.split(TURN_BREAK)))
        ids = self.tokenizer.backend_tokenizer.encode(turns, add_special_tokens=False).ids
        return tuple(ids) or (self.tokenizer.unk_token_id,)


@cache
def tokens_of(encoder: str) -> Tokens:
    tokens = Tokens(encoder)
    tokens.tokenizer.backend_tokenizer.no_padding()
    tokens.tokenizer.backend_tokenizer.no_truncation()
    return tokens


def pad(rows: Sequence[Sequence[int]], length: int | None = None) -> tuple[Tensor, Tensor]:
    lengths = np.array([len(row) for row in rows])
    mask = np.arange(length or lengths.max()) < lengths[:, None]
    ids = np.zeros(mask.shape, np.int64)
    ids[mask] = [id_ for row in rows for id_ in row]
    return torch.from_numpy(ids), torch.from_numpy(mask)


def pretrained(kind: str, name: str, **options: Any) -> Any:
    """A transformers model or tokenizer, from the cache without the network where it can be."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    load = getattr(transformers, kind).from_pretrained
    try:
        return load(name, local_files_only=True, **options)
    except (OSError, ValueError):
        pass
    try:
        return load(name, **options)
    except (OSError, ValueError) as error:
        raise QabotError(
            f"The model {name} could not be loaded ({error}). Check its name and the network, "
            "or download it elsewhere and give its folder instead."
        ) from error
