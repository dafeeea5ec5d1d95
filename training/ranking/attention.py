"""A look inside IR-Transformer: where titles attend, and what attention does to their keywords."""

from collections.abc import Sequence

import numpy as np
import torch
from markupsafe import Markup
from sklearn.manifold import TSNE
from sklearn.metrics import silhouette_score

from qabot.reports import page
from qabot.reports.charts import COLOURS, Axis, Series, scatter_chart
from qabot.training.matchers.ir_transformer import IrTransformer
from qabot.training.matchers.parts.word_vectors import MOST_TOKENS
from qabot.training.ranking.examples import Example, answerable

MAPS, MAP_TOKENS = 2, 24
TOPICS, KEYWORDS = len(COLOURS), 8
LEGEND_LETTERS = 26
CELL, MARGIN = 18, 90


@torch.no_grad()
def sections(model: IrTransformer, examples: Sequence[Example]) -> list[Markup]:
    # One pair for each right reply: in a bank, many questions share one.
    queries = {example.right[0]: example.query for example in answerable(examples)}
    pairs = [(query, title) for title, query in queries.items()]
    maps = [(query, _heat_map(model, query, title)) for query, title in pairs[:MAPS]]
    how = "A row for each token of the reply: the darker, the more the last layer attends there."
    return [
        page.section("IR-Transformer's attention", page.paragraph(how), page.figures(*maps)),
        *_clusters(model, pairs[:TOPICS]),
    ]


def _pieces(model: IrTransformer, text: str) -> list[str]:
    tokens = model.words.tokens
    pieces = tokens.tokenizer.convert_ids_to_tokens(list(tokens.of(text, MOST_TOKENS)))
    return [piece.lstrip("▁Ġ") for piece in pieces]


def _heat_map(model: IrTransformer, query: str, title: str) -> Markup:
    across, down = _pieces(model, query)[:MAP_TOKENS], _pieces(model, title)[:MAP_TOKENS]
    attention = model.read([query], [title]).attention[0, : len(down), : len(across)]
    label = Markup('<text transform="translate({} {}) rotate({})" text-anchor="{}">{}</text>')
    cell = Markup('<rect x="{}" y="{}" width="{size}" height="{size}" fill="{}" opacity="{:.2f}"/>')
    parts = [
        label.format(MARGIN + CELL * n + 12, MARGIN - 5, -60, "start", it)
        for n, it in enumerate(across)
    ]
    parts += [
        label.format(MARGIN - 5, MARGIN + CELL * n + 13, 0, "end", it) for n, it in enumerate(down)
    ]
    for (row, column), share in np.ndenumerate(attention.numpy()):
        at = MARGIN + CELL * column, MARGIN + CELL * row
        parts.append(cell.format(*at, COLOURS[0], float(share), size=CELL - 1))
    return Markup(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" font-size="12" '
        'aria-label="Attention from the reply to the query" fill="currentColor">{}</svg>'
    ).format(2 * MARGIN + CELL * MAP_TOKENS, MARGIN + CELL * len(down), Markup().join(parts))


def _clusters(model: IrTransformer, pairs: Sequence[tuple[str, str]]) -> list[Markup]:
    """Each pair is a topic, and its keywords are the longest tokens of its reply."""
    queries, titles = zip(*pairs, strict=True)
    keywords = [
        (topic, place, piece)
        for topic, title in enumerate(titles)
        for piece, place in _keywords(model, title)
    ]
    if not 1 < len({topic for topic, _, _ in keywords}) < len(keywords) - 1:
        return []
    topics, places, pieces = map(np.array, zip(*keywords, strict=True))
    stages = {"Before": model.embed(titles)[0], "After": model.read(queries, titles).title_states}
    charts = []
    for stage, states in stages.items():
        vectors = states.numpy()[topics, places]
        tsne = TSNE(perplexity=min(KEYWORDS, len(vectors) - 1), metric="cosine", random_state=0)
        points = tsne.fit_transform(vectors)
        series = [
            Series(
                query if len(query) <= LEGEND_LETTERS else f"{query[: LEGEND_LETTERS - 1]}…",
                points[topics == n].tolist(),
                notes=pieces[topics == n].tolist(),
            )
            for n, query in enumerate(queries)
        ]
        apart = silhouette_score(vectors, topics, metric="cosine")
        caption = f"{stage} the attention layers (silhouette {apart:.2f})"
        charts.append((caption, scatter_chart(caption, series, Axis(""), Axis(""))))
    how = "A t-SNE of a few right replies' keywords. A silhouette of 1 would be perfect clusters."
    return [page.section("IR-Transformer's keywords", page.paragraph(how), page.figures(*charts))]


def _keywords(model: IrTransformer, title: str) -> list[tuple[str, int]]:
    tokens = model.words.tokens
    ids = list(tokens.of(title, MOST_TOKENS))
    is_plain = (tokens.is_stop_word[ids] | tokens.is_punctuation[ids]).tolist()
    places = {
        piece: place
        for place, piece in enumerate(_pieces(model, title))
        if not is_plain[place] and not piece.startswith("##")
    }
    return sorted(places.items(), key=lambda found: -len(found[0]))[:KEYWORDS]
