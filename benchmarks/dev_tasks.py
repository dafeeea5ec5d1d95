"""Banks of many shapes, cut from dev data, for fitting the prior and choosing settings."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from benchmarks.datasets import Task, forum, public, small_banks
from qabot.cases import Case
from qabot.encoder import MULTILINGUAL
from qabot.text.normalise import normalise
from qabot.text.words import STOP_WORDS, words

# Entries, and the numbers of questions that each may have.
SHAPES = [
    (2, [1, 2]),
    (4, [5]),
    (12, [1, 2]),
    (15, [3, 5]),
    (25, [1, 3, 10, 40]),
    (25, [1, 100, 100]),
    (30, [20]),
    (200, [5]),
    (200, [10]),
    (40, [100]),
]
# For each in-scope question: those of entries that were cut, and those on other subjects.
LOOK_ALIKES, OFF_TOPIC = 0.06, 0.15


def dev_tasks(data: Path) -> Iterator[tuple[str, Task, str | None]]:
    """Each task, after its family and before the encoder it needs, if not the default."""
    for number, task in enumerate(small_banks("dev")):
        yield f"small {task.name[:2]}", task, None
        yield f"small {task.name[:2]}, varied", _varied(task, number), None
        if task.name.startswith("en") and number % 3 == 0:
            yield "small en, multilingual", task, MULTILINGUAL
    for task in small_banks("dev", "translated"):
        yield "across languages", task, MULTILINGUAL
    narrow = forum()
    for start in range(5):
        yield "forum", narrow.without({entry.id for entry in narrow.bank.entries[start::5]}), None

    clinc, epidemic = public(data, "clinc150", "dev"), public(data, "zh-epidemic", "dev")
    telecom = public(data, "zh-telecom", None)
    stray = [case.query for case in clinc.cases if case.id is None]
    pools = [
        (public(data, "banking77 nodev", "dev"), stray),
        (clinc, stray),
        (public(data, "rasa-demo", "dev"), stray),
        (telecom, [entry.title for entry in epidemic.bank.entries]),
    ]
    for pool, off_topic in pools:
        for seed, shape in enumerate(SHAPES):
            yield pool.name.split()[0], _cut(pool, shape, off_topic, seed), None
    yield "banking77", public(data, "banking77-oos", "dev"), None
    yield "clinc150", public(data, "clinc150 10shot", "dev"), None
    yield "rasa-demo", public(data, "rasa-demo", "dev"), None
    yield "zh-epidemic", epidemic, None


def _varied(task: Task, seed: int) -> Task:
    """Written look-alikes are whole sentences, which would teach that a terse message is in scope.

    So some entries go, leaving look-alikes of every style, and messages are cut to their keywords.
    """
    chance = random.Random(seed)
    ids = [entry.id for entry in task.bank.entries]
    cases = []
    for case in task.cases:
        telling = [word for word in words(normalise(case.query)) if word not in STOP_WORDS]
        if case.id or chance.random() < 0.5:
            is_cut = 2 <= len(telling) <= 3 and chance.random() < 0.7
            cases.append(Case(" ".join(telling), case.id) if is_cut else case)
    return task._replace(cases=cases).without(chance.sample(ids, len(ids) // 7))


def _cut(pool: Task, shape: tuple[int, list[int]], off_topic: list[str], seed: int) -> Task:
    """A pool with no dev split is asked the questions that the cut leaves out."""
    chance, (count, sizes) = random.Random(seed), shape
    everything = chance.sample(pool.bank.entries, len(pool.bank.entries))
    entries, cases = [], list(pool.cases)
    for number, entry in enumerate(everything):
        questions = chance.sample(entry.questions, len(entry.questions))
        size = chance.choice(sizes)
        if not pool.cases:
            size = max(min(size, 2 * len(questions) // 3), 1)
            cases += [Case(question, entry.id) for question in questions[size:][:25]]
        if number < min(count, 0.85 * len(everything)):
            entries.append(replace(entry, questions=tuple(questions[:size])))

    kept = {entry.id for entry in entries}
    inside = _some(chance, [case for case in cases if case.id in kept], 400)
    cut = [case.query for case in cases if case.id not in kept]
    outside = _some(chance, cut, round(LOOK_ALIKES * len(inside)))
    outside += _some(chance, off_topic, round(OFF_TOPIC * len(inside)))
    bank = replace(pool.bank, entries=tuple(entries))
    return Task(f"{pool.name} {count}x{sizes}", bank, inside + [Case(q, None) for q in outside])


def _some(chance: random.Random, items: list, count: int) -> list:
    return chance.sample(items, min(count, len(items)))
