import io
import zipfile
from datetime import date

import pytest
import xlsxwriter
import xlwt

from qabot.bank import FollowUp, Link
from qabot.tables import workbook

TWO = {("When do you open?",): "Nine, or ten; it depends.", ("怎么退款？",): "请联系客服。"}


def pairs(bank):
    return {entry.questions: entry.answer for entry in bank.entries}


def xlsx(sheets, finish=lambda book: None):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        finish(book)
    return data.getvalue()


@pytest.mark.parametrize(
    "layout",
    [
        'Question,Answer\n{q},"{a}"\n{zq},{za}',
        'ANSWER , Question\n"{a}" , {q}\n{za}, {zq}\n',
        '{q},"{a}"\n{zq},{za}',
        '"{a}",{q}\n{za},{zq}',
        '問題;答案\n{q};"{a}"\n{zq};{za}',
        '{q};"{a}"\n{zq};{za}',
        "{q}\t{a}\n{zq}\t{za}",
        "sep=|\nQ|A\n{q}|{a}\n{zq}|{za}",
        'Our FAQ, 2024\n\n,,\n序号,*标准问题（必填）,答案\n1,{q},"{a}"\n,,\n\n2,{zq},{za}\n,,',
        ',问题 / Question,答案 Answer,\n,{q},"{a}",\n,问题 / Question,答案 Answer,\n,{zq},{za},',
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_however_it_is_laid_out(read, layout, line_end):
    ((q,), a), ((zq,), za) = TWO.items()
    text = layout.format(q=q, a=a, zq=zq, za=za).replace("\n", line_end)
    bank = read(text.encode("utf-8-sig"), "faq.csv")
    assert (pairs(bank), bank.warnings) == (TWO, ())


def test_a_cell_of_several_lines_is_verbatim_and_lines_are_counted(read):
    text = 'question,answer\r\nPath?,"Open ""C:\\new"".\r\n\r\n  Then <wait>."\r\nNext?,Done.\r\n'
    first, second = read(text.encode("utf-8-sig"), "faq.csv").entries
    assert first.answer == 'Open "C:\\new".\n\n  Then <wait>.'
    assert (first.place.line, second.place.line) == (2, 5)


@pytest.mark.parametrize(
    "text",
    [
        "Question 1,Question 2,Question 3,Answer\none,two,three,A",
        "标准问,相似问,,答案\none,two,three,A",
        'question,answer\n"one\ntwo\n\nthree",A',
        "question,alternatives,answer\none,two | three,A",
        "标准问,相似问,答案\none,two；three,A",
        "标准问,相似问,答案\none,['two’，‘three'],A",
        "question,answer\none,A\ntwo,A\nthree,A",
        "question,similar,answer\none,two,A\n,three,",
        "question,similar,answer\none,two,A\none,three,A",
        "id,question,answer\nx,one,A\nx,two,\nx,three,A",
    ],
)
def test_alternative_questions(read, text):
    assert pairs(read(text, "faq.csv")) == {("one", "two", "three"): "A"}


@pytest.mark.parametrize(
    "header",
    [
        "Question,问题,Answer,answer:zh",
        "English question,Chinese question,English answer,Chinese answer",
        "英文问题,中文问题,答案（英文）,答案（中文）",
        "question_en,question_zh,answer_en,answer_zh",
    ],
)
def test_a_bilingual_sheet(read, header):
    [entry] = read(f"{header}\nOpen?,几点开门,Nine,九点", "faq.csv").entries
    assert (entry.questions, entry.answer) == (("Open?", "几点开门"), "Nine")
    assert entry.translations == {"zh": "九点"}


def test_a_word_after_answer_is_not_taken_for_a_language(read):
    bank = read("Answer ID,Question,Answer,Answer URL\n7,Open?,Nine,https://a.example", "faq.csv")
    assert [(e.id, e.answer, e.translations) for e in bank.entries] == [("7", "Nine", {})]
    assert ["`Answer URL`" in warning.cause for warning in bank.warnings] == [True]


def test_html_around_a_question_goes_and_html_within_one_stays(read):
    bank = read("q,a\n<p><b>Fish &amp; chips?</b></p>,Ten\nWhat is <b></b>?,Bold", "faq.csv")
    assert [entry.title for entry in bank.entries] == ["Fish & chips?", "What is <b></b>?"]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (
            "faq.txt",
            "Q: Open?\nA: At nine, mostly.\nQ: Shut, too?\nA: Yes, at five.",
            "not a table",
        ),
        ("faq.csv", "At nine; or ten.\nAt five.\nIn March.", "not a table"),
        ("faq.xls", "<table>\n<tr><td>Open, when?</td><td>Nine</td></tr></table>", "web page"),
        ("faq.docx", "PK\x03\x04", "document cannot be read"),
    ],
)
def test_prose_is_not_split_into_columns(errors, name, text, said):
    assert [said in message for _, message in errors(text, name)] == [True]


def test_a_sheet_of_notes_beside_the_faq_gives_no_answers(read):
    sheets = {
        "FAQ": [["Question", "Answer"], ["Open?", "Nine"]],
        "More": [["When do you shut?", "Five"]],
        "Changes": [["Date", "Change"], ["2 May", "Added the refund answers."]],
    }
    bank = read(xlsx(sheets), "faq.xlsx")
    assert [entry.answer for entry in bank.entries] == ["Nine", "Five"]
    assert ["[Changes]: This sheet was left out" in str(w) for w in bank.warnings] == [True]


def test_rows_that_share_only_a_yes_or_differ_in_metadata_stay_apart(read):
    text = "question,answer,region\nVegan?,Yes.,\nOpen?,Yes.,\nFee?,Ten,eu\nFee?,Ten,us"
    bank = read(text, "faq.csv")
    assert [e.metadata.get("region") for e in bank.entries] == [None, None, ("eu",), ("us",)]


def test_whatever_is_left_out_is_reported_with_its_row(read):
    bank = read("question,answer,owner\nOpen?,At nine,\nUnanswered?,,\n,Unasked,Sam", "faq.csv")
    assert [(w.place.line, w.cause) for w in bank.warnings] == [
        (3, "'Unanswered?' has no answer, so it was left out."),
        (4, "The column `owner` (1 filled) was left out."),
        (4, "The answer 'Unasked' has no question, so it was left out."),
    ]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("question,answer\nOpen?,Yes, at nine\nShut?,At five", 2, "more cells than the header"),
        ('question,answer\nOpen?,At nine\nShut?,"At five\nLate?,No', 3, "opens a quote"),
        ("id,question,answer\na,Open?,Nine\na,Shut?,Five", 3, "another answer at"),
        ("question,answer,image\nOpen?,Nine,javascript:x", 2, "not a web address"),
        ("question,answer,follow ups\nOpen?,Nine,nowhere", 2, "not the id of any entry"),
        ("question,answer,reply\nOpen?,Nine,Ten", 1, "More than one column"),
        ("question,answer (old),answer (new)\nOpen?,Nine,Ten", 1, "More than one column"),
        pytest.param("a," * 2001, 0, "2,000 columns", id="wide"),
        ("1,Open?\n2,Shut?", 1, "not clear which columns"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(errors, text, line, said):
    [(at, message)] = errors(text, "faq.csv")
    assert at == line
    assert said in message


def test_unclear_columns_are_listed_and_can_be_named(read, errors):
    text = "Thema,Frage,Antwort\nLaden,Wann offen?,Um neun."
    [(_, message)] = errors(text, "faq.csv")
    assert "Found: A 'Thema', B 'Frage', C 'Antwort'." in message and "--column" in message
    columns = {"question": "frage", "answer": "C", "metadata": "Thema"}
    [entry] = read(text, "faq.csv", columns=columns).entries
    assert (entry.title, entry.answer) == ("Wann offen?", "Um neun.")
    assert entry.metadata == {"thema": ("Laden",)}


def test_a_name_that_matches_no_column_is_reported(read):
    [warning] = read("question,answer\nOpen?,Nine", "faq.csv", columns={"answer": "Rply"}).warnings
    assert "No column is called `rply`" in warning.cause


def test_an_unknown_header_is_not_taken_for_data_silently(read):
    [warning] = read("Frage,Antwort\nWann offen?,Um neun.", "faq.csv").warnings
    assert "(Frage, Antwort) was read as data" in warning.cause


def test_a_qna_maker_export(read):
    prompts = (
        '[{"DisplayOrder":1,"QnaId":3,"DisplayText":"Laptop"},'
        '{"DisplayOrder":0,"QnaId":2,"DisplayText":"Pen"}]'
    )
    rows = [
        "Question\tAnswer\tSource\tMetadata\tSuggestedQuestions\tIsContextOnly\tPrompts\tQnaId",
        f"Guide\t\t\t\t[]\tFalse\t{prompts}\t1",
        'Care\t"Wipe" it.\\nThen dry it.\t\tkind:pen|at:home: desk\t[]\tTrue\t[]\t2',
        'Cleaning\t"Wipe" it.\\nThen dry it.\t\tkind:pen|at:home: desk\t[]\tTrue\t[]\t2',
        'Care\t<p>See <a href="https://example.com">this</a>.</p><ol><li>Type <id></li></ol>'
        "\t\t\t[]\tFalse\t[]\t3",
    ]
    bank = read("\n".join(rows), "kb.tsv")
    menu, pen, laptop = bank.entries
    assert menu.follow_ups == (FollowUp("2", "Pen"), FollowUp("3", "Laptop"))
    assert (pen.questions, pen.answer) == (("Care", "Cleaning"), '"Wipe" it.\nThen dry it.')
    assert pen.context_only and pen.metadata == {"kind": ("pen",), "at": ("home: desk",)}
    assert laptop.answer == "See [this](https://example.com).\n\n1. Type <id>"
    assert bank.warnings == ()


def test_a_qnabot_sheet(read):
    rows = [
        ["qid", "question1", "question2", "Answer", "markdown", "displaytext1", "buttonvalue1"],
        ["A.1", "Hours?", "Open?", "Nine", "**Nine**", "Where", "where are you"],
        ["A.2", "Where are you?", "", "Leeds", "", "Lunch", "order lunch"],
    ]
    bank = read(xlsx({"Sheet1": rows}), "qnabot.xlsx")
    assert pairs(bank) == {("Hours?", "Open?"): "**Nine**", ("Where are you?",): "Leeds"}
    assert [entry.follow_ups for entry in bank.entries] == [(FollowUp("A.2", "Where"),), ()]
    assert "`order lunch` leads to no entry" in bank.warnings[-1].cause


def test_a_workbook_with_several_sheets_and_merged_cells(read):
    def finish(book):
        orders = book.get_worksheet_by_name("Orders")
        orders.merge_range("A1:C1", "Our FAQ")
        orders.merge_range("C3:C4", "Five days")
        book.get_worksheet_by_name("售后").write_url("C2", "https://example.com/r", string="见此页")
        book.get_worksheet_by_name("Drafts").hide()

    sheets = {
        "Orders": [[], ["ID", "Question", "Answer"], [1, "Refund time?"], [1, "Money back?"]],
        "售后": [["编号", "问题", "答案"], [1, "怎么退货"]],
        "Notes": [["Ask Sam before editing"]],
        "Drafts": [["Question", "Answer"], ["Secret?", "Not yet"]],
        "Empty": [],
    }
    bank = read(xlsx(sheets, finish), "faq.xlsx")
    assert pairs(bank) == {("Refund time?", "Money back?"): "Five days", ("怎么退货",): "见此页"}
    assert list(bank.by_id) == ["1", "售后-1"]
    assert bank.entries[1].links == (Link("https://example.com/r", "https://example.com/r"),)
    assert [w.place.file.rpartition(" ")[2] for w in bank.warnings] == [
        "[Drafts]",
        "[Notes]",
        "[售后]",
    ]


SHOWN = [
    (13800138000, "General", "13800138000"),
    (0.15, "0%", "15%"),
    (1234.5, '"¥"#,##0.00', "¥1,234.50"),
    (10, "000", "010"),
    (date(2024, 3, 5), "d mmmm yyyy", "5 March 2024"),
    (0.375, "h:mm", "9:00"),
    (True, "General", "TRUE"),
]


def test_xlsx_numbers_and_dates_are_as_shown(read):
    def finish(book):
        sheet = book.worksheets()[0]
        for row, (value, code, _) in enumerate(SHOWN, 2):
            sheet.write(row, 1, f"Question {row}?")
            sheet.write(row, 2, value, book.add_format({"num_format": code}))
        sheet.write_row(20, 1, ["Broken?"])
        sheet.write_formula(20, 2, "=1/0", None, "#DIV/0!")

    bank = read(xlsx({"FAQ": [[], ["", "Question", "Answer"]]}, finish), "faq.xlsx")
    assert [entry.answer for entry in bank.entries] == [shown for *_, shown in SHOWN]
    assert "Cell C21 holds the error #DIV/0!" in bank.warnings[0].cause


def test_xls_numbers_and_dates_are_as_shown(read):
    book, data = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("FAQ")
    for row, (value, code, _) in enumerate(SHOWN):
        sheet.write(row, 0, f"What is number {row}?")
        sheet.write(row, 1, value, xlwt.easyxf(num_format_str=code))
    book.save(data)
    bank = read(data.getvalue(), "faq.xls")
    assert [entry.answer for entry in bank.entries] == [shown for *_, shown in SHOWN]


def test_a_file_is_read_by_its_content_not_its_name(read):
    rows = [[*questions, answer] for questions, answer in TWO.items()]
    assert pairs(read(xlsx({"FAQ": rows}), "faq.csv")) == TWO
    assert pairs(read("\n".join(map("\t".join, rows)), "faq.xls")) == TWO


def test_a_stray_cell_far_away_is_refused_before_memory_is_spent(errors):
    data = xlsx({"FAQ": [["Q", "A"]]}, lambda book: book.worksheets()[0].write("XFD1048576", "x"))
    assert "over the limit of 10,000,000 cells" in errors(data, "faq.xlsx")[0][1]


def test_a_workbook_that_unzips_past_the_limit_is_refused(errors, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNZIPPED_BYTES", 2**20)
    data = io.BytesIO(xlsx({"FAQ": [["Q", "A"]]}))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 2**20)
    assert "Unzipped, it is over the limit" in errors(data.getvalue(), "faq.xlsx")[0][1]


@pytest.mark.parametrize("data", [b"", b"PK\x03\x04broken", b"\xd0\xcf\x11\xe0" + bytes(600)])
def test_a_damaged_workbook_gets_a_message(errors, data):
    assert "does not open as a workbook" in errors(data, "faq.xlsx")[0][1]
