"""Reading a short message with the turn before it: "and how long does that take?"."""

import re
from dataclasses import replace

import numpy as np

from qabot.arrays import STEP
from qabot.confidence.model import CONTEXT, softmax
from qabot.engine import Engine, Match
from qabot.index.scope import Scope
from qabot.query import Query
from qabot.text.words import STOP_WORDS, words

# In log odds. Tuned on the second turns in benchmarks/banks.
SUBJECT_LEANING = 5.5  # for an entry wholly on the last answer's subject
PRESENCE_LIFT = 3.5  # a message that leaves its subject out matches less well than its entry
LISTED_CLOSENESS = 0.35  # the least, for an entry that the last one lists as a follow-up
# Entries this far apart, or further, are on different subjects; this near, on the same.
_UNRELATED, _RELATED = 0.3, 0.75
_NEAR_ENOUGH = 0.25  # the closeness that earns the whole lift

_MOST_WORDS, _MOST_TELLING_WORDS = 12, 4
_LEANS_BACK = re.compile(
    r"\b(?:it|its|that|this|they|them|those|these|one|else|then|either|too)\b"
    r"|^(?:and|but|so|or|what about|how about|what if)\b"
    r"|^(?:那|还|但|可是|要是|如果)|这个|那个|这样|它|呢\W*$"
)


def rank_after(engine: Engine, query: Query, scope: Scope, last: int | None) -> list[Match]:
    """Rank as ever, but where the message leans on the last answer, favour that one's subject."""
    if last is None or not _leans_back(query.typed):
        return engine.rank(query, scope)
    look = engine.look(query, replace(scope, considered=(last,)))
    entries = look.listed.entries
    centroids = engine.index.space.centroids
    cosines = (centroids[entries] * STEP) @ (centroids[last] * STEP)
    closeness = np.interp(cosines, [_UNRELATED, _RELATED], [0, 1])
    closeness = np.maximum(closeness, LISTED_CLOSENESS * np.isin(entries, scope.favoured))
    # Words that are nearer to a decoy, or that the bank has nowhere, bring a subject of their own.
    if not STOP_WORDS.issuperset(query.words):
        closeness *= softmax(engine.model.scores(look.evidence)) @ scope.visible[entries]
    familiar = 1 - look.evidence.context[CONTEXT.index("unseen")]
    evidence = look.evidence._replace(
        pulls=SUBJECT_LEANING * closeness,
        lifts=PRESENCE_LIFT * np.minimum(closeness / _NEAR_ENOUGH, 1) * familiar**2,
    )
    return engine.matches(look._replace(evidence=evidence), scope)


def _leans_back(normalised: str) -> bool:
    said = words(normalised)
    telling = sum(word not in STOP_WORDS for word in said)
    if len(said) > _MOST_WORDS or telling > _MOST_TELLING_WORDS:
        return False
    return telling <= 2 or _LEANS_BACK.search(normalised) is not None
