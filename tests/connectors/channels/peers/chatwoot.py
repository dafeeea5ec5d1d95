import json

import liquid

from .peer import Peer, Shown, as_rendered, hmac_hex, serial


class Chatwoot(Peer):
    name = "chatwoot"

    def say(self, user, text, status="pending", channel="Channel::WebWidget", **changes):
        message = {
            "event": "message_created",
            "id": next(serial),
            "content": text,
            "message_type": "incoming",
            "conversation": {"id": user, "status": status, "channel": channel},
            "account": {"id": 1},
        }
        return message | changes

    def press(self, user, value):
        return self.say(
            user,
            "Choose",
            event="message_updated",
            message_type="outgoing",
            content_type="input_select",
            content_attributes={"submitted_values": [{"title": "A", "value": value}]},
        )

    def picture(self, user):
        return self.say(user, None, attachments=[{"file_type": "image"}])

    def ignorable(self, user):
        return [
            self.say(user, "hours", message_type="outgoing"),
            self.say(user, "hours", event="message_updated"),
            self.say(user, "hours", status="open"),
            self.say(user, "hours", private=True),
            {"event": "conversation_opened", "id": user},
        ]

    def sign(self, body, secret, now):
        content = json.dumps(body).encode()
        signature = hmac_hex(secret, f"{now}.".encode() + content)
        headers = {"X-Chatwoot-Timestamp": str(now), "X-Chatwoot-Signature": f"sha256={signature}"}
        return {"content": content, "headers": headers}

    def read(self, call):
        sent = call.json
        assert call.path.startswith("/api/v1/accounts/1/conversations/")
        assert call.headers["api_access_token"] == self.token
        if call.path.endswith("/toggle_status"):
            return Shown(f"(the conversation is now {sent['status']})")
        assert sent["message_type"] == "outgoing" and "(mention:" not in sent["content"]
        items = sent.get("content_attributes", {}).get("items", ())
        text = as_rendered(liquid.render(sent["content"]))
        return Shown(text, [(item["title"], item["value"]) for item in items])
