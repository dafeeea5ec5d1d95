"""Customer data: finding what one customer wrote, and deleting it when they ask."""

from datetime import UTC, datetime
from typing import Any

from starlette.responses import Response

from qabot.bank import Bank
from qabot.connectors.console.erasing import customers_who, erase, said_by
from qabot.connectors.console.visit import Visit
from qabot.text.normalise import exact_key

MESSAGES_SHOWN = 8


def show(visit: Visit) -> Response:
    return visit.render("customers", found=None)


def find(visit: Visit) -> Response:
    """A form, not an address, since the clue may be a phone number."""
    customers = customers_who(visit.service, clue) if (clue := visit.field("clue")) else []
    stored = _stored_lines(visit.bench.bot().bank) if customers else {}
    return visit.render("customers", found=[_about(visit, one, stored) for one in customers])


def delete(visit: Visit) -> Response:
    erase(visit.service, visit.field("customer").replace("\0", ""))
    return visit.go("customers", done="erased")


def _stored_lines(bank: Bank) -> dict[str, str]:
    """Each line that a reviewer may have taken from a customer's message."""
    lines = [line for entry in bank.entries for line in (*entry.questions, *entry.not_questions)]
    return {exact_key(line): line for line in (*lines, *bank.out_of_scope)}


def _about(visit: Visit, customer: str, stored: dict[str, str]) -> dict[str, Any]:
    said = said_by(visit.service, customer)
    return {
        "customer": customer,
        "total": len(said),
        "latest": [
            (f"{datetime.fromtimestamp(row.time, UTC):%Y-%m-%d %H:%M}", row.channel, row.text)
            for row in said[:MESSAGES_SHOWN]
        ],
        "in_bank": {stored[key] for row in said if (key := exact_key(row.text)) in stored},
    }
