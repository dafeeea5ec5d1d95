import json

import pytest
from hypothesis import given, strategies

from qabot.errors import FileError
from qabot.training.ranking.files import read_examples, read_splits


def write(path, *rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    return path


def labelled(path):
    return {e.query: dict(zip(e.replies, e.labels, strict=True)) for e in read_examples(path)}


@pytest.mark.parametrize(
    "rows",
    [
        [{"query": "退款", "candidates": [{"text": "a", "label": 1}, {"text": "b", "label": 0}]}],
        [{"query": "退款", "text": "a"}, {"query": "退款", "text": "b", "label": 0}],
        [{"query": "退款", "clicked": "a", "shown": ["b", "a"]}],
        [{"query": "退款", "clicked": ["a"], "shown": ["b"]}],
        [{"context": ["退款"], "candidates": ["b", "a"], "label": 1}],
    ],
)
def test_every_kind_of_line_can_say_the_same_thing(tmp_path, rows):
    assert labelled(write(tmp_path / "data.jsonl", *rows)) == {"退款": {"a": 1, "b": 0}}


def test_a_stray_click_does_not_make_a_result_right(tmp_path):
    rows = [{"query": "q", "clicked": it, "shown": ["a", "b"]} for it in ["a", "a", "a", "b", None]]
    assert labelled(write(tmp_path / "clicks.jsonl", *rows)) == {"q": {"a": 1, "b": 0}}


def test_a_dialogue_is_a_query_with_a_turn_on_each_line(tmp_path):
    row = {"context": ["hello\nthere", "it broke"], "candidates": ["reboot"]}
    assert labelled(write(tmp_path / "talk.jsonl", row)) == {"hello there\nit broke": {"reboot": 1}}


def test_a_file_saved_by_notepad_reads_the_same(tmp_path):
    path = tmp_path / "data.jsonl"
    path.write_bytes(b'\xef\xbb\xbf{"query": "q", "text": "a"}\r\n\r\n')
    assert labelled(path) == {"q": {"a": 1}}


def test_the_order_of_candidates_is_hidden(tmp_path):
    rows = [{"context": [str(n)], "candidates": [*"abcd"], "label": 0} for n in range(40)]
    assert len({e.labels for e in read_examples(write(tmp_path / "data.jsonl", *rows))}) == 4


def test_one_file_is_split_by_query_and_given_wrong_replies_to_rank(tmp_path):
    rows = [{"query": f"q{n // 2}", "text": f"a{n}"} for n in range(80)]
    splits = read_splits(write(tmp_path / "pairs.jsonl", *rows))
    queries = [
        example.query for part in (splits.train, splits.dev, splits.test) for example in part
    ]
    assert len(queries) == len(set(queries)) == 40
    assert all(sum(example.labels) == 2 < len(example.labels) for example in splits.test)


def test_too_little_data_is_refused(tmp_path):
    with pytest.raises(FileError, match="too few queries"):
        read_splits(write(tmp_path / "pairs.jsonl", {"query": "q", "text": "a"}))


def test_each_bad_line_is_named(tmp_path):
    path = write(
        tmp_path / "data.jsonl", {"query": "q"}, {"context": ["q"], "candidates": ["a"], "label": 1}
    )
    path.write_text(path.read_text() + "query,text\n")
    with pytest.raises(FileError) as refused:
        read_examples(path)
    missing, out_of_range, not_json = str(refused.value).splitlines()
    assert "data.jsonl:1: text: Field required. Each line is" in missing
    assert "data.jsonl:2:" in out_of_range and "counting from 0" in out_of_range
    assert "data.jsonl:3: This line is not JSON." in not_json


KEYS = strategies.sampled_from(
    ["query", "text", "label", "candidates", "context", "clicked", "shown"]
)
VALUES = strategies.recursive(
    strategies.sampled_from([None, 0, 1, -1, "", "a"]),
    lambda inner: strategies.lists(inner, max_size=2) | strategies.dictionaries(KEYS, inner),
    max_leaves=8,
)


@given(VALUES)
def test_any_json_is_read_or_refused(tmp_path_factory, row):
    try:
        examples = read_examples(write(tmp_path_factory.getbasetemp() / "any.jsonl", row))
    except FileError as error:
        assert error.problems[0].place.line == 1
    else:
        assert all(len(e.replies) == len(e.labels) > 0 for e in examples)
