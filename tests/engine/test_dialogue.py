# ruff: noqa: E501
import pytest

from qabot.dialogue.conversation import Conversation, MemoryStore
from qabot.encoder import ENGLISH, MULTILINGUAL

BANK = """
- {id: refund, question: How do I get a refund?, answer: Ask for it on the Orders page., follow_ups: [late]}
- {id: refund-time, question: How long does a refund take?, answer: Five working days.}
- {id: ship, question: Can you ship to my office?, answer: We deliver to any address.}
- {id: ship-time, question: How long does shipping take?, answer: Three working days.}
- {id: late, question: It has been longer than that, context_only: true, answer: Sorry., handoff: true}
- {id: password, question: How do I reset my password?, answer: Use the link on the sign-in page.}
- {id: bill-a, question: Pay bill, answer: Pay it online.}
- {id: bill-b, question: pay bill?, answer: Pay it at the counter.}
- {id: menu, question: Help, follow_ups: [{id: refund, label: Refunds}, ship]}
"""
CHINESE = """
- {id: refund, question: 怎么申请退款, answer: 在订单页面申请。}
- {id: refund-time, question: 退款要多久到账, answer: 五个工作日。}
- {id: ship, question: 可以配送到公司吗, answer: 任何地址都可以配送。}
- {id: ship-time, question: 配送要多久, answer: 三个工作日。}
- {id: password, question: 忘记密码怎么办, answer: 在登录页面重置。}
"""
BILINGUAL = """
- {id: refund, question: How long does a refund take?, answer: Five days., translations: {zh-CN: 五天。}}
- {id: hours, question: 你们几点开门, answer: 九点。, translations: {en: At nine.}}
- {id: password, question: How do I reset my password?, answer: Use the link.}
"""


@pytest.fixture(scope="module")
def bot(make_bot):
    return make_bot(BANK)


def talk(bot, *texts):
    conversation = Conversation()
    for text in texts:
        reply, conversation = bot.respond(text, conversation)
    return reply


@pytest.mark.parametrize("pick", ["2", "２", "2.", "the second one", "第二个", "{title}"])
def test_a_choice_is_picked_by_number_or_title(bot, pick):
    second = talk(bot, "pay bill").options[1]
    assert talk(bot, "pay bill", pick.format(title=second.title)).entry_id == second.id


def test_a_number_picks_nothing_unless_it_was_offered(bot):
    assert talk(bot, "2").kind == talk(bot, "pay bill", "7").kind == "fallback"


def test_a_menu_offers_its_follow_ups_by_label(bot):
    assert [o.title for o in talk(bot, "help").options] == ["Refunds", "Can you ship to my office?"]
    assert talk(bot, "help", "refunds").entry_id == "refund"


def test_a_context_only_entry_is_reached_only_after_its_entry(bot):
    assert talk(bot, "It has been longer than that").entry_id != "late"
    assert bot.ask("", pick="late").kind == "fallback"
    reply = talk(bot, "How do I get a refund?", "it's been much longer than that")
    assert (reply.entry_id, reply.handoff) == ("late", True)


def test_a_short_follow_up_is_read_with_the_turn_before(bot, make_bot):
    follow_up = "and how long does that take?"
    assert talk(bot, "How do I get a refund?", follow_up).entry_id == "refund-time"
    assert talk(bot, "Can you ship to my office?", follow_up).entry_id == "ship-time"
    chinese = make_bot(CHINESE)
    assert talk(chinese, "怎么申请退款", "那要多久？").entry_id == "refund-time"
    assert talk(chinese, "可以配送到公司吗", "那要多久？").entry_id == "ship-time"
    assert talk(chinese, "怎么申请退款", "那密码忘了呢").entry_id == "password"


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("forgot my password", "password"),
        ("and how long is shipping?", "ship-time"),
        ("and the weather?", None),
    ],
)
def test_a_change_of_subject_is_unharmed(bot, text, entry):
    assert talk(bot, "How do I get a refund?", text).entry_id == entry


def test_repeated_misses_hand_over_once(bot):
    assert [bot.ask("qwzx", session="lost").handoff for _ in range(4)] == [
        False,
        False,
        True,
        False,
    ]
    assert not talk(bot, "qwzx", "qwzx", "Help", "qwzx").handoff


def test_sessions_are_apart(bot):
    bot.ask("pay bill", session="a")
    assert bot.ask("1", session="b").kind == bot.ask("1").kind == "fallback"
    assert bot.ask("1", session="a").kind == "answer"


def test_the_fallback_text_is_configurable(make_bot):
    assert make_bot(CHINESE, messages={"fallback": "?!"}).ask("qwzx").text == "?!"


def test_a_bilingual_bank_replies_in_the_customers_language(make_bot):
    bot = make_bot(BILINGUAL)
    assert bot.ask("退款需要多长时间").text == "五天。"
    assert bot.ask("how long do refunds take").text == "Five days."
    assert bot.ask("what time do you open?").text == "At nine."
    assert bot.ask("如何重置我的密码").text == "Use the link."
    assert bot.ask("火星上有水吗").text == bot.settings.messages.fallback["zh"]
    assert bot.ask("is there water on Mars").text == bot.settings.messages.fallback["en"]


def test_only_an_english_bank_gets_the_english_encoder(shop_en, shop_zh, make_bot):
    german = make_bot("- {question: Wo ist mein Paket?, answer: Sie finden es in der App.}")
    assert [b.encoder.name for b in (shop_en, shop_zh, german)] == [
        ENGLISH,
        MULTILINGUAL,
        MULTILINGUAL,
    ]


def test_conversations_are_bounded_and_expire():
    now = [0.0]
    store = MemoryStore(seconds=60, capacity=2, clock=lambda: now[0])
    for session in "abc":
        store.save(session, Conversation(session))
    assert [store.load(session).entry_id for session in "abc"] == [None, "b", "c"]
    now[0] = 61
    assert store.load("c") == Conversation()
