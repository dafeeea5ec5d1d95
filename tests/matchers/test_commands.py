"""`qabot compare`, `qabot train --matcher`, and a matcher at work in a bot."""

import json
import shutil
import sys

import numpy as np
import pytest

from qabot import Bot
from qabot.bank.reading import read_bank
from qabot.building.folds import folds
from qabot.cases import Case
from qabot.errors import QabotError
from qabot.settings import Settings
from qabot.training.ranking.banks import BankExamples

OWN_CLASSES = '''
import numpy as np
from qabot.training.matchers import Matcher

class Shortest(Matcher):
    def score(self, query, replies):
        return -np.array([len(reply) for reply in replies], float)

class Codes:
    """A signal that knows which entry each code word belongs to."""

    def scores(self, query, shortlist):
        entries, letter = shortlist.bank.entries, query.typed[-1]
        known = {n: float(entry.id == letter) for n, entry in enumerate(entries)}
        return np.array([known.get(n, np.nan) for n in shortlist.entries])
'''


@pytest.fixture
def own_classes(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "my_matchers.py").write_text(OWN_CLASSES)
    yield
    sys.modules.pop("my_matchers", None)


@pytest.fixture
def data(tmp_path, toy):
    folder = tmp_path / "set"
    folder.mkdir()
    for name in ("train", "dev", "test"):
        rows = [
            {
                "query": e.query,
                "candidates": [
                    {"text": t, "label": n} for t, n in zip(e.replies, e.labels, strict=True)
                ],
            }
            for e in getattr(toy, name)
        ]
        rows.append({"query": "<b>unanswerable</b>", "candidates": [{"text": "no", "label": 0}]})
        (folder / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return folder


@pytest.fixture
def shop(tmp_path, examples):
    return shutil.copytree(examples / "shop-en", tmp_path / "shop")


def rows_of(result):
    assert result.exit_code == 0, result.stderr
    return {row["matcher"]: row for row in json.loads(result.stdout)}


def test_compare_ranks_ours_and_yours_on_a_ranking_set(cli, data, own_classes):
    rows = rows_of(cli("compare --json --matchers bm25,my_matchers:Shortest,wtm --data", data))
    assert next(iter(rows)) == "wtm"
    assert rows["wtm"]["map"] > 0.9 > rows["my_matchers:Shortest"]["map"]
    assert {"mrr", "ndcg", "top1", "latency_ms", "train_seconds"} < set(rows["bm25"])


def test_questions_with_no_right_candidate_count_only_when_asked(cli, data):
    left_out = rows_of(cli("compare --json --matchers wtm --data", data))["wtm"]
    kept = rows_of(cli("compare --json --keep-unanswerable --matchers wtm --data", data))["wtm"]
    assert (left_out["questions"], kept["questions"]) == (40, 41)
    assert kept["map"] == pytest.approx(left_out["map"] * 40 / 41)


def test_the_report_has_its_charts_and_keeps_text_as_text(cli, data, tiny, tmp_path):
    (tmp_path / "config.yml").write_text(f"encoder: {tiny}")
    test = data / "test.jsonl"
    test.write_text(test.read_text().replace('"query": "', '"query": "<i>'))
    options = "--matchers bm25,ir-transformer --negatives irgan --epochs 1 --report out/it.html"
    result = cli(f"compare {options} --data", data)
    assert "NDCG@5" in result.stdout
    page = (tmp_path / "out/it.html").read_text(encoding="utf-8")
    for shown in ("Accuracy against latency", "generator", "Attention from", "After the attention"):
        assert shown in page
    assert "<i>" not in page
    assert "&lt;i&gt;" in page


def test_on_a_bank_the_bot_itself_is_a_row(cli, shop):
    rows = rows_of(cli("compare --json --matchers tfidf --bank", shop))
    assert rows["(the bot)"]["map"] > rows["tfidf"]["map"] > 0.3


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--matchers knmr", "Did you mean `knrm`?"),
        ("--matchers dssm+knrm", "write ranker+dssm+knrm"),
        ("--matchers nowhere:Mine", "cannot be imported"),
        ("--matchers json:loads", "is not a class"),
        ("--data missing.jsonl", "no such file"),
        ("--data a --bank b", "not both"),
        ("--report faq.yml", "ends in .html"),
    ],
)
def test_mistakes_are_explained(cli, options, said, own_classes):
    result = cli(f"compare {options}")
    assert result.exit_code == 1
    assert said in result.stderr


def test_a_report_replaces_no_page_but_an_earlier_report(cli, data, tmp_path):
    (own := tmp_path / "index.html").write_text("<h1>My shop</h1>")
    for name, code in [("index.html", 1), ("report.html", 0), ("report.html", 0)]:
        assert cli(f"compare --matchers bm25 --report {name} --data", data).exit_code == code
    assert own.read_text() == "<h1>My shop</h1>"


def test_neither_a_matcher_nor_the_bot_knows_the_questions_of_the_test(shop):
    bank = read_bank(shop, Settings())
    _, _, (_, (stored, *_)), *_ = folds(bank)
    new = Case("any news of the thing I bought", "track-order")
    splits = BankExamples(bank, Settings()).splits([stored, new])
    train, dev, test = ({e.query for e in part} for part in (splits.train, splits.dev, splits.test))
    assert dev and new.query in test and stored.query not in test
    assert not train & dev and not (train | dev) & test


def test_a_trained_matcher_joins_the_reranking_when_the_config_names_it(cli, shop, tmp_path):
    (tmp_path / "config.yml").write_text("matchers: [dssm]")
    with pytest.raises(QabotError, match="qabot train --matcher dssm"):
        Bot.load(shop)

    def verdict():
        bot = Bot.load(shop)
        return bot, bot.explain("my package still hasn't turned up").candidates[0]

    assert cli("train --matcher dssm --bank", shop).exit_code == 0
    bot, first = verdict()
    assert "dssm" in bot.stages
    assert first.signals["dssm"] and bot.tuning.weights["dssm"]

    # It is weighed on the first fold alone: on the questions it has learnt, it keeps quiet.
    (_, unseen), _, (_, learnt), *_ = folds(bot.bank)

    def speaks(case):
        look = bot.engine.look(case.query, bot.engine.scopes.of())
        return np.isfinite(bot.engine.plug_ins[0].scores(look.query, look.listed)).any()

    assert any(map(speaks, unseen))
    assert not any(map(speaks, learnt))

    assert cli("train --matcher dssm --seed 1 --epochs 1 --bank", shop).exit_code == 0
    assert verdict()[1].signals["dssm"] != first.signals["dssm"]


def test_a_signal_of_your_own_is_trusted_as_far_as_it_helps(make_bot, own_classes):
    entries = [
        {
            "id": letter,
            "answer": "Done.",
            "questions": [f"check ticket {n} {n}{letter}" for n in range(10, 70)],
        }
        for letter in "xyz"
    ]
    bot = make_bot(json.dumps(entries), matchers=["my_matchers:Codes", "my_matchers:Shortest"])
    weights = bot.tuning.weights
    assert weights["my_matchers:Codes"] > 5 * abs(weights["my_matchers:Shortest"])
    assert bot.ask("check ticket 5 5y").candidates[0].id == "y"
