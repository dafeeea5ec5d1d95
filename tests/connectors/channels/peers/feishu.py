import base64
import json
import os
from hashlib import sha256

from Crypto.Cipher import AES
from Crypto.Util.Padding import pad

from .peer import Peer, Shown, as_rendered, serial


class Feishu(Peer):
    """The SDK only receives, so `test_feishu` has it accept what is signed here."""

    name = "feishu"
    verify_token = "verify-token-22e8"
    throttled = (400, {"code": 99991400}, {"x-ogw-ratelimit-reset": "0"})

    def options(self):
        return {**super().options(), "app_id": "cli_1"}

    def secrets(self):
        return {"SECRET": self.secret, "APP_SECRET": self.token, "VERIFY_TOKEN": self.verify_token}

    def event(self, kind, event):
        header = {"event_id": f"e{next(serial)}", "event_type": kind, "token": self.verify_token}
        return {"schema": "2.0", "header": header, "event": event}

    def message(self, user, kind, content, sender_type="user"):
        sender = {"sender_id": {"open_id": f"ou_{user}"}, "sender_type": sender_type}
        message = {
            "message_id": f"om_{next(serial)}",
            "chat_id": f"oc_{user}",
            "chat_type": "p2p",
            "message_type": kind,
            "content": json.dumps(content),
        }
        return self.event("im.message.receive_v1", {"sender": sender, "message": message})

    def say(self, user, text):
        return self.message(user, "text", {"text": text})

    def press(self, user, value):
        press = {
            "operator": {"open_id": f"ou_{user}"},
            "action": {"tag": "button", "value": value},
            "context": {"open_chat_id": f"oc_{user}", "open_message_id": "om_1"},
        }
        return self.event("card.action.trigger", press)

    def picture(self, user):
        return self.message(user, "image", {"image_key": "k"})

    def ignorable(self, user):
        return [
            self.message(user, "text", {"text": "hours"}, sender_type="app"),
            self.event("im.message.message_read_v1", {}),
        ]

    def sign(self, body, secret, now):
        iv, nonce = os.urandom(16), str(next(serial))
        cipher = AES.new(sha256(secret.encode()).digest(), AES.MODE_CBC, iv)
        sealed = base64.b64encode(iv + cipher.encrypt(pad(json.dumps(body).encode(), 16)))
        content = json.dumps({"encrypt": sealed.decode()}).encode()
        headers = {
            "X-Lark-Request-Timestamp": str(now),
            "X-Lark-Request-Nonce": nonce,
            "X-Lark-Signature": sha256(f"{now}{nonce}{secret}".encode() + content).hexdigest(),
        }
        return {"content": content, "headers": headers}

    def read(self, call):
        assert call.path.startswith("/open-apis/im/v1/messages/om_")
        assert call.headers["authorization"].startswith("Bearer t-")
        assert call.json["uuid"] and len(call.json["content"].encode()) < 30_000
        text, *buttons = json.loads(call.json["content"])["body"]["elements"]
        assert "<" not in text["content"]
        buttons = [(b["text"]["content"], b["behaviors"][0]["value"]) for b in buttons]
        return Shown(as_rendered(text["content"]), buttons)
