"""`qabot pretrain`: from documents and a bank's answers to a sentence-transformers folder."""

import random
import shutil
from pathlib import Path

from qabot.bank import Bank, Entry
from qabot.building.fitting import default_encoder
from qabot.folders import digest
from qabot.settings import Settings
from qabot.training.corpus import Corpus
from qabot.training.curves import write_curves
from qabot.training.documents import read_pages
from qabot.training.loop import Schedule, fit
from qabot.training.pretraining.tasks import Pretraining, check
from qabot.training.request import Request
from qabot.training.run import resumable

CURVES_FILE = "losses.html"
_LANGUAGE_SAMPLE = 200


def pretrain(out: Path, bank: Bank | None, settings: Settings, request: Request) -> bool:
    """Mix the request's tasks. Returns whether this is the process that wrote `out`."""
    with Corpus(read_pages(bank, request.docs, settings.encoding)) as corpus:
        check(corpus, request.stages)
        name = request.encoder or settings.encoder or default_encoder(bank or _sample(corpus))
        workplace = settings.home / "pretraining" / digest(out)
        with resumable(workplace, [corpus.fingerprint, name, request], request.seed) as run:
            objective = Pretraining(name, corpus, request.stages)
            schedule = Schedule.of(objective, request, request.seconds)
            run.say(f"Pre-training {name} on {corpus.passages:,} passages.")
            fit(objective, schedule, run, "pre-training")

            def write() -> None:
                draft = out.with_name(f".{out.name}.unfinished")
                shutil.rmtree(draft, ignore_errors=True)
                objective.save(draft)
                write_curves(draft / CURVES_FILE, f"Pre-training of {name}", run.curves)
                draft.replace(out)

            run.on_main(write)
            return run.is_main


def _sample(corpus: Corpus) -> Bank:
    """Some passages as a bank, so that they get the encoder a bank in their language would."""
    passages = corpus.draw_passages(_LANGUAGE_SAMPLE, random.Random(0))
    return Bank(tuple(Entry(str(n), tuple(passage)) for n, passage in enumerate(passages)))
