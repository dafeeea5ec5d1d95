"""`qabot train`: try each stage, and keep those that help on questions they never saw."""

import shutil
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path

import torch

from qabot.bank import Bank
from qabot.bank.reading import read_bank
from qabot.bot import MAX_TEXT
from qabot.building import fitting
from qabot.building.build import build
from qabot.cases import Case
from qabot.encoder import export_folder, load_encoder
from qabot.engine import Engine
from qabot.errors import QabotError
from qabot.kept_cases import kept_cases
from qabot.settings import Settings
from qabot.source import Source
from qabot.trained import Trained, adopt
from qabot.training import fine_tuning
from qabot.training.corpus import Corpus
from qabot.training.documents import read_pages
from qabot.training.judging import FEWEST_QUESTIONS, Asked, Marks, ask, mark, splits, unseen_in
from qabot.training.loop import Objective, Schedule, fit
from qabot.training.models import open_encoder, save_encoder
from qabot.training.pretraining import tasks
from qabot.training.request import FINE_TUNING, STAGES, Request
from qabot.training.run import Curve, Run, resumable

ENOUGH_PASSAGES = 100


@dataclass(frozen=True)
class Trial:
    title: str
    encoders: tuple[str, ...]  # one, or one for each split
    marks: Marks
    kept: bool = True


@dataclass(frozen=True)
class Report:
    trials: list[Trial]  # the untrained bot first; none if the bank is too small to judge by
    curves: dict[str, Curve]
    adopted: Trained | None


def train(
    source: Source, settings: Settings, request: Request, cases: Sequence[Case] = ()
) -> Report | None:
    """The report, in the first process; None in any others."""
    bank = read_bank(source.path, settings)
    with Corpus(read_pages(bank, request.docs, settings.encoding)) as corpus:
        calibrating = kept_cases(source)
        inputs = [bank.to_json(), corpus.fingerprint, settings.encoder, request, cases, calibrating]
        with resumable(source.state / "training", inputs, request.seed) as run:
            recipe = _Recipe(bank, cases, calibrating, corpus, settings, request, run)
            trials = recipe.try_stages() if recipe.stages else []
            adopted = recipe.finish(trials, source) if trials else None
            return Report(trials, run.curves, adopted) if run.is_main else None


class _Recipe:
    def __init__(
        self,
        bank: Bank,
        cases: Sequence[Case],
        calibrating: Sequence[Case],
        corpus: Corpus,
        settings: Settings,
        request: Request,
        run: Run,
    ) -> None:
        self.bank, self.corpus, self.settings = bank, corpus, settings
        self.request, self.run = request, run
        # Every build calibrates on the kept cases, so the encoder must never see them.
        self.splits = splits(bank, cases, never_taught=calibrating)
        self.taught = unseen_in(bank, cases, calibrating)
        self.stages = self._stages()
        self.rivals: dict[str, list[str]] = {}
        self.deadline = time.monotonic() + request.seconds
        self.fits_left = sum(len(self.splits) + 1 if s == FINE_TUNING else 1 for s in self.stages)

    def try_stages(self) -> list[Trial]:
        usual = self.settings.encoder or fitting.default_encoder(self.bank)
        trials = [self._judge("untrained", [usual])]
        if self.request.encoder not in (None, usual):
            trials.append(self._judge(Path(self.request.encoder).name, [self.request.encoder]))
        best = trials[-1]
        for stage in self.stages:
            trial = self._judge(STAGES[stage], self._train(stage, best.encoders[0]))
            if self.request.stages or trial.marks.beats(best.marks):
                best = trial
            trials.append(replace(trial, kept=best is trial))
        if not self.request.stages and not best.marks.beats(trials[0].marks):
            trials[1:] = [replace(trial, kept=False) for trial in trials[1:]]
        return trials

    def finish(self, trials: list[Trial], source: Source) -> Trained | None:
        kept = [trial for trial in trials[1:] if trial.kept]
        stages = tuple(trial.title for trial in kept if trial.title in STAGES.values())
        if not kept:
            return None
        encoder = kept[-1].encoders[0]
        if len(kept[-1].encoders) > 1:
            # Each split's encoder has missed a third of the questions. This one learns them all.
            start = [trials[0], *kept][-2].encoders[0]
            whole = fine_tuning.FineTuning(start, self.bank, self.taught, self.rivals, self.run)
            encoder = self._fit(whole, "fine-tuning on the whole bank")
        return self.run.on_main(lambda: self._adopt(encoder, kept[-1].marks, stages, source))

    def _stages(self) -> list[str]:
        if sum(entry.enabled for entry in self.bank.entries) < 2:
            raise QabotError("Training needs a bank of at least two entries.")
        if self.request.stages:
            stages = sorted(self.request.stages, key=FINE_TUNING.__eq__)
            tasks.check(self.corpus, [stage for stage in stages if stage != FINE_TUNING])
            return stages
        if (spare := sum(part.answerable for part in self.splits)) < FEWEST_QUESTIONS:
            self.run.say(
                f"It takes {FEWEST_QUESTIONS} held-out questions to tell whether training helps, "
                f"and this bank can spare {spare}. Add more ways of asking to the "
                "entries, give labelled questions with --cases, or train unchecked with "
                f"--stages {FINE_TUNING}."
            )
            return []
        if (passages := self.corpus.size("cloze")) < ENOUGH_PASSAGES:
            self.run.say(
                f"No pre-training: it takes {ENOUGH_PASSAGES} passages of several sentences, and "
                f"there are {passages}. Add documents with --docs."
            )
            return [FINE_TUNING]
        return ["ict", "cross-thought", FINE_TUNING]

    def _train(self, stage: str, encoder: str) -> list[str]:
        """Pre-training sees no questions, so one model serves every split."""
        if stage != FINE_TUNING:
            # A resumed run skips the steps before this, and must draw the same new weights.
            torch.manual_seed(self.run.seed)
            return [self._fit(tasks.Pretraining(encoder, self.corpus, [stage]), STAGES[stage])]
        return [
            self._fit(
                fine_tuning.FineTuning(encoder, part.bank, part.taught, self.rivals, self.run),
                f"fine-tuning {number} of {len(self.splits)}",
            )
            for number, part in enumerate(self.splits, 1)
        ]

    def _fit(self, objective: Objective, name: str) -> str:
        seconds = self.run.on_main(lambda: max(self.deadline - time.monotonic(), 1e-3))
        schedule = Schedule.of(objective, self.request, seconds / self.fits_left)
        self.fits_left -= 1
        fit(objective, schedule, self.run, name)
        folder = self.run.folder / name
        self.run.on_main(lambda: objective.save(folder))
        return str(folder)

    def _judge(self, title: str, encoders: list[str]) -> Trial:
        """Score the bot that would be served: exported, with its Poly-encoder, and calibrated."""

        def judge() -> tuple[Marks, dict[str, list[str]]]:
            asked: list[Asked] = []
            engine: Engine | None = None
            for part, name in zip(self.splits, cycle(encoders)):
                # One encoder need not embed the same questions again for each split.
                lender = engine if len(encoders) == 1 else None
                engine = fitting.fit(
                    part.bank, load_encoder(name), self.settings, earlier=lender, held_out=()
                )
                asked += ask(engine, part.held_out, self.settings.threads)
            assert engine
            rivals = self.rivals or _mine_rivals(fitting.edit(self.bank, engine, self.settings))
            for name in encoders:
                if Path(name).is_relative_to(self.run.folder):
                    shutil.rmtree(export_folder(name), ignore_errors=True)
            return mark(engine.model, asked), rivals

        count = sum(len(part.held_out) for part in self.splits)
        self.run.say(f"Asking {count:,} held-out questions: {title}.")
        marks, self.rivals = self.run.on_main(judge)
        return Trial(title, tuple(encoders), marks)

    def _adopt(
        self, encoder: str, marks: Marks, stages: tuple[str, ...], source: Source
    ) -> Trained:
        folder = source.state / "trained" / f"{datetime.now(UTC):%Y%m%d-%H%M%S}"
        save_encoder(open_encoder(encoder), folder)
        # An export that fails must do so before any build depends on it.
        load_encoder(str(folder))
        adopt(source, trained := Trained(folder, stages, marks.tuning))
        build(source, self.settings)
        return trained


def _mine_rivals(engine: Engine) -> dict[str, list[str]]:
    """Hard negatives: the entries that the index finds for each entry's title."""
    entries, scope = engine.bank.entries, engine.scopes.of()
    return {
        entry.id: [entries[match.entry].id for match in engine.rank(entry.title[:MAX_TEXT], scope)]
        for entry in entries
    }
