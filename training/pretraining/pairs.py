"""Query and passage pairs made from plain text.

Chang et al. 2020, "Pre-training Tasks for Embedding-based Large-scale Retrieval".
"""

import random
import re

from qabot.text.normalise import HAN
from qabot.training.corpus import Corpus, Passage

Pair = tuple[str, str]

# Chosen on a quarter of the English XQuAD pages, which the benchmark leaves out of its scores.
# Questions are shorter than sentences and share words with their answers, so a query is only part
# of its sentence, and the sentence often stays in its passage.
QUERY_WORDS = 10
LEAVE_IN = 0.5
PASSAGE_SENTENCES = 3

_WORD = re.compile(rf"(?:[{HAN}]{{1,2}}|[^\s{HAN}]+)\s*")


def inverse_cloze(
    corpus: Corpus, count: int, rng: random.Random, sentences: int = PASSAGE_SENTENCES
) -> list[Pair]:
    """ICT: a sentence, and the sentences around it."""
    pairs = []
    for passage in corpus.draw_passages(count, rng):
        sentence = passage.pop(rng.randrange(len(passage)))
        stays = rng.random() < LEAVE_IN
        around = _some(passage, sentences - stays, rng)
        if stays:
            around.insert(rng.randint(0, len(around)), sentence)
        pairs.append((_query(sentence, rng), " ".join(around)))
    return pairs


def body_first(corpus: Corpus, count: int, rng: random.Random) -> list[Pair]:
    """BFS: a sentence of a page's opening, and a passage from further down that page."""
    return _from_openings(corpus, "bodies", count, rng)


def wiki_link(corpus: Corpus, count: int, rng: random.Random) -> list[Pair]:
    """WLP: a sentence of a page's opening, and a passage of a page that links to it."""
    return _from_openings(corpus, "linked", count, rng)


def _from_openings(corpus: Corpus, table: str, count: int, rng: random.Random) -> list[Pair]:
    return [
        (
            _query(rng.choice(opening), rng),
            " ".join(_some(passage, PASSAGE_SENTENCES, rng)),
        )
        for opening, passage in corpus.draw_related(table, count, rng)
    ]


def _query(sentence: str, rng: random.Random) -> str:
    words = _WORD.findall(sentence)
    start = rng.randint(0, max(len(words) - QUERY_WORDS, 0))
    return "".join(words[start : start + QUERY_WORDS]).strip()


def _some(passage: Passage, count: int, rng: random.Random) -> Passage:
    """In their order, but not always neighbours: that bounds the cost and varies the pairs."""
    return [passage[at] for at in sorted(rng.sample(range(len(passage)), min(count, len(passage))))]
