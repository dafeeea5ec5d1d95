"""From a message to ranked entries, each with the probability that it is the right one."""

import re
from collections.abc import Sequence
from functools import partial
from math import log
from typing import NamedTuple

import numpy as np

from qabot.arrays import cosines_to, multiply_on_one_thread
from qabot.bank import Bank
from qabot.confidence.claims import claims_of
from qabot.confidence.doubts import Doubt, Doubts
from qabot.confidence.model import Evidence, Model, Tuning
from qabot.encoder import Encoder
from qabot.index.index import Index
from qabot.index.rows import KINDS, NOT_QUESTION, QUESTION, key_of
from qabot.index.scope import Scope, Scopes
from qabot.query import Query, read_query, read_stored
from qabot.ranking.measures import SIGNALS, PolyEncoder, measure
from qabot.ranking.shortlist import Shortlist, shortlist
from qabot.ranking.signal import Signal
from qabot.text.normalise import has_han, normalise
from qabot.text.sentences import asking_part
from qabot.text.synonyms import Synonyms

# In log odds. Tuned on the example banks' second turns and the small dev banks.
FOLLOW_UP_LEANING = 1.0
DOUBT_LEANING = -2.0
# Entries further than this behind the best are not worth doubting.
_CONTENDING = 3.0
# A long message that the first look leaves in doubt gets a second, at just the part that asks.
RAMBLING_TOKENS = 20
IN_DOUBT = 0.5
SECOND_LOOK_FACTOR = 0.8
_MOST_EXACT = 5
# A key held down, or the number of a choice that is no longer on offer.
_NOISE = re.compile(r"(\D)\1\1+|\d\d?")
_NEAREST = SIGNALS.index("nearest")
_WORST_TOKENS = SIGNALS.index("unmatched"), SIGNALS.index("unasked")


class Look(NamedTuple):
    """One pass through the pipeline."""

    query: Query
    listed: Shortlist
    evidence: Evidence
    doubts: dict[int, Doubt]  # by place on the shortlist
    exact: list[int]  # entries that have the message as a question


class Match(NamedTuple):
    entry: int  # its place in the bank
    confidence: float
    look: Look


class Engine:
    def __init__(
        self,
        bank: Bank,
        encoder: Encoder,
        index: Index,
        poly: PolyEncoder,
        tuning: Tuning,
        plug_ins: Sequence[Signal] = (),
    ) -> None:
        multiply_on_one_thread()
        self.bank, self.encoder, self.index, self.poly = bank, encoder, index, poly
        self.plug_ins = tuple(plug_ins)
        self.model = Model(tuning, (*SIGNALS, *(plug_in.name for plug_in in plug_ins)))
        self.scopes = Scopes(bank, index.rows.entry_count)
        self._synonyms = Synonyms(bank.synonyms)
        self._doubts = Doubts(bank, partial(read_stored, synonyms=self._synonyms), index.lexicon)
        sizes = np.diff(index.rows.bounds)[QUESTION::KINDS][: len(bank.entries)]
        self._depth = min(float(np.log10(sizes[sizes > 0]).mean()), 1.0)

    def tuned(self, tuning: Tuning) -> "Engine":
        return Engine(self.bank, self.encoder, self.index, self.poly, tuning, self.plug_ins)

    def read(self, text: str) -> Query:
        return read_query(normalise(text), self._synonyms, self.index.vocabulary, self.encoder)

    def rank(self, message: str | Query, scope: Scope) -> list[Match]:
        """The visible entries that come into question, the likeliest first."""
        look = self.look(message, scope)
        matches = self.matches(look, scope)
        is_long = len(look.query.encoding.ids) >= RAMBLING_TOKENS
        if not (matches and is_long and matches[0].confidence < IN_DOUBT) or look.exact:
            return matches
        part = None if look.doubts else asking_part(look.query.text)
        second = self.matches(self.look(part, scope), scope) if part else []
        second = [m._replace(confidence=SECOND_LOOK_FACTOR * m.confidence) for m in second]
        return second if second and second[0].confidence > matches[0].confidence else matches

    def look(self, message: str | Query, scope: Scope) -> Look:
        query = self.read(message) if isinstance(message, str) else message
        exact_rows, exact = self._exact(query.typed, scope)
        recalled = self.index.recall(query, scope, exact_rows)
        listed = shortlist(
            self.bank, self.index, recalled, scope, [*exact, *scope.favoured, *scope.considered]
        )
        signals = measure(query, listed, self.index, self.poly, self.plug_ins)
        leanings = [FOLLOW_UP_LEANING * (entry in scope.favoured) for entry in listed.entries]
        evidence = Evidence(signals, np.array(leanings, np.float32), self._context(query, listed))
        doubts = self._doubt(query, listed, evidence)
        for place in doubts:
            evidence.leanings[place] += DOUBT_LEANING
        return Look(query, listed, evidence, doubts, exact)

    def matches(self, look: Look, scope: Scope) -> list[Match]:
        entries = look.listed.entries
        chances = self.model.probabilities(look.evidence).tolist()
        order = sorted(range(len(entries)), key=chances.__getitem__, reverse=True)
        for place, doubt in look.doubts.items():
            chances[place] *= doubt.factor
        if look.exact:
            meant = [entry for entry in look.exact if scope.visible[entry]]
            meant = [entry for entry in meant if entry in scope.favoured] or meant
            chances = [1 / len(meant) if entry in meant else 0.0 for entry in entries]
        elif not self._is_readable(look.query):
            chances = [0.0] * len(entries)
        order.sort(key=chances.__getitem__, reverse=True)
        return [Match(entries[p], chances[p], look) for p in order if scope.visible[entries[p]]]

    def _exact(self, normalised: str, scope: Scope) -> tuple[list[int], list[int]]:
        """The rows, and the entries or `out_of_scope` decoys, that have this very question."""
        rows = self.index.rows
        owners = {row: rows.entries.item(row) for row in rows.exactly(key_of(normalised))}
        meant = [
            row
            for row, entry in owners.items()
            if scope.visible[entry] or entry >= len(self.bank.entries)
        ]
        meant.sort(key=lambda row: owners[row] not in scope.favoured)
        return meant[:_MOST_EXACT], [owners[row] for row in meant[:_MOST_EXACT]]

    def _context(self, query: Query, listed: Shortlist) -> np.ndarray:
        is_han = has_han(query.text)
        weights = listed.recalled.wording.weights
        han_share = self.index.rows.han_share.item(listed.entries[0])
        context = [
            is_han,
            self._depth,
            self.encoder.is_multilingual,
            1 - han_share if is_han else han_share,
            log(len(query.encoding.ids)),
            1 - float(weights.dot(weights)),
            self.index.space.crowding,
            log(min(len(self.bank.entries), 200)),
        ]
        return np.array(context, np.float32)

    def _doubt(self, query: Query, listed: Shortlist, evidence: Evidence) -> dict[int, Doubt]:
        scores = self.model.scores(evidence).tolist()
        least = max(scores) - _CONTENDING
        claims, doubts = claims_of(query.text, query.words), {}
        for place, entry in enumerate(listed.entries):
            look_alike = self._look_alike(query, entry, evidence.signals.item(place, _NEAREST))
            if scores[place] > least or look_alike > 0:
                mismatch = min(evidence.signals.item(place, worst) for worst in _WORST_TOKENS)
                if doubt := self._doubts.about(query, claims, entry, look_alike, mismatch):
                    doubts[place] = doubt
        return doubts

    def _look_alike(self, query: Query, entry: int, nearest: float) -> float:
        """The cosine to one of the entry's `not_questions` that beats `nearest`, or else -1."""
        rows, stored = self.index.rows, self.index.encodings.vectors
        if not (unwanted := rows.of(entry, NOT_QUESTION)):
            return -1.0
        cosine = cosines_to(query.encoding.vector, stored, rows.texts[unwanted]).max()
        return float(cosine) if cosine >= nearest else -1.0

    def _is_readable(self, query: Query) -> bool:
        """The encoder makes one vector of all that it cannot read, and any two such texts match."""
        unknown = query.encoding.ids.count(self.encoder.unknown_id)  # type: ignore[arg-type]
        is_legible = 2 * unknown < max(len(query.encoding.ids) - self.encoder.fixed_tokens, 1)
        return is_legible and bool(query.words) and not self._is_noise(query)

    def _is_noise(self, query: Query) -> bool:
        """Keys hit at random make words that the bank lacks, and that fall into tiny tokens."""
        if _NOISE.fullmatch(query.text):
            return True
        if not query.text.isascii() or any(
            map(self.index.vocabulary.words.__contains__, query.words)
        ):
            return False
        letters = sum(map(len, query.words))
        return letters > 4 and letters <= 2 * (len(query.encoding.ids) - self.encoder.fixed_tokens)
