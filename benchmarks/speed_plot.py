"""The README's picture of `benchmarks.speed`."""

from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

PANELS = {
    "p50": ("Median time to answer, ms", "{:.1f}"),
    "start": ("Process start to reply, s", "{:.1f}"),
    "top1": ("Right entry first", "{:.1%}"),
}


def plot(rows: list[dict[str, Any]], file: Path) -> None:
    rows = sorted(rows, key=lambda row: -row["p50"])
    names = [row["name"] for row in rows]
    colours = ["#1f6feb" if name == "qabot" else "#afb8c1" for name in names]
    figure = Figure((9, 2.3), layout="constrained")
    panels = figure.subplots(1, len(PANELS), sharey=True)
    for axes, (key, (title, form)) in zip(panels, PANELS.items(), strict=True):
        bars = axes.barh(names, [row[key] for row in rows], color=colours)
        axes.bar_label(bars, fmt=form.format, padding=3)
        axes.set_title(title, loc="left", fontsize=10)
        axes.set_xticks([])
        axes.tick_params(length=0)
        axes.margins(x=0.2)
        axes.spines[:].set_visible(False)
    figure.savefig(file, dpi=130)
