"""Reading examples from JSON Lines: candidate lists, labelled pairs, click logs or dialogues."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from qabot.errors import FileError, Place, Problem
from qabot.training.ranking.examples import TURN_BREAK, Example, Splits, all_replies, answerable
from qabot.user_files import read_text, refusal

HELD_OUT_SHARE = 0.15
RANDOM_WRONG = 9
MOST_PROBLEMS = 10
# A result counts as right when it is clicked at least this share as often as the query's best.
CLICK_SHARE = 0.5

Grade = Annotated[int, Field(ge=0, le=30)]


class Candidate(BaseModel):
    text: str
    label: Grade


class Listed(BaseModel):
    query: str
    candidates: list[Candidate]


class Pair(BaseModel):
    query: str
    text: str
    label: Grade = 1


class Click(BaseModel):
    query: str
    clicked: str | list[str] | None
    shown: list[str]


class Dialogue(BaseModel):
    context: list[str] = Field(min_length=1)
    candidates: list[str]
    label: int = Field(0, ge=0)

    @model_validator(mode="after")
    def _label_is_a_place(self) -> Self:
        if self.label >= len(self.candidates):
            raise ValueError("label must be the place of the right candidate, counting from 0")
        return self


# Each kind of line is told by a key that the kinds after it lack.
KINDS: dict[str, type[BaseModel]] = {"context": Dialogue, "candidates": Listed, "shown": Click}
SHAPES = (
    'Each line is {"query", "candidates": [{"text", "label"}]}, {"query", "text", "label"}, '
    '{"query", "clicked", "shown"} or {"context", "candidates", "label"}.'
)


def read_splits(path: Path) -> Splits:
    """A file, or a folder of train.jsonl, dev.jsonl and test.jsonl.

    A split that has no file is taken out of the training queries.
    """
    train = read_examples(path / "train.jsonl" if path.is_dir() else path)
    queries = sorted({example.query for example in answerable(train)})
    random.Random(0).shuffle(queries)
    share = max(1, round(len(queries) * HELD_OUT_SHARE))
    held_out = []
    for name in ("dev", "test"):
        if (path / f"{name}.jsonl").is_file():
            examples = read_examples(path / f"{name}.jsonl")
        else:
            taken, queries = set(queries[:share]), queries[share:]
            examples = [example for example in train if example.query in taken]
            train = [example for example in train if example.query not in taken]
        held_out.append(examples)
    if not queries or not all(map(answerable, held_out)):
        cause = (
            "There are too few queries with a right reply to learn from some and test on others."
        )
        raise refusal(path, cause, "Add more; a few hundred is a fair start.")
    return Splits(train, *(_with_rivals(examples, train) for examples in held_out))


def read_examples(path: Path) -> list[Example]:
    graded: list[tuple[str, list[tuple[str, int]]]] = []
    pairs: dict[str, dict[str, int]] = defaultdict(dict)
    shows: dict[str, Counter[str]] = defaultdict(Counter)
    clicks: dict[str, Counter[str]] = defaultdict(Counter)
    for line in _lines(path):
        match line:
            case Listed(query=query, candidates=candidates):
                graded.append((query, [(each.text, each.label) for each in candidates]))
            case Dialogue(context=turns, candidates=texts, label=right):
                query = TURN_BREAK.join(" ".join(turn.split()) for turn in turns)
                graded.append((query, [(text, int(at == right)) for at, text in enumerate(texts)]))
            case Pair(query=query, text=text, label=label):
                pairs[query][text] = label
            case Click(query=query, clicked=clicked, shown=shown):
                chosen = [clicked] if isinstance(clicked, str) and clicked else clicked or []
                shows[query].update(list(dict.fromkeys([*shown, *chosen])))
                clicks[query].update(set(chosen))
    graded += [(query, list(labels.items())) for query, labels in pairs.items()]
    graded += [(query, _by_click_rate(clicks[query], shown)) for query, shown in shows.items()]
    # The order of candidates often gives the answer away, so no matcher gets to see it.
    chance = random.Random(0)
    shuffled = ((query, chance.sample(found, len(found))) for query, found in graded if found)
    return [Example(query, *zip(*found, strict=True)) for query, found in shuffled]


def _lines(path: Path) -> Iterator[BaseModel]:
    problems: list[Problem] = []
    for number, text in enumerate(read_text(path).split("\n"), 1):
        if not text.strip():
            continue
        try:
            row = json.loads(text)
            keys = row if isinstance(row, dict) else ()
            yield next((KINDS[key] for key in KINDS if key in keys), Pair).model_validate(row)
            continue
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{'.'.join(map(str, first['loc'])) or 'This line'}: {first['msg']}."
        except (ValueError, RecursionError):
            cause = "This line is not JSON."
        problems.append(Problem(Place(str(path), number), cause, "" if problems else SHAPES))
        if len(problems) == MOST_PROBLEMS:
            break
    if problems:
        raise FileError(problems)


def _by_click_rate(clicks: Counter[str], shows: Counter[str]) -> list[tuple[str, int]]:
    rates = {text: clicks[text] / times for text, times in shows.items()}
    least = CLICK_SHARE * max(rates.values(), default=0)
    return [(text, int(rate > 0 and rate >= least)) for text, rate in rates.items()]


def _with_rivals(examples: Sequence[Example], train: Sequence[Example]) -> Sequence[Example]:
    """Where a file lists right replies only, add random wrong ones, or there is nothing to rank."""
    if not all(all(example.labels) for example in examples):
        return examples
    # From the same split if it has enough: a matcher could tell the replies it was trained on.
    replies = all_replies(examples)
    if len(replies) <= RANDOM_WRONG:
        replies = all_replies([*examples, *train])
    chance, filled = random.Random(0), []
    for example in examples:
        drawn = chance.sample(replies, min(RANDOM_WRONG + 1, len(replies)))
        wrong = tuple(reply for reply in drawn if reply not in example.replies)[:RANDOM_WRONG]
        filled.append(
            Example(example.query, example.replies + wrong, example.labels + (0,) * len(wrong))
        )
    return filled
