"""Whether a small FAQ still answers beside 18,000 imported phrasings of small talk.

python -m benchmarks.small_talk [--data DIR]
"""

import argparse
import tempfile
from pathlib import Path

from qabot import Bot
from qabot.bank.writing import bank_to_yaml
from qabot.cases import read_cases
from qabot.evaluation.metrics import outcomes_of, score
from qabot.exchange.importing import import_files
from qabot.settings import Settings

ROOT = Path(__file__).parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    small_talk = parser.parse_args().data / "native/qnamaker/Chitchat.zh-cn.qna"
    # The shop's own small talk would be a rival that either side may rightly win.
    shop = [ROOT / "faq/shop-zh" / name for name in ("orders.yml", "after-sales.yml")]
    print("| Bank | Entries | Questions | Messages | Top-1 | Answered right | Answered wrong |")
    print("|---|---|---|---|---|---|---|")
    whole = import_files([ROOT / "faq/shop-zh"], Settings()).bank
    cases = read_cases(ROOT / "benchmarks/banks/shop-zh.jsonl", whole, Settings())
    about_the_shop = import_files(shop, Settings()).bank.by_id
    cases = [case for case in cases if case.id in about_the_shop]
    with tempfile.TemporaryDirectory() as folder:
        settings, path = Settings(home=Path(folder, "home")), Path(folder, "faq.yml")
        for name, sources in (("Alone", shop), ("With small talk", [*shop, small_talk])):
            bank = import_files(sources, settings).bank
            path.write_text(bank_to_yaml(bank), encoding="utf-8")
            replies = Bot.load(path, settings=settings).ask_many([case.query for case in cases])
            scores = score(outcomes_of(cases, replies))
            questions = sum(len(entry.questions) for entry in bank.entries)
            print(
                f"| {name} | {len(bank.entries)} | {questions:,} | {len(cases)} | {scores.top1:.1%}"
                f" | {scores.right:.1%} | {scores.wrong:.1%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
