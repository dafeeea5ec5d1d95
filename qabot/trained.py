"""The encoder that `qabot train` made for a bank, which every build of that bank then uses."""

import os
from dataclasses import dataclass
from pathlib import Path

from qabot.confidence.model import Tuning
from qabot.folders import read_record, write_record
from qabot.source import Source, absolute

FORMAT = 1


@dataclass(frozen=True)
class Trained:
    encoder: Path  # a sentence-transformers folder
    stages: tuple[str, ...]
    tuning: Tuning  # fitted on questions that the training never saw


def adopt(source: Source, trained: Trained) -> None:
    record = {
        "encoder": os.path.relpath(trained.encoder, source.state),
        "stages": trained.stages,
        "tuning": trained.tuning.to_json(),
    }
    write_record(_file(source), FORMAT, record)


def revert(source: Source) -> None:
    _file(source).unlink(missing_ok=True)


def trained_for(source: Source) -> Trained | None:
    if not (record := read_record(_file(source), FORMAT)):
        return None
    encoder = absolute(record["encoder"], source.state)
    return Trained(encoder, tuple(record["stages"]), Tuning.from_json(record["tuning"]))


def _file(source: Source) -> Path:
    return source.state / "trained.json"
