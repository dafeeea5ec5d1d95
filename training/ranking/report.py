"""The comparison as a table, and as a page of charts."""

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from qabot.reports import page
from qabot.reports.charts import Axis, Series, line_chart, scatter_chart
from qabot.training.matchers import Matcher
from qabot.training.ranking.examples import Example
from qabot.training.ranking.trials import TIMED_REPLIES, Trial


def results(trials: Sequence[Trial]) -> tuple[list[str], list[list[str]]]:
    """Headings and rows."""
    headings = ["Matcher", "MAP", "MRR", f"NDCG@{trials[0].k}", "Top-1", "Latency", "Training"]
    rows = []
    for trial in trials:
        found = trial.metrics
        shares = [f"{share:.3f}" for share in (found.map, found.mrr, found.ndcg, found.top1)]
        times = [f"{trial.latency_ms:.1f} ms", f"{trial.train_seconds:.1f} s"]
        rows.append([trial.matcher, *shares, *times])
    return headings, rows


def basis(trials: Sequence[Trial]) -> str:
    return (
        f"On {trials[0].questions:,} held-out questions. "
        f"Latency is for one query and {TIMED_REPLIES} replies."
    )


def insights(matcher: Matcher, examples: Sequence[Example]) -> list[Markup]:
    """Sections on what a trained matcher does inside, for those that can show it."""
    if matcher.name != "ir-transformer":
        return []
    from qabot.training.ranking.attention import sections

    return sections(matcher, examples)  # type: ignore[arg-type]


def report(subject: str, trials: Sequence[Trial], more: Sequence[Markup]) -> str:
    headings, rows = results(trials)
    points = [(trial.latency_ms, trial.metrics.map) for trial in trials]
    plotted = Series("matchers", points, notes=[trial.matcher for trial in trials])
    title = "Accuracy against latency"
    chart = scatter_chart(
        title, [plotted], Axis("Latency (ms)", log=True), Axis("MAP", format=".2f")
    )
    curves = [(trial.matcher, _curves(trial)) for trial in trials if trial.curve]
    return page.page(
        f"Matchers on {subject}",
        page.paragraph(basis(trials)),
        page.table(headings, rows, numbers=range(1, len(headings))),
        page.section(title, page.figures(("The best are up and to the left", chart))),
        page.section("Learning curves", page.figures(*curves)) if curves else "",
        *more,
    )


def _curves(trial: Trial) -> Markup:
    """A line for each player: under IRGAN, the discriminator and the generator."""
    series = [
        Series(player, [(check.seconds, check.dcg) for check in checks], dots=True)
        for player, checks in groupby(trial.curve, lambda check: check.player)
    ]
    return line_chart(trial.matcher, series, Axis("Seconds of training"), Axis("DCG@5 on dev"))
