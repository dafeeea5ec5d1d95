"""What `qabot train` does to accuracy and calibration on test questions, and how long it takes.

python -m benchmarks.training [--only REGEX] [--results rows.jsonl]
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict
from functools import partial
from pathlib import Path

from benchmarks.rows import measured
from qabot import Bot
from qabot.cases import read_cases
from qabot.evaluation.metrics import outcomes_of, score
from qabot.settings import Settings

MPNET = "sentence-transformers/all-mpnet-base-v2"
FEW_SHOT = ("banking77/bank.5shot", "banking77/bank.10shot", "clinc150/bank.10shot")
COLUMNS = {
    "top1": ("Top-1", ".1%"),
    "answered_right": ("Answered right", ".1%"),
    "out_of_scope_recall": ("Out of scope, not answered", ".1%"),
    "mcc": ("MCC", ".3f"),
    "ece": ("ECE", ".3f"),
}


def scores(bank: Path, settings: Settings) -> dict:
    bot = Bot.load(bank, settings=settings)
    cases = read_cases(bank.with_name("test.jsonl"), bot.bank, settings)
    return asdict(score(outcomes_of(cases, bot.ask_many(case.query for case in cases))))


def untrained(bank: Path) -> dict:
    with tempfile.TemporaryDirectory() as home:
        return scores(bank, Settings(home=Path(home)))


def trained(bank: Path, encoder: str | None) -> dict:
    """Run the real command. A bot that it leaves as it was needs no second scoring."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "qabot", "train", "--bank", str(bank)]
        command += ["--encoder", encoder] if encoder else []
        began, before = time.monotonic(), os.times()
        done = subprocess.run(
            command, env=os.environ | {"QABOT_HOME": home}, cwd=home, capture_output=True, text=True
        )
        row = {
            "seconds": time.monotonic() - began,
            "cpu": sum(os.times()[2:4]) - sum(before[2:4]),
            "said": done.stdout,
        }
        if done.returncode:
            raise RuntimeError(done.stderr)
        changed = "now uses" in done.stdout
        return row | {"after": scores(bank, Settings(home=Path(home))) if changed else None}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--only", default="", help="rows whose 'set/bank encoder' match this")
    parser.add_argument("--results", type=Path, help="keep rows here, and skip those it has")
    options = parser.parse_args()
    sets = options.data.absolute() / "faq"
    banks = sorted(f"{file.parent.name}/{file.stem}" for file in sets.glob("*/bank*.yml"))
    headings = ["Bank", "Encoder", *(title for title, _ in COLUMNS.values()), "Seconds", "CPU"]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    for name, encoder in [*((name, None) for name in banks), *((n, MPNET) for n in FEW_SHOT)]:
        label, bank = Path(encoder or "default").name, sets / f"{name}.yml"
        if re.search(options.only, f"{name} {label}"):
            row = measured(options.results, f"{name} {label}", partial(trained, bank, encoder))
            before = measured(options.results, f"{name} untrained", partial(untrained, bank))
            cells = [
                f"{before[key]:{form}}"
                + (f" → {row['after'][key]:{form}}" if row["after"] else ", unchanged")
                if before[key] is not None
                else ""
                for key, (_, form) in COLUMNS.items()
            ]
            times = f"{row['seconds']:.0f} | {row['cpu']:.0f}"
            print(f"| {name} | {label} | {' | '.join(cells)} | {times} |", flush=True)


if __name__ == "__main__":
    main()
