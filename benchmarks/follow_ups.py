"""Second turns on the example banks, with and without the first: `python -m benchmarks.follow_ups`.

The messages are model-written and model-labelled, and the follow-up settings were tuned on them.
"""

import json
from collections import defaultdict
from statistics import fmean

from benchmarks.datasets import SMALL_BANKS, example, print_row
from qabot import Bot
from qabot.dialogue.conversation import Conversation


def main() -> None:
    print_row("Bank", "Second turn", "Messages", "Right", "Wrong", "Right alone", "Wrong alone")
    for name in ("shop-en", "shop-zh"):
        bot, by_style = Bot.from_bank(example(name).bank), defaultdict(list)
        for line in (SMALL_BANKS / f"{name}-turns.jsonl").read_text("utf-8").splitlines():
            turn = json.loads(line)
            marks = []
            for before in (bot.respond(turn["before"], Conversation())[1], Conversation()):
                answered = bot.respond(turn["query"], before)[0].entry_id
                marks += [answered == turn["id"], answered not in (turn["id"], None)]
            by_style[turn["style"]].append(marks)
        for style, rows in by_style.items():
            print_row(name, style, len(rows), *(f"{fmean(c):.2f}" for c in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
