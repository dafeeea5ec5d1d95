"""The Standard Webhooks scheme, which signs the generic channel and hand-off notices."""

import base64
import json
from datetime import UTC, datetime

from standardwebhooks import Webhook, WebhookVerificationError

from qabot.connectors.channels.channel import Call, Refused, Request
from qabot.connectors.channels.sending import Http
from qabot.errors import QabotError

SECRET_IS = "`whsec_` and some base64, such as the output of: echo whsec_$(openssl rand -base64 32)"


class StandardWebhook:
    def __init__(self, secret: str, variable: str) -> None:
        try:
            # The library skips what is not base64, which would leave a weaker key than was meant.
            encoded = secret.removeprefix("whsec_").rstrip("=")
            key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
        except ValueError:
            key = b""
        if not key:
            raise QabotError(f"{variable} should be {SECRET_IS}")
        self._webhook = Webhook(key)

    def verify(self, request: Request) -> None:
        try:
            self._webhook.verify(request.body, dict(request.headers), json_parse=False)
        except WebhookVerificationError as error:
            raise Refused(f"{error}.") from None

    async def send(self, url: str, call: Call, http: Http) -> None:
        """`call.path` is the webhook id. It is the same on a retry, so receivers can tell one."""
        body, now = json.dumps(call.body).encode(), datetime.now(UTC)
        headers = {
            "webhook-id": call.path,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._webhook.sign(call.path, now, body),
        }
        (await http.post(url, body, headers)).check()
