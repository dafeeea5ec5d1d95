"""Why the bot ranked the entries as it did, for `/why` and the console."""

from dataclasses import dataclass

from qabot.engine import Engine, Match


@dataclass(frozen=True)
class Explained:
    id: str
    title: str
    confidence: float
    signals: dict[str, float]
    nearest: str  # the entry's question that is nearest to the message
    doubt: str | None


@dataclass(frozen=True)
class Explanation:
    stages: list[str]
    read_as: str
    candidates: list[Explained]


def stages_of(engine: Engine, trained_stages: tuple[str, ...]) -> list[str]:
    silenced = engine.model.tuning.silenced
    rerankers = {
        "poly-encoder": "Poly-encoder",
        "neighbour-vote": "neighbour vote",
        "late-interaction": "late interaction",
    }
    return [
        *trained_stages,
        "dual encoder",
        "hnswlib recall",
        "BM25 recall",
        *(title for name, title in rerankers.items() if name not in silenced),
        *(plug_in.name for plug_in in engine.plug_ins),
        "calibration",
    ]


def explained(engine: Engine, match: Match) -> Explained:
    entry, look = engine.bank.entries[match.entry], match.look
    place = look.listed.entries.index(match.entry)
    signals = zip(engine.model.names, look.evidence.signals[place].tolist(), strict=True)
    return Explained(
        entry.id,
        entry.title,
        match.confidence,
        {name: value for name, value in signals if name not in engine.model.tuning.silenced},
        entry.questions[engine.index.rows.places[look.listed.questions[place][0]]],
        look.doubts[place].reason if place in look.doubts else None,
    )
