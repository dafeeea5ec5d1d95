"""A pretrained transformer, run on texts of like length together so as to waste little padding."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from qabot.training.matchers.parts.tokens import pad, pretrained, tokens_of

QUERY_TOKENS = 62
REPLY_TOKENS = 94
TEXTS_AT_ONCE = 16


class Transformer(nn.Module):
    def __init__(self, name: str, kind: str = "AutoModel", **options: Any) -> None:
        super().__init__()
        self.tokens = tokens_of(name)
        # On a CPU and texts this short, the fused attention makes a bfloat16 step 1.8 times slower.
        self.model = pretrained(kind, name, attn_implementation="eager", **options)
        self.width: int = self.model.config.hidden_size
        # Most of the weights, and most of their rows are never seen in training.
        self.model.get_input_embeddings().requires_grad_(False)
        # Drawing dropout masks takes a third of a step on a CPU, for runs too short to overfit.
        for module in self.model.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0

    def framed(self, text: str, most: int) -> list[int]:
        tokenizer = self.tokens.tokenizer
        return [tokenizer.cls_token_id, *self.tokens.of(text, most), tokenizer.sep_token_id]

    def forward(
        self, rows: Sequence[Sequence[int]], second_starts: Sequence[int] | None = None
    ) -> tuple[Tensor, Tensor]:
        """Token states [rows, tokens, width] and their mask.

        `second_starts` says where in each row the second text of a pair begins.
        """
        ids, mask = pad(rows)
        inputs = {"input_ids": ids, "attention_mask": mask}
        if second_starts and getattr(self.model.config, "type_vocab_size", 1) > 1:
            second = torch.arange(ids.shape[1]) >= torch.tensor(second_starts)[:, None]
            inputs["token_type_ids"] = second.long()
        lengths, order = mask.sum(dim=1).sort()
        states = []
        for group, sizes in zip(
            order.split(TEXTS_AT_ONCE), lengths.split(TEXTS_AT_ONCE), strict=True
        ):
            longest = int(sizes[-1])
            cut = {name: given[group, :longest] for name, given in inputs.items()}
            found = self.model.base_model(**cut).last_hidden_state
            states.append(nn.functional.pad(found, (0, 0, 0, ids.shape[1] - longest)))
        return torch.cat(states)[order.argsort()], mask
