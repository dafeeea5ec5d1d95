"""A run's loss curves, as a page to open in a browser."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean

from qabot.reports.charts import Axis, Series, line_chart
from qabot.reports.page import figures, page, section
from qabot.training.run import Curve

POINTS = 50


def write_curves(file: Path, title: str, curves: Mapping[str, Curve], *above: str) -> None:
    charts = [
        (name, line_chart(name, list(_series(curve)), Axis("Step", 0), Axis("Loss", 0)))
        for name, curve in curves.items()
    ]
    file.write_text(page(title, *above, section("Loss", figures(*charts))), encoding="utf-8")


def _series(curve: Curve) -> Iterator[Series]:
    """One line for each task, of means over runs of steps."""
    for task in dict.fromkeys(task for _, task, _ in curve):
        losses = [(step, loss) for step, own, loss in curve if own == task]
        size = math.ceil(len(losses) / POINTS)
        runs = (losses[start : start + size] for start in range(0, len(losses), size))
        yield Series(task, [(run[-1][0], fmean(loss for _, loss in run)) for run in runs])
