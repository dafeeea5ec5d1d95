import pytest
from hypothesis import given
from hypothesis import strategies as st

from qabot.errors import FileError
from qabot.yaml_tree import line_of, parse_yaml, read_yaml


def parse(text):
    documents, problems = parse_yaml(text, "f.yml")
    assert problems == []
    return documents[0]


@pytest.mark.parametrize("typed", ["No", "on", "010", "1.10", "12:30", "2024-13-45", "null", "~"])
def test_every_scalar_is_text_as_typed(typed):
    assert parse(f"a: {typed}\nb:\n- {typed}") == {"a": typed, "b": [typed]}


def test_keys_and_items_know_their_lines():
    tree = parse("# note\na:\n  - x\n\n  - b: y\n    c: z\n")
    assert line_of(tree, ["a"]) == 2
    assert line_of(tree, ["a", 1, "c"]) == 6
    assert line_of(tree, ["a", 1, "missing"]) == 5


def test_aliases_and_merges_are_applied():
    tree = parse("a: &eu {region: eu, tier: 1}\nb: {<<: *eu, tier: 2}\nc: *eu")
    assert tree["b"] == {"region": "eu", "tier": "2"}
    assert tree["c"] == tree["a"]


def test_aliases_that_expand_to_gigabytes_are_refused():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    with pytest.raises(FileError, match="Aliases expand to over the limit"):
        parse("\n".join(["l0: &l0 [ha]", *levels]))


@pytest.mark.parametrize(
    "text",
    [
        "[" * 1000 + "]" * 1000,
        "[" * 1_000_000,
        "- " * 1000 + "x",
        "a: b: c\nd: " + "[" * 1_000_000,
        "l0: &l0 [x]\n" + "".join(f"l{n + 1}: &l{n + 1} [*l{n}]\n" for n in range(1000)),
    ],
    ids=["brackets", "unclosed", "dashes", "after a slip", "aliases"],
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(FileError, match="limit of 50 levels"):
        parse(text)


def test_a_file_of_settings_has_one_document(tmp_path):
    path = tmp_path / "config.yml"
    path.write_text("---\na: 1\n---\n")
    assert read_yaml(path) == {"a": "1"}
    path.write_text("a: 1\n---\nb: 2\n")
    with pytest.raises(FileError, match="more than one YAML document"):
        read_yaml(path)


@given(st.lists(st.sampled_from([*"\n\n \t-:：#&*!|>[]{},?\"'%\\\x85\x07", "a", "  ", ": ", "- "])))
def test_any_text_gives_a_tree_or_a_message(pieces):
    text = "".join(pieces)
    try:
        problems = parse_yaml(text, "f.yml")[1]
    except FileError as error:
        problems = error.problems
    assert all(problem.place.line >= 1 and problem.fix for problem in problems)
