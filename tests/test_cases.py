import pytest

from qabot.bank import Bank, Entry
from qabot.cases import Case, read_cases
from qabot.errors import FileError
from qabot.settings import Settings

BANK = Bank((Entry("refund", ("Refund time?",), "Five days."), Entry("7", ("怎么退货",), "寄回")))


@pytest.fixture
def read(tmp_path):
    def read(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8-sig")
        return read_cases(tmp_path / name, BANK, Settings())

    return read


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "cases.jsonl",
            '{"query": "money back", "id": "refund", "style": "short"}\r\n\r\n'
            '{"query": "退货", "id": 7}\n{"query": "pizza", "id": null}\n',
        ),
        (
            "cases.json",
            '[\n{"Text": "money back", "Intent": "refund"},\n{"text": "退货", "intent": 7},\n'
            '{"text": "pizza", "intent": null}\n]',
        ),
        ("cases.csv", "query,id\nmoney back,Refund\n退货,7\npizza,"),
        ("cases.csv", "Label;Text;Note\nrefund;money back;x\n7;退货;\nout_of_scope;pizza;"),
        ("cases.csv", "问题,答案\nmoney back,Five days.\n退货,寄回\npizza,无"),
        ("cases.csv", "测试问题,标准问\nmoney back,refund time\n退货,怎么退货？\npizza,"),
        ("cases.tsv", "money back\trefund\n退货\t7\npizza\t"),
    ],
)
def test_cases_come_from_jsonl_or_any_table(read, name, text):
    assert read(name, text) == [
        Case("money back", "refund"),
        Case("退货", "7"),
        Case("pizza", None),
    ]


def test_every_bad_line_is_reported(read):
    with pytest.raises(FileError) as refused:
        read("cases.jsonl", '{"query": "a", "id": "refnd"}\n{"query": "no label"}\n[1]\nnot json')
    assert [problem.place.line for problem in refused.value.problems] == [1, 2, 3, 4]
    assert refused.value.problems[0].fix == "Did you mean `refund`?"


def test_further_phrasings_in_a_row_are_cases_too(read):
    cases = read("cases.csv", "question,similar,id\nmoney back,repay|my cash,refund")
    assert cases == [Case(query, "refund") for query in ("money back", "repay", "my cash")]


def test_an_answer_that_entries_share_is_no_label(tmp_path):
    bank = Bank((Entry("vegan", ("Vegan?",), "Yes."), Entry("open", ("Open?",), "Yes.")))
    (tmp_path / "cases.csv").write_text("question,answer\nany meat,Yes.")
    with pytest.raises(FileError, match="of one entry"):
        read_cases(tmp_path / "cases.csv", bank, Settings())


def test_a_file_with_no_cases_is_refused(read):
    with pytest.raises(FileError, match="no cases"):
        read("cases.csv", "query,id\n")
