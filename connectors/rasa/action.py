"""`action_qabot`: answers a Rasa bot's questions from a qabot bank.

This file stands alone. Copied into an actions package, it needs only Python 3.8 and rasa-sdk 3.6
to call a qabot server. The environment sets it up:

    QABOT_URL, QABOT_API_KEY   the server; without one, the engine runs in this process
    QABOT_BANK                 the bank: its name on the server, or its name or path here
    QABOT_FILTERS              slots to filter by, as `region,plan=customer_plan`
    QABOT_FALLBACK_ACTION      the action or response that takes over when there is no answer
    QABOT_HANDOFF_ACTION       the action that follows a hand-off
"""

from __future__ import annotations

import asyncio
import json
import logging
import os
import re
import urllib.error
import urllib.request
import uuid
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import FollowupAction, SlotSet, UserUtteranceReverted
from rasa_sdk.executor import CollectingDispatcher

log = logging.getLogger(__name__)

NAME = "action_qabot"
PICK_INTENT, PICK_ENTITY = "qabot_pick", "qabot_id"
RESULT_SLOTS = {
    "qabot_kind": "kind",
    "qabot_entry": "entry_id",
    "qabot_confidence": "confidence",
    "qabot_handoff": "handoff",
}
SERVER_SECONDS = 10
# Time for a first build, yet short of the 60 s after which the action server drops a request.
ENGINE_SECONDS = 45
SORRY_EN = "Sorry, I don't have an answer to that. Could you put it another way?"
SORRY_ZH = "抱歉，这个问题我还答不上来。可以换个说法吗？"


class ActionQabot(Action):
    """Holds no state: rasa-sdk pickles each action into its workers."""

    def name(self) -> str:
        return NAME

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        declared = {*tracker.slots, *((domain or {}).get("slots") or ())}
        if _has_run_this_turn(tracker):
            # No rule followed the answer, so Rasa called its fallback, which is this action again.
            kept = [SlotSet(s, tracker.slots.get(s)) for s in RESULT_SLOTS if s in declared]
            return _rewind(tracker, kept)

        reply, context = await _ask(tracker)
        slots = [SlotSet(s, reply.get(key)) for s, key in RESULT_SLOTS.items() if s in declared]
        successor = os.environ.get("QABOT_HANDOFF_ACTION") if reply["handoff"] else None
        if not successor and reply["kind"] == "fallback":
            successor = os.environ.get("QABOT_FALLBACK_ACTION")
            message = {} if successor else _message(reply)
        else:
            message = _message(reply)

        # Rasa keeps an unknown keyword in the bot event's metadata and shows it to no one.
        dispatcher.utter_message(**message, qabot=context)
        if successor and successor.startswith("utter_"):
            dispatcher.utter_message(response=successor)
        elif successor:
            return [*slots, FollowupAction(successor)]
        intent = (tracker.latest_message.get("intent") or {}).get("name")
        return slots if intent in ("nlu_fallback", PICK_INTENT) else _rewind(tracker, slots)


async def _ask(tracker: Tracker) -> tuple[dict[str, Any], dict[str, Any]]:
    """The reply, and the context to ask the next question in."""
    text = tracker.latest_message.get("text") or ""
    pick = _pick(text)
    context = _context(tracker, reach_back=pick is not None)
    question = {"text": "" if pick else text, "pick": pick, "filters": _filters(tracker)}
    engine = _ask_server if os.environ.get("QABOT_URL") else _ask_in_process
    try:
        asking = asyncio.get_running_loop().run_in_executor(None, engine, question, context)
        return await asyncio.wait_for(asking, ENGINE_SECONDS)
    except Exception as error:
        # An exception that escaped would reach the customer as silence.
        log.error("qabot could not answer. %s: %s", type(error).__name__, error)
        sorry = SORRY_ZH if re.search("[\u4e00-\u9fff]", text) else SORRY_EN
        return {"kind": "fallback", "text": sorry, "confidence": 0.0, "handoff": False}, context


def _ask_server(
    question: dict[str, Any], context: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, Any]]:
    session = context.get("session") or f"rasa-{uuid.uuid4().hex}"
    body = {**question, "session": session, "bank": os.environ.get("QABOT_BANK") or None}
    request = urllib.request.Request(
        os.environ["QABOT_URL"].rstrip("/") + "/v1/ask",
        json.dumps(body).encode(),
        {"Content-Type": "application/json"},
    )
    if key := os.environ.get("QABOT_API_KEY", "").strip():
        request.add_unredirected_header("Authorization", f"Bearer {key}")
    try:
        with urllib.request.urlopen(request, timeout=SERVER_SECONDS) as response:
            reply = json.load(response)
    except urllib.error.HTTPError as refusal:
        said = refusal.read(300).decode(errors="replace")
        raise RuntimeError(f"The server at QABOT_URL said {refusal.code}: {said}") from None
    if not {"kind", "text", "handoff"} <= set(reply):
        raise RuntimeError("The server at QABOT_URL is not qabot.")
    return reply, {"session": session}


def _ask_in_process(
    question: dict[str, Any], context: dict[str, Any]
) -> tuple[dict[str, Any], dict[str, Any]]:
    try:
        from qabot.connectors.rasa.engine import ENGINE
    except ImportError as error:
        raise RuntimeError(f"Set QABOT_URL, or install qabot here ({error}).") from None
    reply, conversation = ENGINE.ask(**question, conversation=context.get("conversation"))
    return reply, {"conversation": conversation}


def _pick(text: str) -> str | None:
    """Read from the payload itself, so that it works whatever the domain declares."""
    if not text.startswith(f"/{PICK_INTENT}"):
        return None
    try:
        return str(json.loads(text[len(PICK_INTENT) + 1 :])[PICK_ENTITY])
    except (ValueError, KeyError, TypeError):
        return None


def _context(tracker: Tracker, reach_back: bool) -> dict[str, Any]:
    """What the last answer left in the tracker.

    Once the bot has talked of something else, a typed "2" no longer means our second choice.
    A button still means what it did.
    """
    turns = 0
    for event in reversed(tracker.events):
        kind = event.get("event")
        turns += kind == "user"
        if kind in ("restart", "session_started") or (turns > 1 and not reach_back):
            break
        if kind == "bot" and (context := (event.get("metadata") or {}).get("qabot")):
            return context
    return {}


def _filters(tracker: Tracker) -> dict[str, list[str]]:
    filters = {}
    for pair in os.environ.get("QABOT_FILTERS", "").split(","):
        key, _, slot = (part.strip() for part in pair.partition("="))
        if key and (slot or key) not in tracker.slots:
            log.error("QABOT_FILTERS names the slot %s, which the domain lacks.", slot or key)
        value = tracker.slots.get(slot or key)
        if value not in (None, "", []):
            filters[key] = [_as_typed(v) for v in (value if isinstance(value, list) else [value])]
    return filters


def _as_typed(value: Any) -> str:
    """A bank's metadata is text, so the slot values True and 2.0 are `true` and `2` there."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if isinstance(value, str) else json.dumps(value)


def _message(reply: dict[str, Any]) -> dict[str, Any]:
    links = [f"{link['title']}: {link['url']}" for link in reply.get("links", ())]
    buttons = [
        {
            "title": option["title"],
            "payload": f"/{PICK_INTENT}{json.dumps({PICK_ENTITY: option['id']})}",
        }
        for option in reply.get("options", ())
    ]
    text = "\n".join([reply["text"], *links])
    return {"text": text, "buttons": buttons, "image": reply.get("image")}


def _has_run_this_turn(tracker: Tracker) -> bool:
    for event in reversed(tracker.events):
        if event.get("event") == "user":
            break
        if event.get("event") == "action" and event.get("name") == NAME:
            return True
    return False


def _rewind(tracker: Tracker, slots: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """End the turn as a core fallback must, or Rasa calls it until its circuit breaker trips."""
    form = (tracker.active_loop or {}).get("name")
    # Slots set before the rewind would be undone by it.
    return [UserUtteranceReverted(), *slots, *([FollowupAction(form)] if form else [])]
