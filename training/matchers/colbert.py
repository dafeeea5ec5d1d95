"""ColBERT. Khattab and Zaharia 2020, "Efficient and Effective Passage Search via Contextualized
Late Interaction over BERT": the sum of each query token's best cosine in the document."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.ranking.poly import MASKED
from qabot.training.matchers.neural import TwoTowers
from qabot.training.matchers.parts.tokens import pad
from qabot.training.matchers.parts.transformer import QUERY_TOKENS, REPLY_TOKENS, Transformer
from qabot.training.ranking.plan import Recipe

WIDTH = 128
# A shorter query is padded to this with mask tokens, which learn to expand it.
QUERY_LENGTH = 24


def max_sim(query: Tensor, documents: Tensor, kept: Tensor) -> Tensor:
    """Query [q, d] against documents [n, t, d], of whose tokens those `kept` [n, t] count: [n]."""
    return (query @ documents.mT).masked_fill(~kept[:, None], MASKED).amax(-1).sum(-1)


class Colbert(TwoTowers):
    recipe = Recipe(rate=5e-5, epochs=1, batch=16, in_batch=True, dev_pairs=2500, bfloat16=True)
    scale = 1.0
    drops_stop_words = False

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.transformer = Transformer(encoder)
        self.projection = nn.Linear(self.transformer.width, WIDTH, bias=False)
        nn.init.orthogonal_(self.projection.weight)
        # BERT's spare tokens, as in the paper. Other vocabularies have only their special ones.
        tokenizer = self.transformer.tokens.tokenizer
        known = tokenizer.backend_tokenizer.token_to_id
        self.query_marker = known("[unused0]") or tokenizer.mask_token_id
        self.document_marker = known("[unused1]") or tokenizer.sep_token_id

    def encode_queries(self, texts: Sequence[str]) -> Tensor:
        filler = self.transformer.tokens.tokenizer.mask_token_id
        rows = [self._marked(text, self.query_marker, QUERY_TOKENS) for text in texts]
        return self._vectors([row + [filler] * (QUERY_LENGTH - len(row)) for row in rows])

    def encode_replies(self, texts: Sequence[str]) -> Tensor:
        """Unit vectors [texts, tokens, WIDTH]; zero for padding and for what is dropped."""
        rows = [self._marked(text, self.document_marker, REPLY_TOKENS) for text in texts]
        tokens, (ids, _) = self.transformer.tokens, pad(rows)
        dropped = tokens.is_punctuation[ids] | (self.drops_stop_words & tokens.is_stop_word[ids])
        return self._vectors(rows) * ~dropped[..., None]

    def compare(self, queries: Tensor, replies: Tensor) -> Tensor:
        kept = replies.any(dim=2)
        return self.scale * torch.stack([max_sim(query, replies, kept) for query in queries])

    def _marked(self, text: str, marker: int, most: int) -> list[int]:
        first, *rest = self.transformer.framed(text, most)
        return [first, marker, *rest]

    def _vectors(self, rows: Sequence[Sequence[int]]) -> Tensor:
        states, mask = self.transformer(rows)
        return functional.normalize(self.projection(states).float(), dim=2) * mask[..., None]
