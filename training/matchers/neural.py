"""Matchers that are torch modules, all trained by the one trainer."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from qabot.training.matchers.base import Matcher
from qabot.training.ranking.examples import Example, Splits, all_replies, batches
from qabot.training.ranking.plan import Check, Plan, Recipe
from qabot.training.ranking.trainer import train

PAIRS_AT_ONCE = 256
MOST_KEPT_REPLIES = 20_000
# Without these instructions bfloat16 is slower than float32.
FAST_BFLOAT16 = any(map(torch.cpu.get_capabilities().get, ["avx512_bf16", "amx_bf16"]))


class NeuralMatcher(Matcher, nn.Module):
    recipe: ClassVar[Recipe] = Recipe()

    @abstractmethod
    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        """The score of each query with the reply beside it: [pairs]."""

    def prepare(self, examples: Sequence[Example], seed: int) -> None:
        """Count whatever is counted, not learnt, before the first step."""

    def penalty(self) -> Tensor | float:
        """What the last forward pass adds to the loss."""
        return 0.0

    def parameter_groups(self, rate: float) -> list[dict[str, Any]]:
        return [{"params": [it for it in self.parameters() if it.requires_grad], "lr": rate}]

    def fit(self, splits: Splits, plan: Plan) -> list[Check]:
        self.prepare(splits.train, plan.seed)
        curve = train(self, splits, plan)
        self.eval()
        return curve

    def forward_lists(
        self, queries: Sequence[str], lists: Sequence[Sequence[str]]
    ) -> Sequence[Tensor]:
        """Each query against its own list of replies."""
        repeated = [query for query, replies in zip(queries, lists, strict=True) for _ in replies]
        if not repeated:
            return [torch.zeros(0) for _ in lists]
        with self.fast_precision():
            scores = self(repeated, [reply for replies in lists for reply in replies])
        return scores.split([len(replies) for replies in lists])

    def fast_precision(self) -> torch.autocast:
        return torch.autocast("cpu", enabled=self.recipe.bfloat16 and FAST_BFLOAT16)

    @torch.no_grad()
    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        if self.training:
            self.eval()
        return self([query] * len(replies), replies).numpy()

    @torch.no_grad()
    def score_examples(self, examples: Sequence[Example]) -> list[np.ndarray]:
        self.eval()
        return [
            scores.numpy()
            for batch in batches(examples, PAIRS_AT_ONCE)
            for scores in self.forward_lists([e.query for e in batch], [e.replies for e in batch])
        ]

    def weights(self) -> dict[str, Tensor]:
        """Everything but the frozen parameters, which come with the encoder."""
        frozen = {name for name, it in self.named_parameters() if not it.requires_grad}
        return {name: it for name, it in self.state_dict().items() if name not in frozen}

    def state(self) -> dict[str, Any]:
        return super().state() | {name: it.numpy() for name, it in self.weights().items()}

    def restore(self, state: Mapping[str, Any]) -> None:
        learnt = {name: torch.tensor(state[name]) for name in self.weights()}
        self.load_state_dict(learnt, strict=False)
        super().restore({name: it for name, it in state.items() if name not in learnt})
        self.eval()


class TwoTowers(NeuralMatcher):
    """A matcher that encodes a reply without seeing the query, and so can do it in advance."""

    # Cosines are multiplied by this, or a softmax over them could never be sure.
    scale: ClassVar[float] = 10.0

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self._kept: dict[str, Tensor] = {}
        # Apart from those, which are served: these vary a little with the batch they were in.
        self._kept_from_batches: dict[str, Tensor] = {}

    @abstractmethod
    def encode_replies(self, texts: Sequence[str]) -> Tensor: ...

    def encode_queries(self, texts: Sequence[str]) -> Tensor:
        return self.encode_replies(texts)

    def compare(self, queries: Tensor, replies: Tensor) -> Tensor:
        """Every query against every reply: [queries, replies]."""
        return self.scale * functional.normalize(queries) @ functional.normalize(replies).T

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        (asked, rows), (offered, columns) = distinct(queries), distinct(replies)
        encoded = self.encode_queries(asked).float(), self.encode_replies(offered).float()
        with torch.autocast("cpu", enabled=False):
            return self.compare(*encoded)[rows, columns]

    @torch.no_grad()
    def score(self, query: str, replies: Sequence[str]) -> np.ndarray:
        if self.training:
            self.eval()
        if len(self._kept) > MOST_KEPT_REPLIES:
            self._kept = {}
        kept = self._kept
        for reply in replies:
            # One at a time, so that what is kept does not depend on who asked first.
            if reply not in kept:
                kept[reply] = self.encode_replies([reply])[0]
        return self._against(self.encode_queries([query])[0], [kept[reply] for reply in replies])

    @torch.no_grad()
    def score_examples(self, examples: Sequence[Example]) -> list[np.ndarray]:
        """A reply is encoded once, however many examples list it."""
        if self.training:
            self.eval()
        kept, scores = self._kept_from_batches, []
        for batch in batches(examples, PAIRS_AT_ONCE):
            if len(kept) > MOST_KEPT_REPLIES:
                kept.clear()
            with self.fast_precision():
                asked = self.encode_queries([example.query for example in batch]).float()
                if new := [reply for reply in all_replies(batch) if reply not in kept]:
                    kept.update(zip(new, self.encode_replies(new).float(), strict=True))
            for query, example in zip(asked, batch, strict=True):
                scores.append(self._against(query, [kept[reply] for reply in example.replies]))
        return scores

    def train(self, mode: bool = True) -> Self:
        self._kept, self._kept_from_batches = {}, {}
        return super().train(mode)

    def _against(self, query: Tensor, replies: list[Tensor]) -> np.ndarray:
        padded = nn.utils.rnn.pad_sequence(replies, batch_first=True)
        return self.compare(query[None], padded)[0].numpy()


def distinct(texts: Sequence[str]) -> tuple[list[str], Tensor]:
    """The different texts, and where among them each of `texts` is."""
    places: dict[str, int] = {}
    index = torch.tensor([places.setdefault(text, len(places)) for text in texts])
    return list(places), index


def once_each(encode: Callable[[Sequence[str]], Tensor], texts: Sequence[str]) -> Tensor:
    different, index = distinct(texts)
    return encode(different)[index]
