"""What is wrong or weak in a bank that loads."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from qabot.bank import Bank, Entry
from qabot.errors import Problem
from qabot.evaluation.metrics import Outcome
from qabot.text.normalise import exact_key

# With an entry gone, its neighbour often answers for it. Only a sure one shows that they overlap.
TWINS = 0.8
_QUOTED_CHARACTERS = 60


def contradictions(bank: Bank) -> Iterator[Problem]:
    """A question that the bank both answers and says not to answer."""
    out_of_scope = set(map(exact_key, bank.out_of_scope))
    for entry in _enabled(bank):
        refused = set(map(exact_key, entry.not_questions))
        for question in entry.questions:
            for where, keys in (("its not_questions", refused), ("out_of_scope", out_of_scope)):
                if exact_key(question) in keys:
                    cause = f"{_quote(question)} is a question of `{entry.id}` and is in {where}."
                    yield Problem(entry.place, cause, "Remove it from one of them.")


def broken_follow_ups(bank: Bank) -> Iterator[Problem]:
    """A follow-up to an id that does not exist stops the bank loading, so none is left here."""
    reached = _reachable(bank)
    for entry in _enabled(bank):
        for follow_up in entry.follow_ups:
            if not bank.by_id[follow_up.id].enabled:
                cause = f"`{entry.id}` has the follow-up `{follow_up.id}`, which is disabled."
                yield Problem(entry.place, cause, "Enable it, or remove it here.")
        if entry.id not in reached:
            cause = f"`{entry.id}` is context_only, and no conversation can lead to it."
            fix = "List it in the follow_ups of an entry that can be asked for."
            yield Problem(entry.place, cause, fix)


def repeats(bank: Bank) -> Iterator[Problem]:
    for entry in _enabled(bank):
        copies = Counter(map(exact_key, entry.questions))
        for question in entry.questions:
            if (count := copies.pop(exact_key(question), 0)) > 1:
                cause = f"`{entry.id}` has the question {_quote(question)} {count} times."
                yield Problem(entry.place, cause, "One is enough.")


def too_long(bank: Bank, is_too_long: Callable[[str], bool]) -> Iterator[Problem]:
    for entry in _enabled(bank):
        for question in filter(is_too_long, (*entry.questions, *entry.not_questions)):
            cause = f"The encoder reads only the start of {_quote(question)}, in `{entry.id}`."
            yield Problem(entry.place, cause, "Shorten it, or split it into several questions.")
        if is_too_long(entry.answer):
            cause = f"The encoder reads only the start of the answer of `{entry.id}`."
            fix = "Customers see all of it, but add a question for each topic near its end."
            yield Problem(entry.place, cause, fix)


def confused_entries(
    bank: Bank, held_out: Iterable[Outcome], absent: Mapping[str, Outcome]
) -> Iterator[Problem]:
    """Pairs where a question of one entry, once hidden, gets the other's answer.

    `absent` has, by id, what an entry's question got while the whole entry was hidden.
    """
    asked = [(outcome.expected, outcome) for outcome in held_out]
    asked += [(id_, outcome) for id_, outcome in absent.items() if outcome.confidence >= TWINS]
    pairs: dict[frozenset[str], list[tuple[str, str, str]]] = {}
    for meant, outcome in asked:
        if meant and (got := outcome.answered) and meant != got:
            pairs.setdefault(frozenset((meant, got)), []).append((meant, got, outcome.query))
    for (meant, got, query), *others in sorted(pairs.values(), key=len, reverse=True):
        more = {other[2] for other in others} - {query}
        cause = (
            f"`{meant}` is confused with `{got}` ({bank.by_id[got].place}): a question like "
            f"{_quote(query)} could get the wrong answer"
            + (f", as could {len(more)} more." if more else ".")
        )
        fix = "Add questions that tell them apart, or merge them."
        yield Problem(bank.by_id[meant].place, cause, fix)


def _enabled(bank: Bank) -> list[Entry]:
    return [entry for entry in bank.entries if entry.enabled]


def _reachable(bank: Bank) -> set[str]:
    waiting = [entry for entry in _enabled(bank) if not entry.context_only]
    reached = {entry.id for entry in waiting}
    while waiting:
        for follow_up in waiting.pop().follow_ups:
            if follow_up.id not in reached and bank.by_id[follow_up.id].enabled:
                reached.add(follow_up.id)
                waiting.append(bank.by_id[follow_up.id])
    return reached


def _quote(text: str) -> str:
    return repr(text if len(text) <= _QUOTED_CHARACTERS else text[:_QUOTED_CHARACTERS] + "…")
