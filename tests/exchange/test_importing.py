import json
from textwrap import dedent

import pytest

from qabot.bank import Entry, FollowUp
from qabot.errors import FileError
from qabot.exchange.importing import import_files
from qabot.settings import Settings


@pytest.fixture
def imported(tmp_path):
    """Import one file, or a folder of several."""

    def imported(files):
        for name, text in files.items():
            (tmp_path / name).write_text(dedent(text), encoding="utf-8")
        source = tmp_path if len(files) > 1 else tmp_path / name
        return import_files([source], Settings()).bank

    return imported


def assert_notes(bank, *expected):
    """The warnings, each as its line and some of its words."""
    assert [warning.place.line for warning in bank.warnings] == [line for line, _ in expected]
    for warning, (_, words) in zip(bank.warnings, expected, strict=True):
        assert words in str(warning)


NLU = """\
    version: "3.1"
    nlu:
    - intent: faq/ship
      examples: |
        - do you ship to [Canada](country)?
        # - do you ship to Mars?
        - send it to [NYC]{"entity": "city", "value": "New York"}
    - intent: faq/fee
      examples:
      - text: |
          what does it cost
    - intent: out_of_scope/other
      examples: |
        - order a pizza
    - intent: book_demo
      examples: |
        - book a demo
    - synonym: USA
      examples: |
        - US
    """


def test_rasa(imported):
    domain = """\
        responses:
          utter_faq/ship:
          - text: We ship everywhere.
            image: https://example.com/map.png
            buttons:
            - {title: Cost, payload: /faq/fee}
          - text: Anywhere you like.
          utter_faq/fee:
          - text: It costs {price}.
          utter_greet:
          - text: Hello
        """
    bank = imported({"nlu.yml": NLU, "domain.yml": domain, "stories.yml": "stories: []"})
    ship = Entry(
        "faq/ship",
        ("do you ship to Canada?", "send it to NYC"),
        "We ship everywhere.",
        follow_ups=(FollowUp("faq/fee", "Cost"),),
        image="https://example.com/map.png",
    )
    fee = Entry("faq/fee", ("what does it cost",), "It costs {price}.", enabled=False)
    assert (bank.entries, bank.out_of_scope) == ((ship, fee), ("order a pizza",))
    assert_notes(
        bank,
        (7, "Anywhere you like"),
        (9, "fills in a slot"),
        (11, "utter_greet"),
        (15, "`book_demo` (1 example)"),
        (18, "synonym `USA`"),
        (0, "stories.yml"),
    )


def test_rasa_without_its_responses_says_where_they_are(imported):
    with pytest.raises(FileError, match="give the project's folder"):
        imported({"nlu.yml": NLU})


def test_the_readme_and_test_results_of_a_rasa_project_give_no_entries(imported):
    bank = imported(
        {
            "README.md": "# Our bot\n## Deploying\nLog in to the server.",
            "domain.yml": "responses: {utter_greet: [{text: Hello}]}",
            "intent_errors.json": '[{"text": "yo", "intent": "greet"}]',
            "nlu.yml": "nlu: [{intent: greet, examples: hi}]",
        }
    )
    assert list(bank.by_id) == ["greet"]
    assert_notes(bank, (0, "README.md"), (0, "intent_errors.json"))


def test_a_qna_file(imported):
    text = """\
        > !# @qna.pair.source = editorial
        ## ? Help
        - 帮助

        **Filters:**
        - team = support

        ```markdown
        ## Steps
        - Run this:
        ```sh
        reset
        ```
        ```
        **Prompts:**
        - [Hours](#7) `context-only`
        - [Place](#?where-are-you)

        <a id = "7"></a>
        # ? When do you open?
        ```
            At <b>nine</b>.
        ```
        # ? Where are you?
        ```
        Leeds
        ```
        # ? Unanswered
        [more](./other.qna)
        """
    bank = imported({"kb.qna": text})
    assert bank.entries == (
        Entry(
            "help",
            ("Help", "帮助"),
            "## Steps\n- Run this:\n```sh\nreset\n```",
            follow_ups=(FollowUp("7", "Hours"), FollowUp("where-are-you", "Place")),
            metadata={"team": ("support",)},
        ),
        Entry("7", ("When do you open?",), "At **nine**.", context_only=True),
        Entry("where-are-you", ("Where are you?",), "Leeds"),
    )
    assert_notes(bank, (28, "lacks"), (29, "other.qna"))


def test_qnabot_json(imported):
    buttons = [{"text": "Price", "value": "QID::Cost"}, {"text": "", "value": ""}]
    items = [
        {"qid": "Show", "q": ["What is it?"], "a": "A screen", "r": {"buttons": buttons}},
        {"qid": "Cost", "q": ["Price?"], "a": "Ten", "t": "Show", "l": "hook", "args": [""]},
        {"qid": "Name", "q": ["Who am I?"], "a": "{{UserInfo.Name}}"},
        {"qid": "Quiz", "type": "quiz", "question": "Why?"},
        {"qid": "Odd", "q": {"not": "a list"}},
    ]
    bank = imported({"qna.json": '{"qna": [\n' + ",\n".join(map(json.dumps, items)) + "]}"})
    assert bank.entries == (
        Entry("Show", ("What is it?",), "A screen", follow_ups=(FollowUp("Cost", "Price"),)),
        Entry("Cost", ("Price?",), "Ten", metadata={"topic": ("Show",)}),
        Entry("Name", ("Who am I?",), "{{UserInfo.Name}}", enabled=False),
    )
    assert_notes(bank, (3, "without its `l`."), (4, "template"), (5, "quiz"), (6, "`q`"))


def test_chatterbot(imported):
    text = """\
        categories:
        - greetings
        conversations:
        - - Hello
          - Hi: there
        - - 你好
          - Hi: there
          - And you?
        - - hello!
          - Greetings
        - - Alone
        """
    bank = imported({"greetings.yml": text})
    metadata = {"category": ("greetings",)}
    assert bank.entries == (Entry("hello", ("Hello", "你好"), "Hi: there", metadata=metadata),)
    assert_notes(bank, (8, "And you?"), (10, "Greetings"), (11, "Alone"))


def test_markdown(imported):
    text = """\
        ---
        title: Help
        ---
        # Shop FAQ
        Welcome.
        ## Orders
        ### 1. How do I **pay**? {#pay}
        **A:** By card.
        #### Abroad
        ```
        # is this a heading?
        ```

        ---
        ### Gift cards
        Not yet.
        ### Is this answered?
        ## 问：怎么退款
        答：请联系客服。
        """
    bank = imported({"faq.md": text})
    assert [(e.title, e.answer, e.metadata.get("category")) for e in bank.entries] == [
        ("How do I pay?", "By card.\n#### Abroad\n```\n# is this a heading?\n```", ("Orders",)),
        ("Gift cards", "Not yet.", ("Orders",)),
        ("怎么退款", "请联系客服。", None),
    ]
    assert_notes(bank, (4, "Welcome"), (17, "Is this answered?"))


@pytest.mark.parametrize(
    ("name", "pair"),
    [
        ("faq.md", "**{}**\n\n{}\n"),
        ("faq.md", "**Q: {}**\n**A:** {}\n"),
        ("faq.md", "1. **{}**\n   {}\n"),
        ("faq.md", "<details>\n<summary><b>{}</b></summary>\n\n{}\n</details>\n"),
        ("faq.txt", "Q: {}\nA: {}"),
        ("faq.txt", "问：{}\n答：{}\n"),
    ],
)
def test_questions_that_are_set_apart_without_a_heading(imported, name, pair):
    pairs = [("When do you open?", "At nine, mostly."), ("怎么退款？", "请联系客服。")]
    bank = imported({name: "\n".join(["# Questions?\n", *(pair.format(*one) for one in pairs)])})
    assert ([(e.title, e.answer) for e in bank.entries], bank.warnings) == (pairs, ())


def test_a_question_in_bold_within_an_answer_stays_there(imported):
    answer = "By card.\n\n**Need help?**\n\nCall us."
    bank = imported({"faq.md": f"## How do I pay?\n{answer}"})
    assert [entry.answer for entry in bank.entries] == [answer]


def test_markdown_with_a_few_tags_keeps_its_paragraphs_lists_and_code(imported):
    rest = "\n\n- One\n  - Two\n\nWrap it in `<div>`:\n\n```\nif a &amp; b:\n    <p>x</p>\n```"
    answer = f'Press <b>Go</b>.<br>\n  See <a\n  href="https://example.com">this</a>.{rest}'
    [entry] = imported({"faq.md": f"## How?\n{answer}"}).entries
    assert entry.answer == f"Press **Go**.  \nSee [this](https://example.com).{rest}"


def test_null_in_json_is_no_value(imported):
    stored = {"id": None, "question": "Open?", "answer": "null", "image": None}
    assert imported({"faq.json": json.dumps([stored])}).entries == (
        Entry("open", ("Open?",), "null"),
    )
    with pytest.raises(FileError, match="no answer"):
        imported({"faq.json": json.dumps([{"question": "Open?", "answer": None}])})


def test_a_json_list_of_questions_and_answers(imported):
    bank = imported(
        {"faq.json": json.dumps([{"Question": "几点开门", "Answer": "九点 😀"}], indent="\t")}
    )
    assert bank.entries == (Entry("几点开门", ("几点开门",), "九点 😀"),)


def test_an_faq_page(imported):
    answer = '<p>See <a href="/fees">fees</a> or <a href="javascript:x()">this</a>.</p>'
    questions = [
        {"@type": "Question", "name": "Fish &amp; chips?", "acceptedAnswer": {"text": answer}},
        {"@type": "Question", "name": "Unanswered?"},
    ]
    data = json.dumps({"@graph": [{"@type": "FAQPage", "mainEntity": questions}]})
    page = f"""\
        <link rel="canonical" href="https://example.com/help/faq">
        <script type="application/ld+json">{data}</script>
        <div itemscope itemtype="https://schema.org/Question"><h3 itemprop="name">怎么退款？</h3>
        <div itemprop="acceptedAnswer"><div itemprop="text">请<b>联系</b>客服</div></div></div>
        """
    bank = imported({"faq.html": page})
    assert [(entry.title, entry.answer) for entry in bank.entries] == [
        ("Fish & chips?", "See [fees](https://example.com/fees) or this."),
        ("怎么退款？", "请**联系**客服"),
    ]
    assert_notes(bank, (2, "javascript:"), (2, "Unanswered?"))


def test_files_that_each_count_from_one_keep_their_own_follow_ups(imported):
    table = "id,question,answer,follow_ups\n1,{0} menu,,2\n2,{0} help,About {0},"
    bank = imported({"a.csv": table.format("Pen"), "b.csv": table.format("Ink")})
    targets = [bank.by_id[one.id].title for entry in bank.entries for one in entry.follow_ups]
    assert targets == ["Pen help", "Ink help"]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("faq.html", "<h1>FAQ</h1>", "no schema.org FAQPage data"),
        ("faq.json", '{\n"qna": [,]}', r"faq.json:2: This is not valid JSON"),
        ("faq.json", "[" * 100_000, "nested too deeply"),
        ("faq.json", "{}", "not a QnABot export"),
        ("faq.json", '[{"q": "Open?"}]', "`q` is not a key"),
        ("faq.pdf", "%PDF", "document cannot be read"),
        ("faq.png", "PNG", "cannot be imported"),
    ],
    ids=["page", "syntax", "nesting", "other json", "other keys", "pdf", "picture"],
)
def test_a_file_that_cannot_be_imported_says_why(imported, name, text, said):
    with pytest.raises(FileError, match=said):
        imported({name: text})
