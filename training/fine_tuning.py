"""Fine-tuning on a bank: each text must pick its own entry's learned vector, by cosine.

The entry vectors are thrown away afterwards. Only the encoder is kept, so entries added later are
matched like any other.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import torch
from sentence_transformers.util import cos_sim
from torch import Tensor, nn
from torch.nn import functional

from qabot.bank import Bank
from qabot.cases import Case
from qabot.encoder import Role
from qabot.text.normalise import exact_key
from qabot.training.loop import Objective
from qabot.training.models import embed, full_precision, open_encoder, save_encoder
from qabot.training.run import Run

# Chosen on the dev splits of banking77 and clinc150, and on unused zh-telecom questions.
ENTRY_RATE = 1e-3
SCALE = 12
TOKEN_DROP = 0.1
BATCH = 32
EPOCHS = 10
FEWEST_STEPS = 140
# These three bound the cost. Past this many examples, steps grow with their square root.
EXAMPLES_AT_FULL_EPOCHS = 1000
MOST_WEIGHTS = 45e6
ENTRIES_A_STEP = 256


class Example(NamedTuple):
    text: str
    entry: int
    role: Role = "query"
    belongs: bool = True


def examples_of(bank: Bank, cases: Iterable[Case] = ()) -> list[Example]:
    """Questions, look-alikes, labelled cases, and the answer to a lone question if it is unique."""
    numbers = _numbers(bank)
    answers = Counter(exact_key(entry.answer) for entry in bank.entries)
    examples = [Example(c.query, numbers[c.id]) for c in cases if c.id in numbers]
    for id_, number in numbers.items():
        entry = bank.by_id[id_]
        examples += [Example(text, number) for text in entry.questions]
        examples += [Example(text, number, belongs=False) for text in entry.not_questions]
        if len(entry.questions) == 1 and entry.answer and answers[exact_key(entry.answer)] == 1:
            examples.append(Example(entry.answer, number, "document"))
    return list(dict.fromkeys(examples))


class FineTuning(Objective):
    """`rivals` gives, for each entry's id, the entries most easily taken for it."""

    dropout = True

    def __init__(
        self,
        name: str,
        bank: Bank,
        cases: Iterable[Case],
        rivals: Mapping[str, Collection[str]],
        run: Run,
    ) -> None:
        super().__init__()
        self.encoder = open_encoder(name, MOST_WEIGHTS).to(run.accelerator.device)
        self.examples, self.run = examples_of(bank, cases), run
        numbers = _numbers(bank)
        self.rivals = {
            number: [numbers[rival] for rival in rivals.get(id_, ()) if rival in numbers]
            for id_, number in numbers.items()
        }
        members = [example for example in self.examples if example.belongs]
        self.sizes = Counter(example.entry for example in members)
        self.twins = _twins(members)
        with run.autocast():
            self.entry_vectors = nn.Parameter(self._centroids(members))
        self._epoch, self._batches = 0, self._shuffled(0)

    def usual_steps(self) -> int:
        epochs = EPOCHS * min(1, math.sqrt(EXAMPLES_AT_FULL_EPOCHS / len(self.examples)))
        steps = max(round(epochs * len(self._batches)), min(FEWEST_STEPS, len(self.examples)))
        return math.ceil(steps / self.run.accelerator.num_processes)

    def rates(self, rate: float) -> list[tuple[Iterable[nn.Parameter], float]]:
        return [(self.encoder.parameters(), rate), ([self.entry_vectors], ENTRY_RATE)]

    def forward(self, step: int, rng: random.Random) -> tuple[str, Tensor]:
        batch = self._batch(step)
        vectors = embed(self.encoder, [e.text for e in batch], batch[0].role, TOKEN_DROP)
        entries = self._entries_against(batch, rng)
        with full_precision(self.encoder):
            cosines = cos_sim(vectors, self.entry_vectors[entries])
            return "entries", self._loss(SCALE * cosines, batch, entries)

    def save(self, folder: Path) -> None:
        save_encoder(self.encoder, folder)

    def _loss(self, logits: Tensor, batch: list[Example], entries: list[int]) -> Tensor:
        twins = [[entry in self.twins[example.entry] for entry in entries] for example in batch]
        logits = logits.masked_fill(torch.tensor(twins, device=logits.device), -math.inf)
        own = torch.tensor([entries.index(e.entry) for e in batch], device=logits.device)
        surprise = functional.cross_entropy(logits, own, reduction="none")
        rejection = -torch.log1p(-0.999 * (-surprise).exp())
        belongs = torch.tensor([example.belongs for example in batch], device=logits.device)
        # Large entries count for less than their size, or they would swallow the small ones.
        usual = self.sizes.total() / len(self.sizes)
        weights = logits.new_tensor([math.sqrt(usual / self.sizes[e.entry]) for e in batch])
        return (weights * torch.where(belongs, surprise, rejection)).sum() / weights.sum()

    def _entries_against(self, batch: list[Example], rng: random.Random) -> list[int]:
        """The batch's own entries, then their hard negatives, then any others there is room for."""
        own = [example.entry for example in batch]
        hard = [rival for entry in own for rival in self.rivals[entry]]
        others = rng.sample(range(len(self.sizes)), min(ENTRIES_A_STEP, len(self.sizes)))
        return list(dict.fromkeys([*own, *hard, *others]))[:ENTRIES_A_STEP]

    def _batch(self, step: int) -> list[Example]:
        devices = self.run.accelerator
        epoch, at = divmod(step * devices.num_processes + devices.process_index, len(self._batches))
        if epoch != self._epoch:
            self._epoch, self._batches = epoch, self._shuffled(epoch)
        return self._batches[at]

    def _shuffled(self, epoch: int) -> list[list[Example]]:
        """Batches of texts of about one length, so that little time goes on padding."""
        rng = random.Random(f"{self.run.seed} {epoch}")
        ordered = sorted(self.examples, key=lambda e: (e.role, len(e.text) * rng.uniform(1, 1.2)))
        batches = _in_batches(ordered)
        rng.shuffle(batches)
        return batches

    @torch.no_grad()
    def _centroids(self, members: list[Example]) -> Tensor:
        shape = (len(self.sizes), self.encoder.get_embedding_dimension() or 0)
        sums = torch.zeros(shape, device=self.encoder.device)
        for batch in _in_batches(sorted(members, key=lambda e: (e.role, len(e.text)))):
            vectors = embed(self.encoder, [example.text for example in batch], batch[0].role)
            entries = torch.tensor([example.entry for example in batch], device=sums.device)
            sums.index_add_(0, entries, functional.normalize(vectors))
        return functional.normalize(sums)


def _numbers(bank: Bank) -> dict[str, int]:
    enabled = (entry.id for entry in bank.entries if entry.enabled)
    return {id_: number for number, id_ in enumerate(enabled)}


def _in_batches(examples: list[Example]) -> list[list[Example]]:
    """Even batches, none of which mixes questions with answers."""
    batches = []
    for _, group in groupby(examples, lambda example: example.role):
        alike = list(group)
        size = math.ceil(len(alike) / math.ceil(len(alike) / BATCH))
        batches += [alike[start : start + size] for start in range(0, len(alike), size)]
    return batches


def _twins(members: list[Example]) -> dict[int, set[int]]:
    """Entries that share a text, as regional variants do, must not be pushed apart."""
    sharing = defaultdict(set)
    for example in members:
        sharing[exact_key(example.text)].add(example.entry)
    twins: dict[int, set[int]] = defaultdict(set)
    for entries in sharing.values():
        for entry in entries:
            twins[entry] |= entries - {entry}
    return twins
