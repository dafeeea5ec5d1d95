"""Bringing a bank's build up to date with its files."""

import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from qabot.bank import Bank
from qabot.bank.reading import read_bank
from qabot.building.fitting import default_encoder, edit, fit
from qabot.building.threshold import threshold_for
from qabot.builds import (
    Build,
    builds_folder,
    describe_build,
    fingerprint,
    load_build,
    recipe_of,
    save_build,
)
from qabot.cases import not_among
from qabot.encoder import Encoder, load_encoder
from qabot.errors import QabotError
from qabot.folders import digest, is_sound, locked, writing
from qabot.kept_cases import kept_cases, kept_precision
from qabot.ranking import plugins
from qabot.settings import Settings
from qabot.source import Source
from qabot.trained import trained_for

# Edits refit nothing until, together, they have changed this share of the rows.
MOST_DRIFT = 0.2
# The ones before the newest stay for processes that are just opening them.
KEPT_BUILDS = 3


def build(source: Source, settings: Settings, *, refit: bool = False) -> Path:
    """The folder of a sound build of the files as they are. `refit` accepts no edited one."""
    with locked(builds_folder(source)):
        while True:
            folder = builds_folder(source) / fingerprint(source, settings)
            if is_sound(folder) and not (refit and describe_build(folder)["drift"]):
                return folder
            made = _make(read_bank(source.path, settings), source, settings, refit)
            # Files saved meanwhile may have been read, and must not pass under the old name.
            if fingerprint(source, settings) == folder.name:
                with writing(folder) as draft:
                    save_build(draft, made)
                for old in _newest_first(source)[KEPT_BUILDS:]:
                    shutil.rmtree(old, ignore_errors=True)
                return folder


def _make(bank: Bank, source: Source, settings: Settings, refit: bool) -> Build:
    # A case that the bank has word for word teaches nothing, and so calls for no refit.
    cases = not_among([*bank.questions(), *bank.out_of_scope], kept_cases(source))
    precision = kept_precision(source)
    recipe, trained = digest([recipe_of(source, settings), cases, precision]), trained_for(source)
    encoder = load_encoder(
        str(trained.encoder) if trained else settings.encoder or default_encoder(bank)
    )
    earlier = _earlier(source, settings, encoder)
    lender = earlier and earlier.engine
    if earlier and earlier.recipe == recipe and not refit:
        lender = edit(bank, earlier.engine, settings)
        labels = earlier.engine.index.rows.labels
        drift = earlier.drift + len(np.setxor1d(labels, lender.index.rows.labels))
        if drift <= MOST_DRIFT * len(labels):
            return earlier._replace(engine=lender, drift=drift)

    engine = fit(
        bank,
        encoder,
        settings,
        earlier=lender,
        plug_ins=plugins.load_signals(settings.matchers, source.state) if settings.matchers else (),
        labelled=cases,
        trained=trained.tuning if trained else None,
    )
    if precision and cases:
        threshold = threshold_for(engine, cases, precision)
        engine = engine.tuned(replace(engine.model.tuning, threshold=threshold))
    return Build(engine, recipe, 0, trained.stages if trained else ())


def _earlier(source: Source, settings: Settings, encoder: Encoder) -> Build | None:
    """The newest sound build that was made with this encoder."""
    for folder in _newest_first(source):
        with suppress(QabotError):  # one of another format
            if is_sound(folder) and describe_build(folder)["export"] == encoder.key:
                return load_build(folder, settings)
    return None


def _newest_first(source: Source) -> list[Path]:
    folders = [folder for folder in builds_folder(source).iterdir() if folder.is_dir()]
    return sorted(folders, key=lambda folder: -folder.stat().st_mtime_ns)
