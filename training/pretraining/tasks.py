"""The pre-training tasks, and the objective in which any mix of them takes turns."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss
from torch import Tensor
from torch.nn import functional

from qabot.errors import QabotError
from qabot.training.corpus import Corpus
from qabot.training.loop import Objective
from qabot.training.models import (
    PRETRAINING_SCALE,
    embed_by_length,
    full_precision,
    open_encoder,
    save_encoder,
)
from qabot.training.pretraining import pairs
from qabot.training.pretraining.cross_thought import CrossThought

# Chosen on a quarter of the English XQuAD pages, which the benchmark leaves out of its scores.
BATCH = 24
QUERY_DROP = 0.2
SENTENCES_A_SEQUENCE = 2  # about as many as Cross-Thought's 64 tokens hold
PASSES = 6
FEWEST_STEPS, MOST_STEPS = 10, 1000


def check(corpus: Corpus, tasks: Sequence[str]) -> None:
    for task in tasks:
        if corpus.size(TASKS[task].table) < 2:
            raise QabotError(f"{task} needs {TASKS[task].needs}. Add some, or leave it out.")


class Pretraining(Objective):
    def __init__(self, name: str, corpus: Corpus, tasks: Sequence[str], batch: int = BATCH) -> None:
        super().__init__()
        self.corpus, self.tasks, self.batch = corpus, tasks, batch
        self.encoder = open_encoder(name)
        if any(TASKS[task].thinks for task in tasks):
            self.cross_thought = CrossThought.beside(self.encoder, name)

    def usual_steps(self) -> int:
        each = PASSES * self.corpus.passages // self.batch
        return len(self.tasks) * min(max(each, FEWEST_STEPS), MOST_STEPS)

    def forward(self, step: int, rng: random.Random) -> tuple[str, Tensor]:
        task = self.tasks[step % len(self.tasks)]
        return task, TASKS[task].loss(self, rng)

    def save(self, folder: Path) -> None:
        save_encoder(self.encoder, folder)
        if hasattr(self, "cross_thought"):
            self.cross_thought.save(folder)


def _match_pairs(
    draw: Callable[[Corpus, int, random.Random], list[pairs.Pair]],
    model: Pretraining,
    rng: random.Random,
) -> Tensor:
    """Each query must pick its own passage out of the batch."""
    queries, passages = zip(*draw(model.corpus, model.batch, rng), strict=True)
    vectors = [
        embed_by_length(model.encoder, queries, "query", QUERY_DROP),
        embed_by_length(model.encoder, passages, "document"),
    ]
    loss = MultipleNegativesRankingLoss(model.encoder, PRETRAINING_SCALE)
    with full_precision(model.encoder):
        return loss.compute_loss_from_embeddings(vectors, torch.empty(0))


def _recover_words(model: Pretraining, rng: random.Random, *, guided: bool) -> Tensor:
    """Cross-Thought on a sample that holds a short and a long piece of each of several passages.

    The paper leaves attention to find the helpful sequences, which takes a very long run. When
    `guided`, the ranking head's loss also points each piece at the other from its passage.
    """
    drawn = pairs.inverse_cloze(model.corpus, model.batch, rng, SENTENCES_A_SEQUENCE)
    loss, attention = model.cross_thought.masked_word_loss(model.encoder, *zip(*drawn, strict=True))
    partners = torch.eye(len(attention), device=attention.device).roll(len(drawn), dims=1)
    return loss + _attention_loss(attention, partners) if guided else loss


def _rank_answers(model: Pretraining, rng: random.Random) -> Tensor:
    questions, answers = zip(*model.corpus.draw_answers(model.batch, rng), strict=True)
    attention = model.cross_thought.rank_answers(model.encoder, questions, answers)
    right = attention.new_tensor([[own == other for other in answers] for own in answers])
    return _attention_loss(attention, right)


def _classify_pairs(model: Pretraining, rng: random.Random) -> Tensor:
    questions, answers = zip(*model.corpus.draw_answers(model.batch, rng), strict=True)
    shown = [own if rng.random() < 0.5 else answers[at - 1] for at, own in enumerate(answers)]
    logits = model.cross_thought.classify_pairs(model.encoder, questions, shown)
    related = [int(own == other) for own, other in zip(answers, shown, strict=True)]
    return functional.cross_entropy(logits, torch.tensor(related, device=logits.device))


def _attention_loss(attention: Tensor, right: Tensor) -> Tensor:
    return -((attention * right).sum(1) + 1e-9).log().mean()


@dataclass(frozen=True)
class Task:
    loss: Callable[[Pretraining, random.Random], Tensor]
    table: str  # of the corpus, which it draws from
    needs: str
    thinks: bool = False  # with Cross-Thought's weights


_PASSAGES = "at least two passages of two sentences or more"
_ANSWERS = "a bank with at least two answered questions"
TASKS = {
    "ict": Task(partial(_match_pairs, pairs.inverse_cloze), "cloze", _PASSAGES),
    "bfs": Task(
        partial(_match_pairs, pairs.body_first), "bodies", "at least two pages of several sections"
    ),
    "wlp": Task(partial(_match_pairs, pairs.wiki_link), "linked", "pages that link to each other"),
    "cross-thought": Task(partial(_recover_words, guided=True), "cloze", _PASSAGES, True),
    "cross-thought-unguided": Task(partial(_recover_words, guided=False), "cloze", _PASSAGES, True),
    "answer-ranking": Task(_rank_answers, "answers", _ANSWERS, True),
    "pair-classification": Task(_classify_pairs, "answers", _ANSWERS, True),
}
