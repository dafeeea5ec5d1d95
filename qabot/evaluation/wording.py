"""A run in words and table rows, shared by the terminal and the HTML report."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from qabot.evaluation.metrics import Confusion, Outcome, Scores
from qabot.evaluation.runs import Changes, Run
from qabot.terminal import counted

NO_ENTRY = "(out of scope)"
QUERY_CHARACTERS = 200


class Rows(NamedTuple):
    """A table's contents. `numbers` are the positions of its numeric columns."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    numbers: Sequence[int] = ()


MEANINGS = {
    "right": "all questions: answered right",
    "wrong": "all questions: given a wrong answer",
    "clarified": "all questions: offered choices",
    "refused": "all questions: given the fallback",
    "answered_right": "in scope: answered right",
    "answered_or_offered": "in scope: answered right, or offered",
    "out_of_scope_recall": "out of scope: not answered",
    "precision": "answers: right",
    "top1": "in scope: right entry ranked first",
    "recall_at_3": "in scope: right entry in the top 3",
    "mrr": "in scope: mean of 1 / its rank",
    "mcc": "overall: 1 is perfect, 0 is chance",
    "ece": "confidence: mean gap from accuracy",
}
_NOT_SHARES = {"mrr", "mcc", "ece"}


def figure(name: str, value: float | None, sign: str = "") -> str:
    if value is None:
        return "n/a"
    return format(value, sign + (".3f" if name in _NOT_SHARES else ".1%"))


def summary(run: Run) -> str:
    counts = f"{run.scores.in_scope:,} in scope and {run.scores.out_of_scope:,} out of scope"
    if run.cases_file is None:
        asked = (
            f"Cross-validated on the bank's own questions: {counts}. Each was asked with itself "
            "hidden, or with its whole entry hidden to stand for an out-of-scope question."
        )
    else:
        asked = f"{counted(run.scores.cases, 'question')} from {run.cases_file}: {counts}."
    return f"{asked} Threshold {run.threshold:.2f}, encoder {run.encoder}."


def score_rows(scores: Scores, changes: Changes | None) -> Rows:
    earlier = changes.earlier if changes else None

    def compared(name: str) -> list[str]:
        if earlier is None:
            return []
        now, before = getattr(scores, name), getattr(earlier, name)
        moved = now is not None and before is not None and abs(now - before) >= 0.0005
        return [figure(name, before), figure(name, now - before, "+") if moved else ""]

    headings = ["Score", *(["Now", "Before", "Change"] if earlier else ["Value"]), "Meaning"]
    rows = [
        [name, figure(name, getattr(scores, name)), *compared(name), meaning]
        for name, meaning in MEANINGS.items()
    ]
    return Rows(headings, rows, range(1, len(headings) - 1))


def confusion_rows(confusions: Iterable[Confusion]) -> Rows:
    rows = [
        [one.expected or NO_ENTRY, one.got, len(one.queries), _brief(one.queries[0])]
        for one in confusions
    ]
    return Rows(["Meant", "Taken for", "Times", "For example"], rows, [2])


def failure_rows(outcomes: Iterable[Outcome]) -> Rows:
    rows = [
        [_brief(o.query), o.expected or NO_ENTRY, _happened(o), f"{o.confidence:.2f}"]
        for o in outcomes
    ]
    return Rows(["Question", "Meant", "What happened", "Confidence"], rows, [3])


def change_rows(pairs: Iterable[tuple[Outcome, Outcome]]) -> Rows:
    rows = [
        [_brief(now.query), now.expected or NO_ENTRY, _happened(before), _happened(now)]
        for before, now in pairs
    ]
    return Rows(["Question", "Meant", "Before", "Now"], rows)


def changes_summary(changes: Changes) -> str:
    said = f"Against the saved run: {len(changes.better):,} better, {len(changes.worse):,} worse."
    if changes.added or changes.removed:
        said += (
            f" The questions differ ({changes.added:,} added, {changes.removed:,} removed),"
            " so the scores are not like for like."
        )
    return said


def _happened(outcome: Outcome) -> str:
    if outcome.kind == "answer":
        return f"answered {outcome.answered}"
    return f"offered {', '.join(outcome.offered)}" if outcome.kind == "clarify" else "fell back"


def _brief(query: str) -> str:
    query = " ".join(query.split())
    return query if len(query) <= QUERY_CHARACTERS else query[:QUERY_CHARACTERS] + "…"
