import json
from urllib.parse import urlencode

from slack_sdk.models.blocks import Block
from slack_sdk.signature import SignatureVerifier

from .peer import Peer, Shown, serial


class Slack(Peer):
    name = "slack"
    throttled = (200, {"ok": False, "error": "ratelimited"}, {})

    def say(self, user, text, **changes):
        event = {
            "type": "message",
            "user": f"U{user}",
            "text": text,
            "channel": f"D{user}",
            "channel_type": "im",
            "ts": f"1700000000.{next(serial)}",
        }
        return {
            "type": "event_callback",
            "event_id": f"Ev{next(serial)}",
            "authorizations": [{"user_id": "UBOT", "is_bot": True}],
            "event": event | changes,
        }

    def press(self, user, value):
        action = {"action_id": "qabot-0", "value": value, "action_ts": f"1.{next(serial)}"}
        return {
            "type": "block_actions",
            "user": {"id": f"U{user}"},
            "container": {"channel_id": f"D{user}"},
            "actions": [action],
        }

    def picture(self, user):
        return self.say(user, "", subtype="file_share", files=[{"id": "F1"}])

    def ignorable(self, user):
        return [
            self.say(user, "hours", subtype="message_changed"),
            self.say(user, "hours", type="app_mention", edited={"ts": "1.2"}),
            self.say(user, "hours", bot_id="B1"),
            self.say("BOT", "hours"),
        ]

    def sign(self, body, secret, now):
        content, kind = json.dumps(body), "application/json"
        if body["type"] == "block_actions":
            content, kind = urlencode({"payload": content}), "application/x-www-form-urlencoded"
        signature = SignatureVerifier(secret).generate_signature(timestamp=str(now), body=content)
        headers = {"X-Slack-Request-Timestamp": str(now), "X-Slack-Signature": signature}
        return {"content": content.encode(), "headers": {**headers, "Content-Type": kind}}

    def read(self, call):
        assert call.path == "/chat.postMessage"
        assert call.headers["authorization"] == f"Bearer {self.token}"
        assert call.json["channel"] and "<" not in call.json["text"]
        shown = Shown("")
        for block in call.json["blocks"]:
            Block.parse(json.loads(json.dumps(block))).to_dict()  # raises past a limit
            if block["type"] == "rich_text":
                shown.text = "".join(run["text"] for run in block["elements"][0]["elements"])
            elif block["type"] == "actions":
                shown.buttons += [(b["text"]["text"], b["value"]) for b in block["elements"]]
            else:
                shown.image = block["image_url"]
        assert len(shown.text) <= 3000
        return shown
