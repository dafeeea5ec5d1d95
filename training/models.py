"""Opening a sentence-transformers model for training, and saving it for the engine."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from sentence_transformers import SentenceTransformer
from sentence_transformers.util import batch_to_device
from torch import Tensor, nn

from qabot.building.export import load_model, prompts_of
from qabot.encoder import Role
from qabot.text.normalise import normalise

MOST_TOKENS = 128
LENGTH_GROUPS = 3
# On cosines in pre-training. Lower ones merged the passages of a page, on XQuAD's tuning pages.
PRETRAINING_SCALE = 50


def open_encoder(name: str, most_weights: float | None = None) -> SentenceTransformer:
    """The model, with its token embeddings and lower layers frozen.

    The upper half of its layers learn, or else as many as hold `most_weights`.
    """
    encoder = load_model(name)
    # The saved copy has another name, so prompts known only by name must be written into it.
    encoder.prompts = {**prompts_of(encoder, name)}
    model: Any = encoder.transformers_model
    if not torch.accelerator.is_available():
        # On a CPU, the fused attention has a slow backward pass.
        model.set_attn_implementation("eager")
    stacks = (part for part in model.modules() if isinstance(part, nn.ModuleList))
    if layers := next(stacks, None):
        layer_size = sum(weight.numel() for weight in layers[0].parameters())
        free = int(most_weights / layer_size) if most_weights else len(layers) // 2
        model.requires_grad_(False)
        layers[-max(free, 1) :].requires_grad_(True)
    return encoder


def embed(
    encoder: SentenceTransformer, texts: Sequence[str], role: Role, drop: float = 0.0
) -> Tensor:
    """Vectors that carry gradients, from texts that have lost the share `drop` of their tokens."""
    features = encoder.preprocess(
        [normalise(text) for text in texts],
        prompt=encoder.prompts[role],
        processing_kwargs={"text": {"max_length": MOST_TOKENS, "truncation": True}},
    )
    if drop:
        _drop_tokens(features, drop, encoder.tokenizer.all_special_ids)
    return encoder(batch_to_device(features, encoder.device))["sentence_embedding"].float()


def embed_by_length(
    encoder: SentenceTransformer, texts: Sequence[str], role: Role, drop: float = 0.0
) -> Tensor:
    """`embed` for texts of very different lengths: in groups, so that little of it is padding."""
    order = torch.tensor([len(text) for text in texts]).argsort(stable=True)
    groups = ([texts[at] for at in group] for group in order.chunk(LENGTH_GROUPS))
    return torch.cat([embed(encoder, group, role, drop) for group in groups])[order.argsort()]


def _drop_tokens(features: dict[str, Any], share: float, special_ids: list[int]) -> None:
    ids, present = features["input_ids"], features["attention_mask"].bool()
    special = torch.isin(ids, torch.tensor(special_ids))
    kept = present & (special | (torch.rand(ids.shape) >= share))
    kept = torch.where((kept & ~special).any(1, keepdim=True), kept, present)
    order = (~kept).argsort(dim=1, stable=True)[:, : int(kept.sum(1).max())]
    features |= {"input_ids": ids.gather(1, order), "attention_mask": kept.gather(1, order).long()}
    features.pop("token_type_ids", None)


def full_precision(encoder: SentenceTransformer) -> torch.autocast:
    """For cosines, which bfloat16 would round by as much as the gaps between them."""
    return torch.autocast(encoder.device.type, enabled=False)


def save_encoder(encoder: SentenceTransformer, folder: Path) -> None:
    encoder.save(str(folder), create_model_card=False)
