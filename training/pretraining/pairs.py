"""Query and passage pairs made from plain text.

Chang et al. 2020, "Pre-training Tasks for Embedding-based Large-scale Retrieval".
"""

import random

from qabot.training.corpus import Corpus

Pair = tuple[str, str]

# How often the sentence stays in its passage, so that word overlap stays useful (Lee et al. 2019).
LEAVE_IN = 0.1


def inverse_cloze(corpus: Corpus, count: int, rng: random.Random) -> list[Pair]:
    """ICT: a sentence, and the rest of its passage."""
    pairs = []
    for passage in corpus.draw_passages(count, rng):
        at = rng.randrange(len(passage))
        sentence = passage[at] if rng.random() < LEAVE_IN else passage.pop(at)
        pairs.append((sentence, " ".join(passage)))
    return pairs


def body_first(corpus: Corpus, count: int, rng: random.Random) -> list[Pair]:
    """BFS: a sentence of a page's opening, and a passage from further down that page."""
    return _from_openings(corpus, "bodies", count, rng)


def wiki_link(corpus: Corpus, count: int, rng: random.Random) -> list[Pair]:
    """WLP: a sentence of a page's opening, and a passage of a page that links to it."""
    return _from_openings(corpus, "linked", count, rng)


def _from_openings(corpus: Corpus, table: str, count: int, rng: random.Random) -> list[Pair]:
    related = corpus.draw_related(table, count, rng)
    return [(rng.choice(opening), " ".join(passage)) for opening, passage in related]
