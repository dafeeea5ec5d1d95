"""Cross-Thought: sequences encoded alone help each other to recover their masked words.

Wang et al. 2020, "Cross-Thought for Sentence Encoder Pre-training".

S sequences, T tokens, N placeholders (the columns), D width.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self

import torch
from safetensors.torch import load_model, save_model
from sentence_transformers import SentenceTransformer
from torch import Tensor, nn
from torch.nn import functional

from qabot.errors import QabotError
from qabot.text.normalise import normalise
from qabot.training.models import PRETRAINING_SCALE

FILE = "cross-thought-v1.safetensors"
PLACEHOLDERS = 5
SEQUENCE_TOKENS = 64
POSITIONS = 564  # the paper's range, where the encoder has that many
MASKED = 0.15
# A sampled softmax: scoring all 250,000 words of a multilingual model would double a step's cost.
RIVAL_WORDS = 2000


class CrossSequence(nn.Module):
    """A transformer layer over one column: each sequence attends to the others."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.attention = nn.MultiheadAttention(width, num_heads=1)
        # Attention starts as a softmax over cosines, so it follows similarity from the first step.
        same = torch.eye(width)
        queries = same * PRETRAINING_SCALE / width**0.5
        self.attention.in_proj_weight.data.copy_(torch.cat([queries, same, same]))
        self.feed_forward = nn.Sequential(
            nn.Linear(width, width), nn.GELU(), nn.Linear(width, width)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))

    def forward(self, column: Tensor, hidden: Tensor) -> tuple[Tensor, Tensor]:
        """[S, D] to [S, D] and the attention [S, S]. Row i cannot see j where hidden[i, j]."""
        column = self.norms[0](column)
        heard, attention = self.attention(column, column, column, attn_mask=hidden)
        column = self.norms[1](column + heard)
        return self.norms[2](column + self.feed_forward(column)), attention


class CrossThought(nn.Module):
    """The weights that Cross-Thought adds to an encoder, which it is handed and does not own."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.placeholders = nn.Parameter(0.02 * torch.randn(PLACEHOLDERS, width))
        self.columns = nn.ModuleList(CrossSequence(width) for _ in range(PLACEHOLDERS))
        self.joining = nn.TransformerEncoderLayer(
            width, max(width // 64, 1), width, dropout=0, batch_first=True, norm_first=True
        )
        self.word_norm = nn.LayerNorm(width)
        self.pair_classifier = nn.Linear(3 * PLACEHOLDERS * width, 2)

    @classmethod
    def beside(cls, encoder: SentenceTransformer, name: str) -> Self:
        """The weights saved in the encoder's folder, or new ones if it has none."""
        model: Any = encoder.transformers_model
        numbered = hasattr(getattr(model, "embeddings", None), "position_embeddings")
        if not numbered or encoder.tokenizer.mask_token_id is None:
            raise QabotError(
                f"Cross-Thought needs a mask token and learned positions, which {name} lacks. "
                "Use a BERT-like encoder, or leave Cross-Thought out."
            )
        weights = cls(model.config.hidden_size)
        if (saved := Path(name) / FILE).exists():
            load_model(weights, saved)
        return weights.eval()

    def save(self, folder: Path) -> None:
        save_model(self, str(folder / FILE))

    def read(
        self, encoder: SentenceTransformer, ids: Tensor, present: Tensor, *, shift: bool = True
    ) -> tuple[Tensor, Tensor]:
        """Encode each sequence alone: its embedding [S, N, D] and its token states [S, T, D].

        The placeholders start as the text's opening token, whose place they take. Unlike the
        paper, we add the mean token state to each: that mean is the vector that is served, and
        without this it learns next to nothing.
        """
        model: Any = encoder.transformers_model
        words = model.get_input_embeddings()(ids)
        inputs = torch.cat([words[:, :1] + self.placeholders, words[:, 1:]], dim=1)
        states = model(
            inputs_embeds=inputs,
            attention_mask=functional.pad(present[:, 1:], (PLACEHOLDERS, 0), value=1),
            position_ids=positions(model, *inputs.shape[:2], shift=shift).to(ids.device),
        ).last_hidden_state
        tokens, kept = states[:, PLACEHOLDERS:], present[:, 1:, None]
        mean = (tokens * kept).sum(1) / kept.sum(1)
        return states[:, :PLACEHOLDERS] + mean[:, None], tokens

    def confer(self, embeddings: Tensor, hidden: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The fused embeddings [S, N, D], and the attention averaged over columns [S, S]."""
        if hidden is None:
            hidden = torch.eye(len(embeddings), dtype=torch.bool, device=embeddings.device)
        columns = zip(self.columns, embeddings.unbind(1), strict=True)
        fused, attention = zip(*(layer(column, hidden) for layer, column in columns), strict=True)
        return torch.stack(fused, dim=1), torch.stack(attention).float().mean(0)

    def masked_word_loss(
        self, encoder: SentenceTransformer, *groups: Sequence[str]
    ) -> tuple[Tensor, Tensor]:
        """The loss of recovering masked words, and the attention [S, S] that helped with it.

        All the texts are one sample. They come in groups of like length only to save padding.
        """
        model: Any = encoder.transformers_model
        ids, present = zip(*(tokenise(encoder, texts) for texts in groups), strict=True)
        corrupted, masked = zip(*(mask_words(part, encoder) for part in ids), strict=True)
        embeddings, tokens = zip(*map(partial(self.read, encoder), corrupted, present), strict=True)
        fused, attention = self.confer(torch.cat(embeddings))
        shares = fused.split([len(texts) for texts in groups])
        guesses = torch.cat([*map(self._guess, shares, tokens, present, masked)])

        table = model.get_input_embeddings()
        right = torch.cat([part[chosen] for part, chosen in zip(ids, masked, strict=True)])
        rivals = torch.randint(table.num_embeddings, (RIVAL_WORDS,), device=right.device)
        words = torch.cat([*(part.flatten() for part in ids), rivals]).unique()
        logits = guesses @ table(words).T
        return functional.cross_entropy(logits, torch.searchsorted(words, right)), attention

    def rank_answers(
        self, encoder: SentenceTransformer, questions: Sequence[str], answers: Sequence[str]
    ) -> Tensor:
        """The ranking head: each question's attention over the answers. Its rows sum to 1."""
        embeddings = self._embed(encoder, questions, answers)
        is_question = torch.arange(len(embeddings), device=embeddings.device) < len(questions)
        _, attention = self.confer(embeddings, is_question.expand(len(embeddings), -1))
        return attention[: len(questions), len(questions) :]

    def classify_pairs(
        self, encoder: SentenceTransformer, firsts: Sequence[str], seconds: Sequence[str]
    ) -> Tensor:
        """The pair head: for each pair, the logits of "unrelated" and "related"."""
        embeddings = self._embed(encoder, firsts, seconds)
        itself = torch.eye(len(embeddings), dtype=torch.bool, device=embeddings.device)
        fused, _ = self.confer(embeddings, ~itself.roll(len(firsts), dims=1))
        first, second = fused.flatten(1).chunk(2)
        # The paper has no product. Without it, a short run never learns to compare the two.
        return self.pair_classifier(torch.cat([first, second, first * second], dim=1))

    def _guess(self, fused: Tensor, tokens: Tensor, present: Tensor, masked: Tensor) -> Tensor:
        """A vector for each masked word, from its own sequence and what the others told it."""
        padding = functional.pad(present[:, 1:] == 0, (PLACEHOLDERS, 0))
        joined = self.joining(torch.cat([fused, tokens], dim=1), src_key_padding_mask=padding)
        return self.word_norm(joined[:, PLACEHOLDERS:][masked[:, 1:]])

    def _embed(self, encoder: SentenceTransformer, *groups: Sequence[str]) -> Tensor:
        reads = (self.read(encoder, *tokenise(encoder, texts), shift=False) for texts in groups)
        return torch.cat([embeddings for embeddings, _ in reads])


def tokenise(encoder: SentenceTransformer, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
    """Token ids [S, T], and 1 where they are not padding."""
    batch = encoder.tokenizer(
        [normalise(text) for text in texts],
        padding=True,
        truncation=True,
        max_length=SEQUENCE_TOKENS,
        return_tensors="pt",
    ).to(encoder.device)
    return batch["input_ids"], batch["attention_mask"]


def positions(model: Any, sequences: int, length: int, *, shift: bool) -> Tensor:
    """Fixed for the placeholders; for the words, a consecutive run that starts anywhere."""
    # RoBERTa and MPNet keep their first positions for padding.
    first = getattr(model.embeddings, "padding_idx", -1) + 1
    room = min(model.config.max_position_embeddings - first, POSITIONS) - length
    offsets = torch.randint(max(room, 0) + 1 if shift else 1, (sequences, 1))
    slots = torch.arange(length)
    return first + slots + offsets * (slots >= PLACEHOLDERS)


def mask_words(ids: Tensor, encoder: SentenceTransformer) -> tuple[Tensor, Tensor]:
    """The ids with 15% of the words chosen and corrupted as BERT does, and which those are."""
    tokenizer = encoder.tokenizer
    draw = torch.rand(ids.shape, device=ids.device)
    marks = [tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id]
    draw[torch.isin(ids, ids.new_tensor(marks))] = 1
    # At least one word, or a very short sample would have no loss.
    chosen = draw <= draw.min().clamp(min=MASKED)
    corrupted = torch.where(draw < 0.9 * MASKED, torch.randint_like(ids, len(tokenizer)), ids)
    return corrupted.masked_fill(draw < 0.8 * MASKED, tokenizer.mask_token_id), chosen
