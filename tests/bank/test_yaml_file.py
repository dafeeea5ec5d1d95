import pytest

from qabot.bank import Bank, Entry, FollowUp, Link

SOUND = "- question: Open?\n  answer: Yes\n"


def test_the_whole_format(read):
    bank = read("""\
        faqs:
          - id: refund            # a note
            questions:            # another
              - How long does a refund take?
              - money back
            answer: Five days.
            not_questions: [Can I refund a gift card?]
            follow_ups: [late, {id: menu, label: More}]
            metadata: {region: [eu, uk], tier: 010}
            image: https://example.com/a.png
            links: [{title: Mail, url: "mailto:a@example.com"}, "tel:+123"]
            translations: {zh: 五天, no: Fem dager}
          - id: late
            question: It has been longer
            context_only: true    # a note
            handoff: Yes
            answer: No
          - id: menu
            question: Help
            follow_ups: refund
            enabled: false
        synonyms: [[parcel, package]]
        out_of_scope: [Do you sell insurance?]
        """)
    refund = Entry(
        "refund",
        ("How long does a refund take?", "money back"),
        "Five days.",
        ("Can I refund a gift card?",),
        (FollowUp("late"), FollowUp("menu", "More")),
        {"region": ("eu", "uk"), "tier": ("010",)},
        image="https://example.com/a.png",
        links=(Link("Mail", "mailto:a@example.com"), Link("tel:+123", "tel:+123")),
        translations={"zh": "五天", "no": "Fem dager"},
    )
    late = Entry("late", ("It has been longer",), "No", context_only=True, handoff=True)
    menu = Entry("menu", ("Help",), follow_ups=(FollowUp("refund"),), enabled=False)
    assert bank == Bank((refund, late, menu), (("parcel", "package"),), ("Do you sell insurance?",))
    assert [entry.place.line for entry in bank.entries] == [2, 13, 18]
    assert bank.warnings == ()


@pytest.mark.parametrize(
    "typed", ["Error: card declined", "[Urgent]", "{name}", "错误: 卡被拒", "Why:"]
)
def test_a_question_that_yaml_takes_for_structure_is_text(read, typed):
    bank = read(f"- questions:\n    - {typed}\n    - other\n  answer: A")
    assert bank.entries[0].questions == (typed, "other")


def test_keys_may_be_typed_in_any_case_and_with_spaces_or_dashes(read):
    plain = "faqs:\n- {id: a, question: Q, answer: A, follow_ups: [a]}\nout_of_scope: [X]"
    typed = "FAQs:\n- {ID: a, Question: Q, ANSWER: A, Follow-ups: [a]}\nOut of scope: [X]"
    assert read(typed) == read(plain)


def test_a_block_of_questions_has_one_a_line(read):
    bank = read("- questions: |\n    - one\n    - two\n  answer: A")
    assert bank.entries[0].questions == ("one", "two")


@pytest.mark.parametrize(
    ("slip", "line", "said"),
    [
        ("- question: Q\n  answer: call us on line #2", 2, "drops '#2'"),
        ("- question: Q\n  answer: press # to go on", 2, "drops '# to go on'"),
        ("- question: Q\n  answer: call us on line\n    #2 today", 2, "drops '#2 today'"),
        ("- question: Q\n  answer: #1 is ours", 2, "drops '#1 is ours'"),
        ("- questions:\n  - Error: order #5 is late\n  answer: A", 2, "drops '#5 is late'"),
        ("- question: Q\n  answer: !important Pay first", 2, "drops `!important`"),
        ("- question: Q\n  answer: &more to come", 2, "drops `&more`"),
        ("- question: Q\n  answer: A\n  answer: B", 3, "on lines 2 and 3"),
        ("- question: Q\n  anwser: A", 2, "Did you mean `answer`?"),
        ("- question: Q\n  answer: A\n  Answer: B", 3, "on lines 2 and 3"),
        ("- question: Q\n  answer：A", 2, "full-width"),
        ("- question：问\n  answer: 答", 1, "full-width"),
        ("- question：问\n  answer：答", 1, "full-width"),
        ("- question: Q\n  answer:A", 2, "no space after `answer:`"),
        ("- questions:\n    - one\n    -two\n  answer: A", 3, "no space after the dash"),
        ("- questions:\n    - one\n      - two\n  answer: A", 3, "Line up their dashes"),
        ("- question:\xa0Q\n  answer: A", 1, "no-break"),
        ("```yaml", 1, "Markdown fence"),
        ("- question: Q\n\tanswer: A", 2, "a tab"),
        ("- question: Q\n\u3000answer: A", 2, "full-width or no-break space"),
        ("- question: Q\n   answer: A", 2, "wants 2 spaces"),
        ("- question: Q\n answer: A", 2, "wants 2 spaces"),
        ("- question: Q\n  answer: Note: pay first", 2, "in quotes"),
        ("- question: Q\n  answer: **Bold** words", 2, "starts with *"),
        ("- question: Q\n  answer: [here](https://example.com)", 2, "starts with ["),
        ('- question: Q\n  answer: "Eco" mode saves power', 2, "single quotes"),
        ('- question: Q\n  answer: "Never closed', 2, "single quotes"),
        ("- question: Q\n  answer: A\x0bB", 2, "U+000B"),
        ("- question: Q\n  answer:\n    - one\n    - two", 2, "write `|`"),
        ("- questions:\n  - Q\n  - answer: A", 3, "no dash"),
        ("- question: Q", 1, "no answer"),
        ("- answer: A", 1, "no question"),
        ("- question: Q\n  answer: A\n  handoff: maybe", 3, "neither true nor false"),
        ("- question: Q\n  answer: A\n  follow_ups: [opem]", 1, "Did you mean `open`?"),
        ("- question: Q\n  answer: A\n  metadata: {region:eu}", 3, "space after the colon"),
        ("- question: Q\n  answer: A\n  translations: {fr: Oui, bien sûr}", 3, "language code"),
        ("- question: Q\n  answer: A\n  image: data:text/html,x", 3, "not a web address"),
        ("- question: Q\n  answer: A\n  links: [JavaScript:alert(1)]", 3, "not a web address"),
    ],
)
def test_a_slip_gives_one_error_with_its_line_and_fix(errors, slip, line, said):
    [(at, message)] = errors(f"{slip}\n{SOUND}".encode())
    assert at == line
    assert said in message


def test_all_mistakes_come_in_one_run(errors):
    found = errors(
        "faqs:\n"
        "  - question: One\n"
        "    answer: Note: this\n"
        "  - question: Two\n"
        "    anwser: B\n"
        "  - question: Three\n"
        "    answer：C\n"
        "  - question: Four\n"
        "\tanswer: line #2\n"
        "    follow_ups: [nowhere]\n"
        "synonyms: [parcel, package]\n"
    )
    assert [line for line, _ in found] == [3, 5, 7, 8, 9, 9, 11]


def test_a_note_set_apart_from_an_answer_is_only_a_warning(read):
    bank = read("- question: Q   # asked a lot\n  answer: Dial 9.   # checked in May")
    assert (bank.entries[0].title, bank.entries[0].answer) == ("Q", "Dial 9.")
    assert ["checked in May" in warning.cause for warning in bank.warnings] == [True]


def test_a_hash_sign_in_quotes_or_in_a_word_is_text(read):
    bank = read("- question: Is C# supported?\n  answer: 'Line #2'  # a note")
    assert (bank.entries[0].title, bank.entries[0].answer) == ("Is C# supported?", "Line #2")


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_and_a_byte_order_mark_change_nothing(read, line_end):
    text = "- question: Café?\n  answer: |\n    One\n    Two\n"
    assert read(text.replace("\n", line_end).encode("utf-8-sig")) == read(text)


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause_and_can_be_set(read, errors, encoding):
    data = "- question: 怎么退款\n  answer: 请联系客服\n".encode(encoding)
    [(_, message)] = errors(data)
    assert "encoding is not UTF-8" in message and "`encoding: gbk`" in message
    assert read(data, encoding=encoding).entries[0].title == "怎么退款"


def test_a_utf8_file_is_never_garbled_by_the_setting(errors):
    [(_, message)] = errors("- question: 退款\n  answer: 可以", encoding="gbk")
    assert "The file is UTF-8" in message


@pytest.mark.parametrize("text", ["", "# nothing yet", "faqs:", "faqs: []"])
def test_an_empty_bank_is_refused(errors, text):
    assert "no entries" in errors(text)[0][1]
