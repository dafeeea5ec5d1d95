import json
from datetime import UTC, datetime

from standardwebhooks import Webhook

from .peer import Peer, Shown, serial


class Generic(Peer):
    name = "generic"
    secret = "whsec_c2lnbmluZy1zZWNyZXQtN2YzYS1zaWduaW5nLXNlY3JldA=="
    in_response = True

    def options(self):
        return {}

    def secrets(self):
        return {"SECRET": self.secret}

    def say(self, user, text, **fields):
        return f"msg_{next(serial)}", {"text": text, "session": f"u{user}", **fields}

    def press(self, user, value):
        return self.say(user, "", pick=value)

    def picture(self, user):
        return self.say(user, "")

    def sign(self, body, secret, now):
        id_, content = body[0], json.dumps(body[1]).encode()
        signature = Webhook(secret).sign(id_, datetime.fromtimestamp(now, UTC), content)
        headers = {"webhook-id": id_, "webhook-timestamp": str(now), "webhook-signature": signature}
        return {"content": content, "headers": headers}

    def read(self, response):
        reply = json.loads(response.content)
        buttons = [(option["title"], option["id"]) for option in reply["options"]]
        return Shown(reply["text"], buttons, reply["image"])


class GenericByCallback(Generic):
    name = "generic_by_callback"
    in_response = False

    def options(self):
        return {"type": "generic", "reply_url": f"{self.api_url}/replies"}

    def read(self, call):
        assert call.path == "/replies"
        assert Webhook(self.secret).verify(call.content, call.headers)["in_reply_to"]
        return super().read(call)
