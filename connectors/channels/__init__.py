"""Chat channels. A message goes through `webhooks`, `backlog`, `worker` and back out.

`services` has one file for each chat service. A channel of your own builds on the names here.
"""

from qabot.connectors.channels.channel import Call, Channel, Message, Options, Refused, Request
from qabot.connectors.channels.sending import Http, Rejected, TryLater

__all__ = [
    "Call",
    "Channel",
    "Http",
    "Message",
    "Options",
    "Refused",
    "Rejected",
    "Request",
    "TryLater",
]
