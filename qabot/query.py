"""Reading a text once, for every stage that follows."""

from typing import NamedTuple

import numpy as np

from qabot.encoder import Encoder, Encoding
from qabot.index.lexical import terms_of
from qabot.text.normalise import normalise
from qabot.text.sentences import without_courtesies
from qabot.text.spelling import Vocabulary
from qabot.text.synonyms import Synonyms
from qabot.text.words import words


class Query(NamedTuple):
    typed: str  # normalised, and no more
    text: str  # respelt too, and with synonyms replaced
    words: list[str]
    terms: np.ndarray
    encoding: Encoding


def read_stored(text: str, synonyms: Synonyms) -> str:
    return synonyms.apply(without_courtesies(normalise(text)))


def read_query(normalised: str, synonyms: Synonyms, known: Vocabulary, encoder: Encoder) -> Query:
    """As a stored text is read, with its slips corrected too."""
    text = synonyms.apply(known.correct(without_courtesies(normalised), encoder.knows))
    said = words(text)
    return Query(normalised, text, said, np.array(terms_of(said), np.int64), encoder.encode(text))
