# ruff: noqa: E501
import pytest

BANK = """
- {id: eu, question: How much is delivery?, answer: Five euros., metadata: {region: eu}}
- {id: us, question: How much is delivery?, answer: Six dollars., metadata: {region: us}}
- {id: tax, question: Is sales tax included?, answer: It is added at checkout., metadata: {region: us}}
- {id: vat, question: Can I get a VAT invoice?, answer: One comes by email., metadata: {region: [eu, uk]}}
"""


@pytest.fixture(scope="module")
def bot(make_bot):
    return make_bot(BANK)


@pytest.mark.parametrize("region", ["eu", "us", "EU"])
@pytest.mark.parametrize("text", ["how much is delivery", "what does delivery cost?"])
def test_a_filter_picks_its_own_entry_confidently(bot, region, text):
    reply = bot.ask(text, filters={"region": region})
    assert reply.entry_id == region.lower()
    assert reply.confidence > 0.75


def test_without_a_filter_both_are_offered_and_told_apart(bot):
    reply = bot.ask("how much is delivery")
    assert reply.kind == "clarify"
    assert {o.title for o in reply.options} == {
        "How much is delivery? (eu)",
        "How much is delivery? (us)",
    }


@pytest.mark.parametrize("text", ["who won the cup final", "is sales tax included?"])
def test_a_filter_that_leaves_one_entry_does_not_make_it_the_answer(bot, text):
    reply = bot.ask(text, filters={"region": "uk"})
    assert reply.kind != "answer"
    assert [candidate.id for candidate in reply.candidates] == ["vat"]


def test_a_filter_that_leaves_nothing_falls_back(bot):
    reply = bot.ask("how much is delivery", filters={"region": "asia"})
    assert (reply.kind, reply.candidates) == ("fallback", ())


def test_a_pick_cannot_pass_a_filter(bot):
    assert bot.ask("", filters={"region": "eu"}, pick="us").kind == "fallback"


def test_one_region_among_many_with_the_same_question(make_bot):
    entry = "- {{id: s{0}, question: When do you open?, answer: At {0} past., metadata: {{shop: {0}}}}}\n"
    bot = make_bot("".join(map(entry.format, range(80))))
    for shop in (0, 41, 79):
        assert bot.ask("what time do you open", filters={"shop": shop}).entry_id == f"s{shop}"
