"""Reading a short message with the turn before it: "and how long does that take?"."""

import re
from dataclasses import replace

import numpy as np

from qabot.arrays import STEP
from qabot.confidence.model import CONTEXT
from qabot.engine import Engine, Match
from qabot.index.scope import Scope
from qabot.text.normalise import normalise
from qabot.text.words import STOP_WORDS, words

# In log odds. Tuned on the second turns in benchmarks/banks.
SUBJECT_LEANING = 4.0  # for an entry wholly on the last answer's subject
PRESENCE_LIFT = 3.0  # a message that leaves its subject out matches less well than its entry
# Entries this far apart, or further, are on different subjects; this near, on the same.
_UNRELATED, _RELATED = 0.25, 0.65

_MOST_WORDS, _MOST_TELLING_WORDS = 12, 4
_LEANS_BACK = re.compile(
    r"\b(?:it|its|that|this|they|them|those|these|one|else|then|either|too)\b"
    r"|^(?:and|but|so|or|what about|how about|what if)\b"
    r"|^(?:那|还|但|可是|要是|如果)|这个|那个|这样|它|呢\W*$"
)


def rank_after(engine: Engine, text: str, scope: Scope, last: int | None) -> list[Match]:
    """Rank as ever, but where the message leans on the last answer, favour that one's subject."""
    if last is None or not _leans_back(normalise(text)):
        return engine.rank(text, scope)
    look = engine.look(text, replace(scope, considered=(last,)))
    entries = look.listed.entries
    centroids = engine.index.space.centroids
    cosines = (centroids[entries] * STEP) @ (centroids[last] * STEP)
    closeness = np.interp(cosines, [_UNRELATED, _RELATED], [0, 1])
    closeness[np.isin(entries, scope.favoured)] = 1
    # Words that the bank has nowhere bring a subject of their own.
    familiar = 1 - look.evidence.context[CONTEXT.index("unseen")]
    evidence = look.evidence._replace(
        leanings=look.evidence.leanings + SUBJECT_LEANING * closeness,
        lifts=PRESENCE_LIFT * closeness * familiar**2,
    )
    return engine.matches(look._replace(evidence=evidence), scope)


def _leans_back(normalised: str) -> bool:
    said = words(normalised)
    telling = sum(word not in STOP_WORDS for word in said)
    if len(said) > _MOST_WORDS or telling > _MOST_TELLING_WORDS:
        return False
    return telling <= 2 or _LEANS_BACK.search(normalised) is not None
