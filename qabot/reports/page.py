"""The parts of a one-file HTML report. A plain string is text; only `Markup` is HTML."""

from collections.abc import Collection, Iterable, Sequence
from importlib.resources import files

from markupsafe import Markup

PAGE_START = '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<!-- A qabot report. -->\n'


def page(title: str, *parts: str) -> str:
    """A whole document, which loads nothing and runs nothing."""
    style = Markup(files("qabot.reports").joinpath("page.css").read_text(encoding="utf-8"))
    return Markup(
        PAGE_START + '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>{0}</title>\n<style>\n{1}</style>\n<main>\n<h1>{0}</h1>\n{2}\n</main>\n</html>\n"
    ).format(title, style, _join(parts))


def section(heading: str, *parts: str) -> Markup:
    return Markup("<section><h2>{}</h2>\n{}</section>").format(heading, _join(parts))


def paragraph(text: str) -> Markup:
    return Markup("<p>{}</p>").format(text)


def tiles(numbers: Iterable[tuple[str, str]]) -> Markup:
    """Headline numbers, from (label, value) pairs."""
    tile = Markup("<div><dt>{}</dt><dd>{}</dd></div>")
    return Markup('<dl class="tiles">{}</dl>').format(_join(tile.format(*n) for n in numbers))


def figures(*charts: tuple[str, Markup]) -> Markup:
    """Charts side by side, from (caption, chart) pairs."""
    figure = Markup("<figure><figcaption>{}</figcaption>{}</figure>")
    return Markup('<div class="figures">{}</div>').format(_join(figure.format(*c) for c in charts))


def table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], numbers: Collection[int] = ()
) -> Markup:
    """`numbers` are the positions of the columns to align on the right."""

    def row(tag: str, cells: Sequence[object]) -> Markup:
        align = {column: Markup(' class="number"') for column in numbers}
        cell = Markup("<{0}{1}>{2}</{0}>")
        inner = (cell.format(tag, align.get(n, ""), value) for n, value in enumerate(cells))
        return Markup("<tr>{}</tr>").format(Markup().join(inner))

    return Markup(
        '<div class="table"><table><thead>{}</thead><tbody>\n{}\n</tbody></table></div>'
    ).format(row("th", headings), _join(row("td", cells) for cells in rows))


def _join(parts: Iterable[str]) -> Markup:
    return Markup("\n").join(parts)
