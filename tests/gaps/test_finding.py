import pytest

from qabot.gaps.finding import GapFinder
from qabot.gaps.messages import Asked, mark_of, tally

GIRAFFES = ["Do you sell giraffes?", "can I buy a giraffe", "how much is a baby giraffe"]
WEATHER = ["will it rain tomorrow", "is it going to be rainy tomorrow"]


def found(bot, *asked, **options):
    messages = tally(Asked(one) if isinstance(one, str) else one for one in asked)
    return GapFinder(bot).find(messages, **options)


def texts(gaps):
    return [{message.text for message in gap.messages} for gap in gaps]


def test_misses_are_grouped_by_meaning_and_the_most_often_asked_come_first(shop_en):
    gaps = found(shop_en, *GIRAFFES, "Where is my order?", WEATHER[1], Asked(WEATHER[0], times=5))
    assert texts(gaps) == [set(WEATHER), set(GIRAFFES)]
    assert [(gap.kind, gap.count) for gap in gaps] == [("missing", 6), ("missing", 3)]
    assert gaps[0].messages[0].text == WEATHER[0]


def test_chinese_is_grouped_by_meaning_and_a_spelling_counts_once(shop_zh):
    weather, football = ["明天会下雨吗", "明天有没有雨"], ["足球比赛谁赢了", "昨晚足球比赛的比分"]
    gaps = found(shop_zh, *weather, "明天會下雨嗎？", *football)
    assert texts(gaps) == [set(weather), set(football)]
    assert gaps[0].count == 3


def test_a_doubtful_wording_of_an_entry_is_a_phrasing(make_bot):
    bot = make_bot(
        "- {id: refund, question: How long does a refund take?, answer: Five days.}\n"
        "- {id: hours, question: When are you open?, answer: From nine.}\n",
        threshold=1.0,
    )
    gaps = found(bot, Asked("how long do refunds take", 2), GIRAFFES[0])
    assert [(gap.kind, gap.to_json(bot.bank)["entry_id"]) for gap in gaps] == [
        ("phrasing", "refund"),
        ("missing", None),
    ]


def test_what_most_customers_picked_is_suggested_and_one_stray_pick_is_not_believed(shop_en):
    [agreed] = found(shop_en, WEATHER[0], Asked(WEATHER[0], 3, picked="invoice"))
    [stray] = found(shop_en, Asked(WEATHER[0], 30), Asked(WEATHER[0], picked="invoice"))
    assert (agreed.kind, agreed.suggestions[0].id) == ("phrasing", "invoice")
    assert stray.kind == "missing"


def test_different_picks_keep_alike_messages_apart(shop_en):
    picks = [
        Asked(text, picked=id_) for text, id_ in zip(WEATHER, ("invoice", "human"), strict=True)
    ]
    assert {gap.suggestions[0].id for gap in found(shop_en, *picks)} == {"invoice", "human"}


@pytest.mark.parametrize(("disliked", "gaps"), [("track-order", 1), ("invoice", 0), ("gone", 0)])
def test_a_thumbs_down_counts_while_the_bot_still_gives_that_answer(shop_en, disliked, gaps):
    assert len(found(shop_en, Asked("Where is my order?", disliked=disliked))) == gaps


def test_what_is_settled_or_meant_to_wait_for_a_filter_or_a_turn_is_no_gap(shop_en):
    bank = shop_en.bank
    meant = [bank.out_of_scope[0], bank.by_id["tax-eu"].title, bank.by_id["refund-late"].title]
    assert not any(reply.entry_id for reply in shop_en.ask_many(meant))
    assert found(shop_en, *meant, GIRAFFES[0], settled={mark_of(GIRAFFES[0])}) == []


def test_answered_messages_are_in_no_gap(shop_en):
    answered = tally(map(Asked, GIRAFFES[1:]))
    assert texts(found(shop_en, GIRAFFES[0], answered=answered)) == [{GIRAFFES[0]}]


def test_odd_messages_and_a_bank_with_nothing_in_use(make_bot):
    bot = make_bot("- {question: Hello?, answer: Hi., enabled: false}")
    gaps = found(bot, "Hello?", "😀", "???", " ", "x" * 50_000)
    assert sum(gap.count for gap in gaps) == 4
    assert {gap.kind for gap in gaps} == {"missing"}
