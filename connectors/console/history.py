"""Saving a change, and taking it back. One change at a time, across threads and workers."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from xxhash import xxh3_64_hexdigest

from qabot.bank.editing import Conflict, Rewrite, save
from qabot.cases import Case
from qabot.folders import locked, read_record, write_record
from qabot.gaps.messages import mark_of
from qabot.gaps.settled import keep_settled, settled_marks
from qabot.kept_cases import drop_cases, keep_cases, kept_cases
from qabot.source import Source

FORMAT = 1
STEPS_KEPT = 30


@dataclass(frozen=True)
class Change:
    """`action` names what was done, in the console's words, and `subject` what it was done to."""

    action: str
    subject: str = ""
    rewrites: Sequence[Rewrite] = ()
    settled: Sequence[str] = ()  # messages
    cases: Sequence[Case] = ()


@dataclass(frozen=True)
class Step:
    """What it takes to undo a change. It has the marks of customers' messages, not their words."""

    id: str
    action: str
    subject: str
    files: dict[str, str]  # each file's checksum after the change
    settled: list[str]
    new_cases: list[str]
    old_labels: dict[str, str | None]


class History:
    def __init__(self, source: Source) -> None:
        self._source, self._folder = source, source.state / "history"

    def latest(self) -> Step | None:
        return next(reversed(self._steps()), None)

    def make(self, plan: Callable[[], Change]) -> None:
        """Plan a change from the files as they are, and save it before anyone else can."""
        with locked(self._folder):
            change, settled = plan(), settled_marks(self._source)
            labels = {mark_of(case.query): case.id for case in kept_cases(self._source)}
            marks = [mark_of(case.query) for case in change.cases]
            step = Step(
                str(time.time_ns()),
                change.action,
                change.subject,
                {str(one.file): xxh3_64_hexdigest(one.after or b"") for one in change.rewrites},
                sorted(set(map(mark_of, change.settled)) - settled),
                [mark for mark in marks if mark not in labels],
                {mark: labels[mark] for mark in marks if mark in labels},
            )
            if not (step.files or step.settled or marks):
                return
            for number, rewrite in enumerate(change.rewrites):
                if rewrite.before is not None:
                    self._copy(step, number).write_bytes(rewrite.before)
            save(change.rewrites)
            self._keep([*self._steps(), step][-STEPS_KEPT:])
            keep_settled(self._source, settled.union(step.settled))
            if change.cases:
                keep_cases(self._source, change.cases)

    def undo(self, step_id: str) -> None:
        """Only the latest change, and only while its files are as it left them."""
        with locked(self._folder):
            step = self.latest()
            if step is None or step.id != step_id:
                raise Conflict
            save([self._reverse(step, number, file) for number, file in enumerate(step.files)])
            self._keep(self._steps()[:-1])
            keep_settled(self._source, settled_marks(self._source).difference(step.settled))
            kept = {mark_of(case.query): case.query for case in kept_cases(self._source)}
            drop_cases(self._source, [kept[mark] for mark in step.new_cases if mark in kept])
            if old := [Case(kept[m], id_) for m, id_ in step.old_labels.items() if m in kept]:
                keep_cases(self._source, old)

    def _reverse(self, step: Step, number: int, file: str) -> Rewrite:
        now = Path(file).read_bytes() if Path(file).exists() else b""
        if xxh3_64_hexdigest(now) != step.files[file]:
            raise Conflict
        copy = self._copy(step, number)
        return Rewrite(Path(file), now, copy.read_bytes() if copy.exists() else None)

    def _copy(self, step: Step, number: int) -> Path:
        return self._folder / f"{step.id}.{number}.before"

    def _steps(self) -> list[Step]:
        return [
            Step(**one) for one in read_record(self._folder / "steps.json", FORMAT).get("steps", ())
        ]

    def _keep(self, steps: list[Step]) -> None:
        write_record(self._folder / "steps.json", FORMAT, {"steps": list(map(asdict, steps))})
        wanted = {step.id for step in steps}
        for copy in self._folder.glob("*.before"):
            if copy.name.partition(".")[0] not in wanted:
                copy.unlink()
