"""`qabot train`: try each stage on part of the bank, and keep those that help on the rest."""

import shutil
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from qabot.bank import Bank
from qabot.bank.reading import read_bank
from qabot.bot import MAX_TEXT, Bot
from qabot.building.build import build
from qabot.building.fitting import default_encoder
from qabot.cases import Case
from qabot.encoder import export_folder, load_encoder
from qabot.errors import QabotError
from qabot.kept_cases import kept_cases
from qabot.settings import Settings
from qabot.source import Source
from qabot.trained import Trained, adopt
from qabot.training import fine_tuning
from qabot.training.corpus import Corpus
from qabot.training.documents import read_pages
from qabot.training.judging import FEWEST_QUESTIONS, Marks, mark, split, unseen_in
from qabot.training.loop import Objective, Schedule, fit
from qabot.training.models import open_encoder, save_encoder
from qabot.training.pretraining import tasks
from qabot.training.request import FINE_TUNING, STAGES, Request
from qabot.training.run import Curve, Run, resumable

ENOUGH_PASSAGES = 100


@dataclass(frozen=True)
class Trial:
    title: str
    encoder: str
    marks: Marks
    kept: bool = True


@dataclass(frozen=True)
class Report:
    trials: list[Trial]  # the untrained bot first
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
            trials = recipe.try_stages()
            adopted = recipe.finish(trials, source)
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
        self.cases = unseen_in(bank, cases, calibrating)
        self.split = split(bank, cases, calibrating)
        self.stages = self._stages()
        self.rivals: dict[str, list[str]] = {}
        self.deadline = time.monotonic() + request.seconds
        self.fits_left = len(self.stages) + (FINE_TUNING in self.stages)

    def try_stages(self) -> list[Trial]:
        usual = self.settings.encoder or default_encoder(self.bank)
        trials = [self._judge("untrained", usual)]
        if self.request.encoder not in (None, usual):
            trials.append(self._judge(Path(self.request.encoder).name, self.request.encoder))
        best = trials[-1]
        for stage in self.stages:
            title, objective = STAGES[stage], self._objective(stage, best.encoder)
            trial = self._judge(title, str(self._fit(objective, title)))
            if self.request.stages or trial.marks.beats(best.marks):
                best = trial
            trials.append(replace(trial, kept=best is trial))
        if not self.request.stages and not best.marks.beats(trials[0].marks):
            trials[1:] = [replace(trial, kept=False) for trial in trials[1:]]
        return trials

    def finish(self, trials: list[Trial], source: Source) -> Trained | None:
        """Adopt what was kept, with its fine-tuning done again on every question."""
        *earlier, best = (trial for trial in trials if trial.kept)
        if not earlier:
            return None
        encoder = best.encoder
        if best.title == STAGES[FINE_TUNING]:
            whole = fine_tuning.FineTuning(
                earlier[-1].encoder, self.bank, self.cases, self.rivals, self.run
            )
            encoder = str(self._fit(whole, "fine-tuning on everything"))
        stages = tuple(t.title for t in (*earlier, best) if t.title in STAGES.values())
        return self.run.on_main(lambda: self._adopt(encoder, stages, best.marks, source))

    def _stages(self) -> list[str]:
        if sum(entry.enabled for entry in self.bank.entries) < 2:
            raise QabotError("Training needs a bank of at least two entries.")
        if self.request.stages:
            stages = sorted(self.request.stages, key=FINE_TUNING.__eq__)
            tasks.check(self.corpus, [stage for stage in stages if stage != FINE_TUNING])
            return stages
        if self.split.answerable < FEWEST_QUESTIONS:
            raise QabotError(
                f"Only {self.split.answerable} questions can be held out, and it takes "
                f"{FEWEST_QUESTIONS} to tell whether training helps. Nothing was changed. Add "
                "more ways of asking to the entries, give labelled questions with --cases, or "
                f"train unchecked with --stages {FINE_TUNING}."
            )
        if (passages := self.corpus.size("cloze")) < ENOUGH_PASSAGES:
            self.run.say(
                f"No pre-training: it takes {ENOUGH_PASSAGES} passages of several sentences, and "
                f"there are {passages}. Add documents with --docs."
            )
            return [FINE_TUNING]
        return ["ict", "cross-thought", FINE_TUNING]

    def _objective(self, stage: str, encoder: str) -> Objective:
        if stage != FINE_TUNING:
            return tasks.Pretraining(encoder, self.corpus, [stage])
        part = self.split
        return fine_tuning.FineTuning(encoder, part.bank, part.taught, self.rivals, self.run)

    def _fit(self, objective: Objective, name: str) -> Path:
        seconds = self.run.on_main(lambda: max(self.deadline - time.monotonic(), 1e-3))
        schedule = Schedule.of(objective, self.request, seconds / self.fits_left)
        self.fits_left -= 1
        fit(objective, schedule, self.run, name)
        folder = self.run.folder / name
        self.run.on_main(lambda: objective.save(folder))
        return folder

    def _judge(self, title: str, encoder: str) -> Trial:
        """Score the bot that would be served: exported, with its Poly-encoder, and calibrated."""

        def judge() -> tuple[Marks, dict[str, list[str]]]:
            settings = self.settings.model_copy(update={"encoder": encoder})
            bot = Bot.from_bank(self.split.bank, settings, held_out=self.split.held_out)
            result = mark(bot, self.split.held_out), self.rivals or self._mine_rivals(bot)
            if Path(encoder).is_relative_to(self.run.folder):
                shutil.rmtree(export_folder(encoder), ignore_errors=True)
            return result

        self.run.say(f"Asking {len(self.split.held_out):,} held-out questions: {title}.")
        marks, self.rivals = self.run.on_main(judge)
        return Trial(title, encoder, marks)

    def _mine_rivals(self, bot: Bot) -> dict[str, list[str]]:
        """Hard negatives: the entries that the index finds for each entry's title."""
        replies = bot.ask_many(entry.title[:MAX_TEXT] for entry in self.bank.entries)
        return {
            entry.id: [candidate.id for candidate in reply.candidates]
            for entry, reply in zip(self.bank.entries, replies, strict=True)
        }

    def _adopt(
        self, encoder: str, stages: tuple[str, ...], marks: Marks, source: Source
    ) -> Trained:
        folder = source.state / "trained" / f"{datetime.now(UTC):%Y%m%d-%H%M%S}"
        folder.parent.mkdir(exist_ok=True)
        if stages:
            Path(encoder).rename(folder)
        else:
            save_encoder(open_encoder(encoder), folder)
        # An export that fails must do so before any build depends on it.
        load_encoder(str(folder))
        adopt(source, trained := Trained(folder, stages, marks.tuning))
        build(source, self.settings)
        return trained
