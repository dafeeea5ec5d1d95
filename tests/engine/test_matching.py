"""Faults that users of FAQ bots report, each on a small bank as people first write one."""
# ruff: noqa: E501

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qabot import QabotError

ENGLISH = """
faqs:
  - {id: returns, question: What is your return policy?, answer: You can return goods within 30 days.}
  - {id: refund, question: How do I get a refund?, answer: Ask for a refund on the Orders page.}
  - {id: password, question: Password reset, answer: Use the Forgot password link.}
  - {id: login, question: I have trouble logging in, answer: Clear your cookies and try again.}
  - {id: cancel, question: How do I cancel my order?, answer: Cancel it on the Orders page.}
  - {id: track, question: Where is my parcel?, answer: Follow the tracking link in our email.}
  - {id: cpp, question: C++ support, answer: We have a library for it.}
  - {id: csharp, question: C# support, answer: It is planned for next year.}
  - {id: v110, question: version 1.10, answer: That one is no longer supported.}
  - {id: v11, question: version 11.0, answer: That one is the current release.}
  - {id: it, question: IT, answer: The help desk is on the second floor.}
  - {id: e402, question: What does error 402 mean?, answer: A payment is overdue.}
  - {id: e403, question: What does error 403 mean?, answer: Your key lacks a permission.}
  - {id: 2fa, question: How do I turn on two-factor?, answer: Go to Security and scan the code.}
  - {id: canada, question: Do you ship to Canada?, answer: We do and it takes a week.}
  - {id: lost, question: I lost my card, answer: Freeze it in the app.}
  - {id: new, question: How do I get a new card?, answer: Order one in the app.}
  - {id: expired, question: My card has expired, answer: Another is already in the post.}
  - {id: old, question: Is the summer sale on?, answer: It runs until August., enabled: false}
  - id: vouchers
    question: Can I pay with a voucher?
    not_questions: [Can I pay with a meal voucher?]
    answer: Enter its code at checkout.
synonyms: [[parcel, consignment, zorb]]
out_of_scope: [Do you ship furniture?]
"""
CHINESE = """
- {id: refund, question: 怎么退款, answer: 請在訂單頁面申請退款。}
- {id: cancel, question: 怎么取消订单, answer: 在订单页面点击取消即可。}
- {id: login, question: 登录不了怎么办, answer: 请清除缓存后重试。}
- {id: track, question: 我的快递到哪了, answer: 可以在订单页面查看物流。}
- {id: 2fa, question: 如何开启双重验证, answer: 在安全设置里扫码。}
- {id: canada, question: 可以寄到加拿大吗, answer: 可以，大约一周送达。}
- {id: e402, question: 错误402是什么意思, answer: 账单已逾期。}
- {id: e403, question: 错误403是什么意思, answer: 密钥没有权限。}
- {id: returns, question: 退货政策, answer: 三十天内可以退货。}
"""


@pytest.fixture(scope="module")
def bots(make_bot):
    return {"en": make_bot(ENGLISH), "zh": make_bot(CHINESE)}


def found(reply):
    return [reply.entry_id] if reply.kind == "answer" else [option.id for option in reply.options]


@pytest.mark.parametrize("bank", ["en", "zh", "shop_en", "shop_zh"])
@pytest.mark.parametrize(
    "junk",
    [
        "qwzx plmk",
        "???",
        "啊啊啊",
        "sdfghj",
        "1",
        "😀",
        "",
        "  \n",
        "ᚠᚢᚦᚨ ᚱᚲᚷ",
        "ꦲꦤꦕꦫꦏ",
        "x" * 5000,
        "\0\ud800",
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_junk_falls_back(bots, request, bank, junk):
    bot = bots.get(bank) or request.getfixturevalue(bank)
    assert bot.ask(junk).kind == "fallback"


@pytest.mark.parametrize(
    ("bank", "text", "entry"),
    [
        ("en", "ＷＨＥＲＥ is my parcel!!", "track"),
        ("en", "c++ support?", "cpp"),
        ("en", "C# Support", "csharp"),
        ("en", "Version 1.10", "v110"),
        ("en", "version 11.0.", "v11"),
        ("en", "it", "it"),
        ("zh", "怎么 退款", "refund"),
        ("zh", "怎麼退款？", "refund"),
    ],
)
def test_a_stored_question_is_certain_however_it_is_typed(bots, bank, text, entry):
    reply = bots[bank].ask(text)
    assert (reply.entry_id, reply.confidence) == (entry, 1.0)


def test_the_answer_is_shown_as_written(bots):
    assert bots["zh"].ask("怎么退款").text == "請在訂單頁面申請退款。"


@pytest.mark.parametrize(
    ("bank", "text", "entry"),
    [
        ("en", "do you have support for C#", "csharp"),
        ("en", "I get error 403", "e403"),
        ("en", "I can't log in", "login"),
        ("en", "please cancel my order", "cancel"),
        ("en", "where is my zorb", "track"),
        ("en", "can you deliver to canada", "canada"),
        ("en", "Hi there, sorry to bother you, I ordered last week and it is a present for my sister, so I am getting a bit worried... where is my parcel? Thanks!", "track"),
        ("zh", "提示错误403", "e403"),
        ("zh", "我登录不上", "login"),
        ("zh", "你好，打扰一下，我上周给妹妹买了个礼物，等得有点着急，请问快递到哪了？谢谢！", "track"),
    ],
)  # fmt: skip
def test_answers(bots, bank, text, entry):
    assert bots[bank].ask(text).entry_id == entry


@pytest.mark.parametrize(
    ("bank", "text", "entry"),
    [("en", "refnud", "refund"), ("en", "pasword reset", "password"), ("zh", "怎么退宽", "refund")],
)
def test_typos_find_the_entry(bots, bank, text, entry):
    assert entry in found(bots[bank].ask(text))


@pytest.mark.parametrize(
    ("bank", "text"),
    [
        ("en", "privacy policy"),
        ("en", "What is your privacy policy?"),
        ("en", "What does error 409 mean?"),
        ("en", "don't cancel my order"),
        ("en", "I do not want to cancel my order"),
        ("en", "How do I turn off two-factor?"),
        ("en", "how do I disable two-factor"),
        ("en", "Do you ship to Mexico?"),
        ("en", "Is the summer sale on?"),
        ("en", "Can I pay with a meal voucher?"),
        ("en", "could I pay using meal vouchers"),
        ("en", "Do you ship furniture?"),
        ("en", "can you ship furniture"),
        ("zh", "隐私政策"),
        ("zh", "不要取消订单"),
        ("zh", "别取消我的订单"),
        ("zh", "错误409是什么意思"),
        ("zh", "如何关闭双重验证"),
        ("zh", "可以寄到墨西哥吗"),
    ],
)
def test_look_alikes_get_no_answer(bots, bank, text):
    assert bots[bank].ask(text).kind != "answer"


def test_a_vague_word_offers_different_entries(bots):
    reply = bots["en"].ask("card")
    assert reply.kind == "clarify"
    assert sorted(found(reply)) == ["expired", "lost", "new"]


def test_a_large_entry_does_not_starve_a_small_one(make_bot):
    openings = [
        f"{start} {subject}"
        for start in ("when", "what time", "how early", "at what hour", "on weekdays when", "tell me when")
        for subject in ("do you open", "does the shop open", "do the doors open", "are you open", "is opening")
    ]  # fmt: skip
    bot = make_bot(
        f"- {{id: open, questions: [{', '.join(openings)}], answer: At nine.}}\n"
        "- {id: close, question: when do you close, answer: At five.}\n"
    )
    assert bot.ask("what time do you shut").entry_id == "close"


def test_copies_count_once(make_bot):
    entry = "- {{id: {}, questions: [{}], answer: Use the tracking link.}}\n"
    other = "- {id: other, question: How do I pay, answer: We take all major cards.}\n"
    once = make_bot(entry.format("a", "Where is my parcel") + other)
    repeated = make_bot(entry.format("a", ", ".join(["Where is my parcel"] * 200)) + other)
    copied = make_bot(
        "".join(entry.format(f"a{n or ''}", "Where is my parcel") for n in range(200)) + other
    )
    question = "where has my parcel got to"
    assert repeated.ask(question) == once.ask(question)
    assert copied.ask(question).entry_id == once.ask(question).entry_id == "a"


def test_a_bank_of_one_entry(make_bot):
    bot = make_bot(
        "- {id: hours, question: When are you open, answer: From nine to five every day.}"
    )
    assert bot.ask("what are your opening hours").entry_id == "hours"
    off_topic = bot.ask("how do I bake a cake")
    assert off_topic.kind == "fallback"
    assert [candidate.id for candidate in off_topic.candidates] == ["hours"]


def test_banks_share_an_encoder_and_nothing_else(make_bot):
    bots = [make_bot(f"- {{question: Who are you, answer: Shop {n}}}") for n in range(3)]
    assert [bot.ask("who are you?").text for bot in bots] == ["Shop 0", "Shop 1", "Shop 2"]
    assert len({id(bot.encoder) for bot in bots}) == 1


def test_a_question_past_the_limit_is_refused(bots):
    with pytest.raises(QabotError, match="limit is 10,000"):
        bots["en"].ask("a" * 10_001)


@settings(max_examples=60)
@given(
    st.text(max_size=40) | st.text("退款订单card order?,.", max_size=20),
    st.sampled_from(["en", "zh"]),
)
def test_candidates_are_distinct_ordered_probabilities(bots, text, bank):
    reply = bots[bank].ask(text)
    chances = [candidate.confidence for candidate in reply.candidates]
    assert chances == sorted(chances, reverse=True)
    assert min(chances) >= 0
    assert sum(chances) <= 1 + 1e-5
    assert reply.confidence == chances[0]
    assert len({candidate.id for candidate in reply.candidates} - {"old"}) == len(chances) >= 3


def test_a_reply_is_the_same_alone_in_a_batch_and_among_threads(shop_en):
    texts = [f"{entry.title} for order {n}" for n, entry in enumerate(shop_en.bank.entries * 3)]
    assert shop_en.ask_many(texts) == [shop_en.ask(text) for text in texts]
