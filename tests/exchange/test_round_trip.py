"""Whatever a bank holds, each writer's file reads back as the same bank."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from qabot.bank import Bank, Entry, FollowUp, Link
from qabot.bank.reading import read_bank
from qabot.bank.writing import bank_to_yaml, scalar
from qabot.errors import FileError
from qabot.exchange.exporting import export_bank
from qabot.settings import Settings

AWKWARD = [
    *"=+-@'\"#:|,;[]{}*&!?%\\ \t，退\x85\u2028\x07\xa0\u3000😀",
    *["No", "010", "1.10", "- ", ": ", " #", "\\n", "<b>x</b>", "_x000D_", "[]", '["a"]', "id"],
]


def texts(*more):
    pieces = st.sampled_from([*AWKWARD, *more]) | st.text("abc", min_size=1)
    return st.lists(pieces, min_size=1, max_size=5).map("".join).map(str.strip).filter(bool)


def tuples(items, least=0, most=2):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


LINE, PROSE = texts(), texts("\n", "\n\n", "\n  ")
URL = st.sampled_from(["https://example.com/a?b=1|2#c", "mailto:a@example.com", "tel:+44 20"])


@st.composite
def banks(draw):
    ids = draw(st.lists(LINE, min_size=1, max_size=3, unique=True))
    details = {
        "questions": tuples(LINE, 1, 3),
        "answer": PROSE,
        "not_questions": tuples(LINE),
        "follow_ups": tuples(st.builds(FollowUp, st.sampled_from(ids), st.just("") | PROSE)),
        "metadata": st.dictionaries(LINE, tuples(LINE, 1), max_size=2),
        "image": st.none() | URL,
        "links": tuples(st.builds(Link, PROSE, URL)),
        "translations": st.dictionaries(st.sampled_from(["zh", "no", "pt-BR"]), PROSE),
        **dict.fromkeys(["context_only", "handoff", "enabled"], st.booleans()),
    }
    return Bank(
        tuple(draw(st.builds(Entry, st.just(id_), **details)) for id_ in ids),
        draw(tuples(tuples(LINE, 2, 3), most=1)),
        draw(tuples(LINE, most=1)),
    )


def saved_and_read(bank, path):
    data = bank_to_yaml(bank).encode() if path.suffix == ".yml" else export_bank(bank, path)
    path.write_bytes(data)
    return read_bank(path, Settings())


@settings(max_examples=60)
@given(bank=banks())
def test_any_bank(tmp_path_factory, bank):
    for name in ("any.yml", "any.csv", "any.tsv", "any.xlsx"):
        assert saved_and_read(bank, tmp_path_factory.getbasetemp() / name) == bank, name


@pytest.mark.parametrize("name", ["faq.yml", "faq.csv", "faq.xlsx"])
def test_menus_drafts_and_more_questions_than_a_cell_holds(tmp_path, name):
    many = tuple(f"Is this phrasing number {number}?" for number in range(2000))
    menu = Entry("menu", many, follow_ups=(FollowUp("draft"),))
    bank = Bank((menu, Entry("draft", ("Soon?",), not_questions=many[:50], enabled=False)))
    assert saved_and_read(bank, tmp_path / name) == bank


@given(PROSE | st.sampled_from(["12:30", "2024-01-02 10:00:00", "1e3", "0x1F", "NULL", "1_000"]))
def test_other_yaml_readers_see_the_same_text(text):
    assert yaml.load(f"key: {scalar(text)}", yaml.CSafeLoader) == {"key": text}


def test_a_formula_stays_text(tmp_path):
    bank = Bank((Entry("sum", ("=1+1",), "@SUM(A1)"),))
    assert b"sum,'=1+1,'@SUM(A1)," in export_bank(bank, tmp_path / "faq.csv")
    saved_and_read(bank, tmp_path / "faq.xlsx")
    sheet = CalamineWorkbook.from_path(tmp_path / "faq.xlsx").get_sheet_by_name(
        "FAQ", load_merged_cells=False
    )
    assert sheet.to_python()[1][:3] == ["sum", "=1+1", "@SUM(A1)"]


def test_an_answer_too_long_for_excel_is_never_cut(tmp_path):
    with pytest.raises(FileError, match=r"Export as \.csv"):
        export_bank(Bank((Entry("long", ("Q",), "a" * 40_000),)), tmp_path / "faq.xlsx")
