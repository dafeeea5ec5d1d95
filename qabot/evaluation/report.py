"""A run as one HTML file."""

from markupsafe import Markup

from qabot.evaluation import metrics, wording
from qabot.evaluation.runs import Changes, Run, failures
from qabot.reports.charts import Axis, Series, line_chart
from qabot.reports.page import figures, page, paragraph, section, table, tiles
from qabot.terminal import counted

CONFUSIONS_SHOWN = 20
ROWS_SHOWN = 1000
_HEADLINES = {
    "answered_right": "of in-scope questions answered right",
    "wrong": "of all questions given a wrong answer",
    "clarified": "of all questions offered choices",
    "out_of_scope_recall": "of out-of-scope questions not answered",
    "ece": "calibration error",
}


def report(run: Run, changes: Changes | None = None) -> str:
    scores = run.scores
    headlines = [(label, wording.figure(n, getattr(scores, n))) for n, label in _HEADLINES.items()]
    confusions = metrics.confusions(run.outcomes)
    return page(
        f"Evaluation of {run.bank}",
        paragraph(wording.summary(run)),
        tiles(headlines),
        section("Confidence", figures(_trade_off(run), _reliability(run))),
        section("Scores", table(*wording.score_rows(scores, changes))),
        _changes(changes) if changes else "",
        section("Worst confusions", _first(CONFUSIONS_SHOWN, wording.confusion_rows(confusions))),
        section("Failures, worst first", _first(ROWS_SHOWN, wording.failure_rows(failures(run)))),
    )


def _trade_off(run: Run) -> tuple[str, Markup]:
    curve = metrics.precision_coverage(*metrics.confidences(run.outcomes))
    series = [Series("each threshold", [(point.coverage, point.precision) for point in curve])]
    if run.scores.precision is not None:
        answered = sum(outcome.kind == "answer" for outcome in run.outcomes) / run.scores.cases
        name = f"now, at threshold {run.threshold:.2f}"
        series.append(Series(name, [(answered, run.scores.precision)]))
    title = "Precision and coverage: what a higher threshold buys"
    coverage = Axis("questions answered", 0, 1, ".0%")
    return title, line_chart(title, series, coverage, Axis("answers right", None, 1, ".0%"))


def _reliability(run: Run) -> tuple[str, Markup]:
    bins = metrics.reliability(*metrics.confidences(run.outcomes))
    series = [
        Series(
            "this bot",
            [(one.confidence, one.accuracy) for one in bins],
            dots=True,
            notes=[f"{counted(one.cases, 'question')}, {one.accuracy:.0%} right" for one in bins],
        ),
        Series("a true probability", [(0, 0), (1, 1)], guide=True),
    ]
    title = "Reliability: whether confidence means what it says"
    axes = Axis("confidence", 0, 1, ".0%"), Axis("first candidate right", 0, 1, ".0%")
    return title, line_chart(title, series, *axes)


def _changes(changes: Changes) -> Markup:
    return Markup("\n").join(
        [
            section("What changed", paragraph(wording.changes_summary(changes))),
            section("Worse", _first(ROWS_SHOWN, wording.change_rows(changes.worse))),
            section("Better", _first(ROWS_SHOWN, wording.change_rows(changes.better))),
        ]
    )


def _first(count: int, contents: wording.Rows) -> Markup:
    if not contents.rows:
        return paragraph("None.")
    shown = table(contents.headings, contents.rows[:count], contents.numbers)
    more = len(contents.rows) - count
    return shown + paragraph(f"{more:,} more are in the output of --json.") if more > 0 else shown
