import subprocess
import sys

import pytest

from qabot import user_files
from qabot.bank.ids import derive_id
from qabot.bank.reading import bank_files, read_bank, reading_options
from qabot.errors import FileError
from qabot.settings import Settings


def entry(question, extra=""):
    return f"- question: {question}\n  answer: About {question}\n  {extra}\n"


@pytest.fixture
def folder(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path

    return write


def test_a_folder_is_read_without_its_clutter(folder):
    clutter = [".a.yml", ".git/a.yml", "~$a.xlsx", "a.yml~", "#a.yml#", "a.yml.swp", "README.md"]
    path = folder(
        {
            "b.YAML": entry("two"),
            "a.yml": entry("one", "follow_ups: [three]"),
            "more/c.csv": "question,answer\nthree,About three",
            "more/config.yml": entry("How do I configure it"),
            "config.yml": "threshold: 0.5",
            "venv/pyvenv.cfg": "",
            "venv/lib/a.yml": entry("installed"),
            **dict.fromkeys(clutter, "[broken"),
        }
    )
    (path / "more/loop").symlink_to(path)
    bank = read_bank(path, Settings())
    assert list(bank.by_id) == ["one", "two", "three", "how-do-i-configure-it"]
    assert bank.warnings == ()
    assert len(bank_files(path)) == 4


def test_files_that_are_not_read_are_named(folder):
    others = {
        "cases.csv": "query,id\nhello,one",
        "compose.yml": "services: {}",
        "more.yml.txt": entry("two"),
        "old.qna": "# ? Q",
    }
    bank = read_bank(folder({"a.yml": entry("one"), **others}), Settings())
    assert list(bank.by_id) == ["one"]
    assert [warning.place.file.rpartition("/")[2] for warning in bank.warnings] == list(others)


def test_errors_in_every_file_come_together(folder):
    path = folder(
        {
            "a.yml": entry("one", "id: same"),
            "b.yml": "\n" + entry("two", "id: same"),
            "c.yml": "entries:\n" + entry("three"),
            "d.csv": "x,y,z\n1,2,3",
        }
    )
    with pytest.raises(FileError) as refused:
        read_bank(path, Settings())
    twice, unknown_key, unclear = map(str, refused.value.problems)
    assert twice.startswith(f"{path}/b.yml:2: The id `same` is already used at {path}/a.yml:1.")
    assert "`entries` is not a key" in unknown_key
    assert "not clear which columns" in unclear


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(user_files.MAX_FILE_BYTES + 1)
    with pytest.raises(FileError, match="over the limit of 100 MB"):
        read_bank(tmp_path / "big.csv", Settings())


@pytest.mark.parametrize(
    ("question", "id_"),
    [
        ("Where's my parcel?", "wheres-my-parcel"),
        ("Where’s my ＰＡＲＣＥＬ？", "wheres-my-parcel"),
        ("怎麼 退款？", "怎么退款"),
        ("Café hours", "café-hours"),
    ],
)
def test_an_id_comes_from_the_words_of_the_first_question(question, id_):
    assert derive_id(question) == id_


def test_derived_ids_are_distinct_and_do_not_depend_on_order(read):
    long = "How do I change the delivery address of "
    entries = [
        *map(entry, ["C++ support", "C# support", "👍", "👎", f"{long}a gift", f"{long}an order"]),
        entry("Fees", "metadata: {region: eu}"),
        entry("Fees", "metadata: {region: us}"),
    ]
    forwards, backwards = read("".join(entries)), read("".join(reversed(entries)))
    assert len(forwards.by_id) == len(entries)
    assert forwards.by_id == backwards.by_id


@pytest.mark.parametrize(
    ("first", "second", "warned"),
    [
        ("", "", True),
        ("metadata: {region: eu}", "metadata: {region: us}", False),
        ("metadata: {region: [eu, us]}", "metadata: {region: us}", True),
        ("metadata: {region: eu}", "", True),
        ("", "enabled: false", False),
        ("", "context_only: true", False),
        ("context_only: true", "context_only: true", False),
    ],
)
def test_one_question_in_two_entries(read, first, second, warned):
    bank = read(entry("Pay bill", f"id: a\n  {first}") + entry("pay bill?", f"id: b\n  {second}"))
    assert ["`b` and `a`" in warning.cause for warning in bank.warnings] == [True] * warned


def test_follow_ups_of_one_entry_are_rivals(read):
    children = [entry("Yes", f"id: {id_}\n  context_only: true") for id_ in "ab"]
    assert len(read("".join([entry("Menu", "follow_ups: [a, b]"), *children])).warnings) == 1


def test_only_settings_about_files_are_reading_options():
    usual = reading_options(Settings())
    assert reading_options(Settings(threshold=0.9)) == usual
    assert reading_options(Settings(encoding="gbk")) != usual
    assert reading_options(Settings(columns={"answer": "B"})) != usual


def test_listing_a_bank_loads_no_reader():
    code = "import sys, qabot.bank.reading; print({'yaml', 'python_calamine'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
