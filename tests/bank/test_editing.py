import difflib
import json
import re
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from qabot.bank import Entry, FollowUp, Link
from qabot.bank.converting import plan_stand_ins
from qabot.bank.editing import Conflict, Edit, NotYaml, Snapshot, save, with_questions
from qabot.bank.reading import read_bank
from qabot.errors import FileError
from qabot.exchange.exporting import export_bank
from qabot.settings import Settings

COMMENTED = """\
# Our FAQ. Ask Sam before changing prices.
faqs:
    # Shipping
    -   id: delivery      # the website links to this
        questions:
            - How long is delivery?   # most asked
            # from the March survey
            - 'when: roughly?' # quoted for its colon
            - delivery time
        answer: >-   # checked in May
            Three days,
            usually.
        metadata: {region: eu}

    -   question: 怎么退款 😀   # from the app
        answer: "No"  # really
        follow_ups:
        - delivery   # first
        enabled: yes
            # a note under the entry

    -   handoff: true
        questions: [Talk to a person, agent]
        answer: |
            One moment.

# The end
"""
SHAPES = {
    "commented": COMMENTED,
    "windows": "\ufeff" + COMMENTED.replace("\n", "\r\n"),
    "bare list": "# top\n- question: One?\n  answer: A\n- question: Two?\n  answer: B",
    "flow entries": "faqs:\n- {question: One?, answer: A, handoff: true}  # c\nout_of_scope: [x]\n",
    "long flow": "- {question: One?,  # a\n   not_questions: [x,  # b\n     y],\n   answer: A}\n",
    "capitals": "FAQs:\n- Question: One?\n  Answer: A\nOut of scope:\n- x  # why\n- y\n",
    "one entry": "question: One?\nanswer: A\n",
    "documents": "[{question: a, answer: A}]\n---\nout_of_scope: x\nfaqs: {question: b, answer: B}",
    "json": '[{"question": "One?", "answer": "A"}, {"question": "Two?", "answer": "B"}]',
    "twins": "- question: Tax?\n  metadata: {a: b}\n  answer: A\n- question: Tax?\n  answer: B\n",
}


def written(folder, text, name="faq.yml", **options):
    path = folder / name
    path.write_bytes(text.encode(options.get("encoding", "utf-8")))
    return Snapshot.take(path, Settings(**options))


def after(snapshot, edit):
    save(snapshot.plan(edit))
    return snapshot.path.read_bytes().decode(snapshot.settings.encoding)


def changed_lines(before, now):
    lines = difflib.ndiff(before.splitlines(True), now.splitlines(True))
    return [line for line in lines if line[0] in "+-"]


def test_a_new_phrasing_is_one_new_line(tmp_path):
    snapshot = written(tmp_path, COMMENTED)
    entry = with_questions(snapshot.bank.entries[0], "questions", ["ETA: when?", "DELIVERY TIME!"])
    now = after(snapshot, Edit((entry,)))
    assert changed_lines(COMMENTED, now) == ['+             - "ETA: when?"\n']


def test_disabling_and_enabling_again_leaves_the_file_as_it_was(tmp_path):
    snapshot = written(tmp_path, COMMENTED)
    entry = snapshot.bank.entries[0]
    now = after(snapshot, Edit((replace(entry, enabled=False),)))
    assert changed_lines(COMMENTED, now) == ["+         enabled: false\n"]
    assert after(Snapshot.take(snapshot.path, Settings()), Edit((entry,))) == COMMENTED


def test_a_derived_id_is_written_down_before_the_title_changes(tmp_path):
    snapshot = written(tmp_path, SHAPES["twins"])
    ids = list(snapshot.bank.by_id)
    now = after(snapshot, Edit((replace(snapshot.bank.entries[0], questions=("VAT?",)),)))
    assert [entry["id"] for entry in yaml.safe_load(now)] == ids


def test_a_bare_list_gains_out_of_scope_lines_and_stays_one_document(tmp_path):
    now = after(written(tmp_path, SHAPES["bare list"]), Edit(out_of_scope=("No", "Pizza?")))
    assert yaml.safe_load(now)["out_of_scope"] == ["No", "Pizza?"]


@pytest.mark.parametrize("lines", ["\n- x  # why\n- y", " [x,  # why\n  y]", " |  # why\n  x\n  y"])
def test_out_of_scope_lines_come_and_go_in_the_file_that_has_them(tmp_path, lines):
    (tmp_path / "faq.yml").write_text(COMMENTED)
    (tmp_path / "scope.yml").write_text(f"out_of_scope:{lines}\n")
    for edit in (Edit(back_in_scope=("x",)), Edit(back_in_scope=("y",)), Edit(out_of_scope=("z",))):
        save(Snapshot.take(tmp_path, Settings()).plan(edit))
    assert read_bank(tmp_path, Settings()).out_of_scope == ("z",)
    assert "# why" in (tmp_path / "scope.yml").read_text()
    assert (tmp_path / "faq.yml").read_text() == COMMENTED


def test_a_derived_id_takes_the_place_of_a_null_one(tmp_path):
    snapshot = written(tmp_path, '[{"id": null, "question": "Tax?", "answer": "A"}]', "faq.json")
    now = after(snapshot, Edit((replace(snapshot.bank.entries[0], questions=("VAT?",)),)))
    assert json.loads(now) == [{"id": "tax", "question": "VAT?", "answer": "A"}]


def test_a_json_bank_stays_json(tmp_path):
    snapshot = written(tmp_path, SHAPES["json"], "faq.json")
    entries = (replace(snapshot.bank.entries[0], answer="a\nb"), Entry("new", ("New?",), "C"))
    stored = json.loads(after(snapshot, Edit(entries, ("Pizza?",))))
    assert [entry["answer"] for entry in stored["faqs"]] == ["a\nb", "B", "C"]


line = st.text("ab 中#:-'\"[]{},&*!|>%@`\\?😀", min_size=1, max_size=8).map(str.strip).filter(bool)
lines = st.lists(line | st.sampled_from(["delivery time", "agent", "No", "010"]), max_size=4)
changes = st.fixed_dictionaries(
    {},
    optional={
        "questions": lines.filter(bool).map(tuple),
        "not_questions": lines.map(tuple),
        "answer": lines.filter(bool).map("\n".join),
        "enabled": st.booleans(),
        "handoff": st.booleans(),
        "follow_ups": st.just(()),
        "metadata": st.sampled_from([{}, {"region": ("us", "a, b")}]),
        "links": st.just((Link("Help #1", "https://example.com/#a"),)),
    },
)


@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=30)
@given(st.lists(changes, min_size=3, max_size=3), st.lists(changes, max_size=2), lines)
def test_any_edit_reads_back_and_keeps_every_comment(tmp_path_factory, shape, old, new, unwanted):
    folder = tmp_path_factory.getbasetemp()
    snapshot = written(folder, SHAPES[shape])
    entries = [replace(e, **change) for e, change in zip(snapshot.bank.entries, old, strict=False)]
    entries += [replace(Entry(f"n{n}", ("q",), "a"), **change) for n, change in enumerate(new)]
    edit = Edit(tuple(entries), tuple(unwanted))

    now = after(snapshot, edit)

    read, wanted = read_bank(snapshot.path, Settings()), edit.applied_to(snapshot.bank)
    assert (read.by_id, read.out_of_scope) == (wanted.by_id, wanted.out_of_scope)
    assert all(comment in now for comment in re.findall(r"# [^\r\n]*", SHAPES[shape]))
    assert now.count("\r\n") == (now.count("\n") if shape == "windows" else 0)
    assert now.startswith("\ufeff") == (shape == "windows")


def test_an_edit_that_an_alias_would_spread_is_refused(tmp_path):
    text = "".join(
        f"- question: Q{n}\n  answer: {a}\n" for n, a in enumerate(["&a Call", "*a", "*a"])
    )
    snapshot = written(tmp_path, text)
    first, second, _ = snapshot.bank.entries
    with pytest.raises(FileError, match="text editor"):
        snapshot.plan(Edit((replace(first, answer="Write"),)))
    assert "answer: Write" in after(snapshot, Edit((replace(second, answer="Write"),)))


def test_a_follow_up_that_leads_nowhere_is_refused(tmp_path):
    snapshot = written(tmp_path, COMMENTED)
    entry = replace(snapshot.bank.entries[1], follow_ups=(FollowUp("delivry"),))
    with pytest.raises(FileError, match="Did you mean `delivery`"):
        snapshot.plan(Edit((entry,)))


def test_the_files_encoding_is_kept(tmp_path):
    snapshot = written(tmp_path, "- question: 退款\n  answer: 好\n", encoding="gbk")
    with pytest.raises(FileError, match="cannot hold"):
        snapshot.plan(Edit(out_of_scope=("😀",)))
    assert "- 天气" in after(snapshot, Edit(out_of_scope=("天气",)))


def test_a_file_changed_meanwhile_is_a_conflict_and_no_file_is_written(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yml").write_text(f"- question: {name}?\n  answer: old\n")
    snapshot = Snapshot.take(tmp_path, Settings())
    edit = Edit(tuple(replace(entry, answer="new") for entry in snapshot.bank.entries))
    planned = snapshot.plan(edit)
    (tmp_path / "b.yml").write_text("- question: b?\n  answer: theirs\n")

    with pytest.raises(Conflict):
        save(planned)
    with pytest.raises(Conflict):
        snapshot.plan(edit)
    assert [e.answer for e in read_bank(tmp_path, Settings()).entries] == ["old", "theirs"]


@pytest.mark.parametrize("in_folder", [False, True])
def test_a_spreadsheet_becomes_editable_and_stays_in_place(tmp_path, examples, in_folder):
    bank, sheet = read_bank(examples / "shop-zh", Settings()), tmp_path / "faq.xlsx"
    sheet.write_bytes(original := export_bank(bank, sheet))
    path = tmp_path if in_folder else sheet
    edit = Edit((replace(bank.entries[0], answer="改了"),))
    with pytest.raises(NotYaml):
        Snapshot.take(path, Settings()).plan(edit)

    save(plan_stand_ins(Snapshot.take(path, Settings())))
    save(Snapshot.take(path, Settings()).plan(edit))

    now = read_bank(path, Settings())
    assert (now, now.warnings) == (edit.applied_to(bank), bank.warnings)
    assert sheet.read_bytes() == original
    sheet.write_bytes(export_bank(now, sheet))
    assert "are not read" in str(read_bank(path, Settings()).warnings[0])
