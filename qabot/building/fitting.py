"""From a bank to an engine, in memory: afresh, or as an edit of an earlier one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from qabot.bank import Bank, Entry
from qabot.building.indexing import index_bank
from qabot.building.poly_fitting import carried_over, fit_poly
from qabot.building.tuning import observe_cases, refine, tune
from qabot.cases import Case
from qabot.confidence.model import Tuning
from qabot.encoder import ENGLISH, MULTILINGUAL, Encoder
from qabot.engine import Engine
from qabot.ranking.signal import Signal
from qabot.settings import BuiltInSignal, Settings
from qabot.text.language import language_of

# A stray foreign entry is not worth a slower and, in English, less accurate model.
FOREIGN_SHARE = 0.05
_SAMPLE = 2000  # entries


def default_encoder(bank: Bank) -> str:
    sample = bank.entries[:: len(bank.entries) // _SAMPLE + 1]
    foreign = Counter(map(_is_foreign, sample))[True]
    return MULTILINGUAL if foreign >= FOREIGN_SHARE * len(sample) else ENGLISH


def _is_foreign(entry: Entry) -> bool:
    languages = {code.lower()[:2] for code in entry.translations}
    languages.add(language_of(" ".join([*entry.questions[:20], entry.answer])) or "en")
    languages |= {language_of(q) or "en" for q in entry.questions if not q.isascii()}
    return languages != {"en"}


def fit(
    bank: Bank,
    encoder: Encoder,
    settings: Settings,
    *,
    earlier: Engine | None = None,
    plug_ins: Sequence[Signal] = (),
    labelled: Sequence[Case] = (),
    held_out: Sequence[Case] | None = None,
    trained: Tuning | None = None,
) -> Engine:
    """Fit everything. `earlier` lends its encodings; `trained` stands in for the bank's folds."""
    index = index_bank(
        bank, encoder, earlier.index if earlier else None, refit=True, threads=settings.threads
    )
    poly = fit_poly(bank, index)
    silenced = tuple(name for name in get_args(BuiltInSignal) if name not in settings.signals)
    start = replace(trained or Tuning(), silenced=silenced)
    engine = Engine(bank, encoder, index, poly, start, plug_ins)
    if trained:
        tuning = refine(engine.model, [], observe_cases(engine, labelled))
    else:
        tuning = tune(engine, labelled, held_out)
    return engine.tuned(tuning)


def edit(bank: Bank, earlier: Engine, settings: Settings) -> Engine:
    """Refit nothing: embed what has changed, and start changed entries from their centroids."""
    index = index_bank(bank, earlier.encoder, earlier.index, refit=False, threads=settings.threads)
    poly = carried_over(bank, index, (earlier.bank, earlier.index, earlier.poly))
    return Engine(bank, earlier.encoder, index, poly, earlier.model.tuning, earlier.plug_ins)
