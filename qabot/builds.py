"""Builds on disk: immutable folders, each named for all that went into it."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from qabot.arrays import load_arrays, save_arrays
from qabot.bank import Bank
from qabot.bank.reading import bank_files, reading_options
from qabot.confidence.model import PRIOR_FILE, Tuning
from qabot.encoder import export_folder, load_encoder
from qabot.engine import Engine
from qabot.folders import checksum, digest, is_sound, read_record, write_record
from qabot.index.index import Index
from qabot.kept_cases import cases_file
from qabot.ranking import plugins
from qabot.ranking.measures import PolyEncoder
from qabot.settings import Settings
from qabot.source import Source
from qabot.trained import trained_for

# A build is a cache of the bank's files. A new format, or a new way of encoding a text, takes a
# new number here, and every bank is then rebuilt on demand.
FORMAT = 1
# A new way of reading files takes one here. They are then read again, as after an edit.
READING = 2


class Build(NamedTuple):
    engine: Engine
    recipe: str = ""  # all that the last fit depended on, but for the bank
    drift: int = 0  # rows added or removed since the last fit
    trained_stages: tuple[str, ...] = ()


def recipe_of(source: Source, settings: Settings) -> str:
    """A digest of all that a build depends on, but for the bank and its kept cases."""
    trained = trained_for(source)
    encoder = str(trained.encoder) if trained else settings.encoder
    return digest(
        [
            FORMAT,
            checksum(PRIOR_FILE),
            encoder and export_folder(encoder).name,
            trained,
            sorted(settings.signals),
            settings.matchers and plugins.stamp(settings.matchers, source.state),
        ]
    )


def fingerprint(source: Source, settings: Settings) -> str:
    """The name of the build that the files now on disk call for."""
    files = [(str(file), checksum(file)) for file in bank_files(source.path)]
    cases = cases_file(source).exists() and checksum(cases_file(source))
    return digest([files, cases, READING, reading_options(settings), recipe_of(source, settings)])


def builds_folder(source: Source) -> Path:
    return source.state / "builds"


def current_build(source: Source, settings: Settings) -> Path | None:
    folder = builds_folder(source) / fingerprint(source, settings)
    return folder if is_sound(folder) else None


def save_build(folder: Path, build: Build) -> None:
    engine = build.engine
    record = {
        "encoder": engine.encoder.name,
        "export": engine.encoder.key,
        "tuning": engine.model.tuning.to_json(),
        "recipe": build.recipe,
        "drift": build.drift,
        "trained_stages": build.trained_stages,
    }
    write_record(folder / "build.json", FORMAT, record)
    (folder / "bank.json").write_text(json.dumps(engine.bank.to_json()))
    engine.index.save(folder)
    save_arrays(folder, engine.poly)


def describe_build(folder: Path) -> dict[str, Any]:
    return read_record(folder / "build.json", FORMAT)


def load_build(folder: Path, settings: Settings) -> Build:
    bank = Bank.from_json(json.loads((folder / "bank.json").read_bytes()))
    record = describe_build(folder)
    engine = Engine(
        bank,
        load_encoder(record["encoder"]),
        Index.load(folder),
        load_arrays(folder, PolyEncoder),
        Tuning.from_json(record["tuning"]),
        plugins.load_signals(settings.matchers, folder.parent.parent) if settings.matchers else (),
    )
    return Build(engine, record["recipe"], record["drift"], tuple(record["trained_stages"]))
