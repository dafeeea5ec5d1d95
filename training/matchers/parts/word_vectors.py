"""Word vectors taken from the dual encoder's token table, so that nothing more is downloaded."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor, nn

from qabot.training.matchers.parts.tokens import pretrained, tokens_of

MOST_TOKENS = 64
TUNED_TOKENS = 4096


class WordVectors(nn.Module):
    """The frozen table, projected on its first `width` principal components.

    With `learn`, the projection is trained too.
    """

    def __init__(self, encoder: str, width: int, learn: bool = False) -> None:
        super().__init__()
        self.tokens = tokens_of(encoder)
        table, components = _table_and_components(encoder)
        self.table = nn.Parameter(table, requires_grad=False)
        projection = nn.functional.pad(components[:, :width], (0, max(0, width - len(components))))
        if learn:
            self.projection = nn.Parameter(projection.clone())
        else:
            self.register_buffer("projection", projection.clone())

    def look_up(self, ids: Tensor) -> Tensor:
        different, index = ids.unique(return_inverse=True)
        return nn.functional.embedding(index, self.vectors_of(different))

    def vectors_of(self, ids: Tensor) -> Tensor:
        return self.table[ids] @ self.projection

    def forward(
        self, texts: Sequence[str], most: int = MOST_TOKENS, fill: bool = False
    ) -> tuple[Tensor, Tensor]:
        """Vectors [texts, tokens, width], zero at padding, and the mask [texts, tokens]."""
        ids, mask = self.tokens.padded(texts, most, fill)
        return self.look_up(ids) * mask[..., None], mask

    def cosines(
        self, queries: Sequence[str], replies: Sequence[str]
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each pair's cosines [pairs, query tokens, reply tokens], and the two masks."""
        asked, query_mask = self.tokens.padded(queries, MOST_TOKENS)
        offered, reply_mask = self.tokens.padded(replies, MOST_TOKENS)
        # A batch has few different tokens, so compare those and look the pairs up.
        (asked, rows), (offered, columns) = (
            ids.unique(return_inverse=True) for ids in (asked, offered)
        )
        left, right = (nn.functional.normalize(self.vectors_of(ids)) for ids in (asked, offered))
        return (left @ right.T)[rows[:, :, None], columns[:, None, :]], query_mask, reply_mask


class TunedWordVectors(WordVectors):
    """Word vectors in which each common token of the training texts moves by itself."""

    rows: Tensor

    def __init__(self, encoder: str, width: int) -> None:
        super().__init__(encoder, width)
        self.corrections = nn.Embedding(TUNED_TOKENS + 1, width, padding_idx=0)
        nn.init.zeros_(self.corrections.weight)
        self.register_buffer("rows", torch.zeros(len(self.table), dtype=torch.int32))

    def choose_tuned(self, texts: Sequence[str]) -> None:
        seen = Counter(id_ for text in texts for id_ in self.tokens.of(text, MOST_TOKENS))
        common = [id_ for id_, _ in seen.most_common(TUNED_TOKENS)]
        self.rows[common] = torch.arange(1, len(common) + 1, dtype=torch.int32)

    def vectors_of(self, ids: Tensor) -> Tensor:
        return super().vectors_of(ids) + self.corrections(self.rows[ids])


def masked_mean(vectors: Tensor, mask: Tensor) -> Tensor:
    return (vectors * mask[..., None]).sum(dim=1) / mask.sum(dim=1, keepdim=True).clamp(min=1)


def masked_max(vectors: Tensor, mask: Tensor) -> Tensor:
    return vectors.masked_fill(~mask[..., None], -torch.inf).max(dim=1).values


@cache
def _table_and_components(encoder: str) -> tuple[Tensor, Tensor]:
    """The table with zero mean and unit variance, and its principal components, largest first."""
    # Loading a model draws random numbers, and only the first matcher of a run loads it.
    with torch.random.fork_rng():
        table = pretrained("AutoModel", encoder).get_input_embeddings().weight.detach().float()
    table = table - table.mean(dim=0)
    table /= table.std()
    return table, torch.linalg.eigh(table.T @ table).eigenvectors.flip(1)
