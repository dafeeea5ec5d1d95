"""Rasa's REST channel format, so that a client written for Rasa can talk to qabot alone."""

import json
from typing import Any

from fastapi import FastAPI
from pydantic import BaseModel, ValidationError

from qabot.connectors.server import bodies
from qabot.connectors.server.api import api_router
from qabot.connectors.server.service import Service
from qabot.reply import Reply

_PICK = "/qabot_pick"  # the payload that the Rasa action's buttons have


class Metadata(BaseModel):
    bank: bodies.Name | None = None
    filters: bodies.Filters | None = None


class Message(BaseModel):
    message: bodies.Text | None = None
    sender: bodies.Name | int | None = None
    metadata: Metadata | None = None


class Button(BaseModel):
    title: str
    payload: str


class Utterance(BaseModel):
    recipient_id: str
    text: str | None = None
    buttons: list[Button] | None = None
    image: str | None = None
    custom: dict[str, Any] | None = None


class Pick(BaseModel):
    qabot_id: bodies.Name


def install(app: FastAPI, service: Service) -> None:
    router = api_router(service, "/webhooks/rest")

    @router.get("/")
    async def status() -> dict[str, str]:
        """What some Rasa clients ask before they show the chat."""
        return {"status": "ok"}

    @router.post("/webhook", response_model_exclude_none=True)
    async def converse(body: Message) -> list[Utterance]:
        """Rasa's REST channel. Unlike Rasa, messages without a `sender` share no conversation."""
        if body.message is None:
            return []
        metadata, pick = body.metadata or Metadata(), _pick(body.message)
        sender = None if body.sender is None else str(body.sender)
        answered = await service.desk.ask(
            "" if pick else body.message,
            channel="rest",
            bank=metadata.bank,
            session=sender,
            filters=metadata.filters,
            pick=pick,
        )
        return _utterances(answered.reply, sender or "default")

    app.include_router(router)


def _pick(message: str) -> str | None:
    if not message.startswith(_PICK):
        return None
    try:
        return Pick.model_validate_json(message.removeprefix(_PICK)).qabot_id
    except ValidationError:
        return None


def _utterances(reply: Reply, recipient: str) -> list[Utterance]:
    text = "\n".join([reply.text, *(f"{link.title}: {link.url}" for link in reply.links)])
    buttons = [
        Button(title=option.title, payload=_PICK + json.dumps({"qabot_id": option.id}))
        for option in reply.options
    ]
    said = [Utterance(recipient_id=recipient, text=text, buttons=buttons or None)]
    if reply.image:
        said.append(Utterance(recipient_id=recipient, image=reply.image))
    if reply.handoff:
        said.append(Utterance(recipient_id=recipient, custom={"handoff": True}))
    return said
