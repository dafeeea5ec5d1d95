import json
import random
import shutil

import pytest
import torch
import yaml

from qabot import Bot
from qabot.bank import Bank, Entry
from qabot.bank.reading import read_bank
from qabot.cases import Case
from qabot.settings import Settings
from qabot.source import find_source
from qabot.trained import trained_for
from qabot.training import fine_tuning
from qabot.training.fine_tuning import Example, FineTuning, examples_of
from qabot.training.judging import Marks, splits
from qabot.training.run import Run


def trained(bank):
    return trained_for(find_source(bank, Settings()))


@pytest.fixture
def shop(examples, tmp_path):
    return shutil.copytree(examples / "shop-en", tmp_path / "shop")


def test_the_whole_system_in_one_command_and_back(cli, shop):
    result = cli("train --bank shop --stages ict,cross-thought --steps 2")
    assert result.exit_code == 0, result.output
    chat = cli("chat --bank shop", input="where is my parcel?\n/why\n").output
    for stage in ("ICT", "Cross-Thought", "hnswlib", "Poly-encoder"):
        assert stage in chat

    (shop / "new.yml").write_text("- {id: bikes, question: Can I park my bicycle?, answer: Yes.}")
    bot = Bot.load(shop)
    assert bot.encoder.name == str(model := trained(shop).encoder)
    assert bot.ask("is there parking for a bike").candidates[0].id == "bikes"

    assert cli("train --bank shop --revert").exit_code == 0
    assert trained(shop) is None and model.exists()


def test_training_that_does_harm_changes_nothing(cli, shop, small_encoder, tmp_path):
    (tmp_path / "qabot.yml").write_text(f"encoder: {small_encoder}")
    result = cli("train --bank shop --steps 4 --rate 0.05")
    assert "dropped" in result.stdout and "as it was" in result.stdout
    assert trained(shop) is None


def test_training_that_helps_is_kept(cli, small_encoder, tmp_path):
    """One short word says which entry is meant, amid long ones that mean nothing."""
    (tmp_path / "qabot.yml").write_text(f"encoder: {small_encoder}")
    rng = random.Random(0)
    noise = ["elephant", "volcano", "guitar", "hospital", "banana", "pyramid", "chocolate"]
    signs = {"a": "of", "b": "at", "c": "by", "d": "to", "e": "in", "f": "on"}
    cases = [
        {"query": " ".join([signs[id_], *rng.sample(noise, 4)]), "id": id_}
        for id_ in signs
        for _ in range(40)
    ]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))
    bank = [{"id": id_, "question": f"Topic {id_}", "answer": "Yes."} for id_ in signs]
    (tmp_path / "faq.yml").write_text(yaml.dump(bank))

    unjudged = cli("train --bank faq.yml")
    assert unjudged.exit_code == 0 and "--cases" in unjudged.stderr
    assert "as it was" in unjudged.stdout and trained("faq.yml") is None
    result = cli("train --bank faq.yml --cases cases.jsonl --steps 30 --rate 0.001")
    assert "kept" in result.stdout
    assert trained("faq.yml").stages == ("fine-tuning",)
    unseen = Bot.load("faq.yml").ask_many(f"{signs[id_]} banana guitar volcano" for id_ in signs)
    assert [reply.candidates[0].id for reply in unseen] == list(signs)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--stages finetuning", "Did you mean `fine-tuning`?"),
        ("--stages bfs", "bfs needs at least two pages"),
        ("--loss pairwise", "--loss needs --matcher"),
        ("--matcher knrm --stages ict", "--stages does not go with --matcher"),
    ],
)
def test_mistakes_are_explained(arguments, message, cli, shop):
    result = cli(f"train --bank shop {arguments}")
    assert result.exit_code == 1 and message in result.stderr


def test_nothing_held_out_is_taught_and_everything_is_taught_somewhere(examples):
    bank = read_bank(examples / "shop-en", Settings())
    entry = bank.entries[0]
    cases = [Case(f"question {n // 2}", entry.id) for n in range(40)]
    cases.append(Case(entry.title.upper(), entry.id))
    ever_taught, ever_asked = set(), set()
    for part in splits(bank, cases, never_taught=cases[:4]):
        taught = {e.text.lower() for e in examples_of(part.bank, part.taught) if e.belongs}
        asked = {case.query.lower() for case in part.held_out}
        assert taught & asked == set()
        assert {case.id for case in part.held_out} - set(part.bank.by_id) == {None}
        assert all(kept.questions for kept in part.bank.entries)
        ever_taught |= taught
        ever_asked |= asked
    questions = {q.lower() for e in bank.entries if e.enabled for q in e.questions}
    assert questions | {f"question {n}" for n in range(2, 20)} <= ever_taught
    assert not {"question 0", "question 1"} & ever_taught
    assert len(questions & ever_asked) > 0.7 * len(questions)


def marks(right, ranking_losses, losses=(1.0,) * 100, strays=(1.0,) * 20):
    return Marks([n < right for n in range(100)], ranking_losses, losses, strays, tuning=None)


def test_a_stage_must_win_by_more_than_chance():
    before = marks(80, [1.0] * 100)
    assert marks(80, [0.9, 1.0] * 50).beats(before)
    assert not marks(81, [0.0, 1.98] * 50).beats(before)
    assert not marks(74, [0.9, 1.0] * 50).beats(before)
    assert not marks(80, [0.9, 1.0] * 50, [1.1, 1.0] * 50).beats(before)
    assert marks(80, [0.9, 1.0] * 50, strays=[1.0, 1.1] * 10).beats(before)
    assert not marks(80, [0.9, 1.0] * 50, strays=[1.1, 1.3] * 10).beats(before)
    assert not before.beats(before)


def test_a_lone_question_is_paired_with_its_answer():
    lone = Entry("a", ("Lone?",), "Yes.", not_questions=("Alike?",))
    bank = Bank((Entry("off", ("Off?",), enabled=False), lone, Entry("b", ("B?", "Bee?"), "No.")))
    assert examples_of(bank, [Case("Asked?", "b"), Case("Stray?", None)]) == [
        Example("Asked?", 1),
        Example("Lone?", 0),
        Example("Alike?", 0, belongs=False),
        Example("Yes.", 0, "document"),
        Example("B?", 1),
        Example("Bee?", 1),
    ]


def test_hard_negatives_are_set_against_an_entry_and_its_twins_are_not(
    small_encoder, tmp_path, monkeypatch
):
    monkeypatch.setattr(fine_tuning, "BATCH", 1)
    monkeypatch.setattr(fine_tuning, "ENTRIES_A_STEP", 3)
    texts = ["refund", "Refund?", "refunds", *"bcdefgh"]
    bank = Bank(tuple(Entry(str(n), (text,)) for n, text in enumerate(texts)))
    objective = FineTuning(small_encoder, bank, [], {"0": ["1", "2"]}, Run(tmp_path))
    for step in range(len(texts)):
        objective.zero_grad()
        objective(step, random.Random(0))[1].backward()
        if objective._batch(step)[0].entry == 0:
            moved = objective.entry_vectors.grad.any(1)
    assert torch.nonzero(moved).flatten().tolist() == [0, 2]
