"""K-NRM. Xiong et al. 2017, "End-to-End Neural Ad-hoc Ranking with Kernel Pooling": Gaussian
kernels count soft matches at each level of cosine, and the word vectors learn through them.

n pairs, q query tokens, t reply tokens, k kernels.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from qabot.training.matchers.neural import NeuralMatcher
from qabot.training.matchers.parts.word_vectors import TunedWordVectors
from qabot.training.ranking.examples import Example, all_texts
from qabot.training.ranking.plan import Recipe

WIDTH = 256
# The first kernel is so narrow that it counts exact matches only.
CENTRES = torch.tensor([1.0, 0.9, 0.7, 0.5, 0.3, 0.1, -0.1, -0.3, -0.5, -0.7, -0.9])
SPREADS = torch.tensor([1e-3] + [0.1] * 10)
# Under the logarithm: how much worse no match is than one.
FLOOR = 0.1
FEATURE_SCALE = 0.3


class Knrm(NeuralMatcher):
    recipe = Recipe(loss="pairwise", rate=1e-2, epochs=5)

    def __init__(self, name: str, encoder: str) -> None:
        super().__init__(name, encoder)
        self.words = TunedWordVectors(encoder, WIDTH)
        self.output = nn.Linear(len(CENTRES), 1)
        nn.init.zeros_(self.output.weight)

    def prepare(self, examples: Sequence[Example], seed: int) -> None:
        self.words.choose_tuned(all_texts(examples))

    def soft_counts(self, queries: Sequence[str], replies: Sequence[str]) -> tuple[Tensor, Tensor]:
        """How many reply tokens each kernel finds for each query token [n, q, k], and the mask."""
        cosines, query_mask, reply_mask = self.words.cosines(queries, replies)
        # Most cells are padding, so only the real ones go through the kernels.
        real = query_mask[:, :, None] & reply_mask[:, None, :]
        exponents = -((cosines[real][:, None] - CENTRES) ** 2) / (2 * SPREADS**2)
        # The floor keeps exp() out of the denormal numbers, which are very slow.
        kernels = exponents.clamp(min=-30).exp()
        owners = real.flatten(0, 1).nonzero()[:, 0]
        counts = torch.zeros(query_mask.numel(), len(CENTRES)).index_add(0, owners, kernels)
        return counts.view(*query_mask.shape, -1), query_mask

    def forward(self, queries: Sequence[str], replies: Sequence[str]) -> Tensor:
        counts, mask = self.soft_counts(queries, replies)
        features = ((counts + FLOOR).log() * mask[..., None]).sum(dim=1)
        return self.output(FEATURE_SCALE * features)[:, 0]
