import json
import time

from .peer import Peer, Shown, hmac_hex, serial, utf16


class WhatsApp(Peer):
    name = "whatsapp"
    is_timed = False
    throttled = (400, {"error": {"code": 130429}}, {})

    def secrets(self):
        return {**super().secrets(), "VERIFY_TOKEN": "verify-token-22e8"}

    def batch(self, **value):
        value = {"metadata": {"phone_number_id": "555"}, **value}
        return {"entry": [{"changes": [{"field": "messages", "value": value}]}]}

    def message(self, user, kind, content, age=0):
        about = {"from": str(user), "id": f"wamid.{next(serial)}", "type": kind}
        return {**about, "timestamp": str(int(time.time()) - age), kind: content}

    def say(self, user, text):
        return self.batch(messages=[self.message(user, "text", {"body": text})])

    def press(self, user, value):
        press = {"type": "button_reply", "button_reply": {"id": value, "title": "A"}}
        return self.batch(messages=[self.message(user, "interactive", press)])

    def picture(self, user):
        return self.batch(messages=[self.message(user, "sticker", {"id": "1"})])

    def ignorable(self, user):
        return [
            self.batch(statuses=[{"id": "wamid.1", "status": "read"}]),
            self.batch(messages=[self.message(user, "reaction", {"emoji": "👍"})]),
            self.batch(messages=[self.message(user, "text", {"body": "hours"}, age=9 * 86400)]),
        ]

    def sign(self, body, secret, now):
        content = json.dumps(body).encode()
        headers = {"X-Hub-Signature-256": f"sha256={hmac_hex(secret, content)}"}
        return {"content": content, "headers": headers}

    def read(self, call):
        from pywa.types import Button, SectionRow

        sent = call.json
        assert call.path == "/555/messages" and sent["messaging_product"] == "whatsapp"
        assert call.headers["authorization"] == f"Bearer {self.token}"
        content = sent[sent["type"]]
        if sent["type"] == "image":
            return Shown("", image=content["link"])
        if sent["type"] == "text":
            assert utf16(content["body"]) <= 4096
            return Shown(content["body"].replace("\u200a", ""))
        if content["type"] == "button":
            given = content["action"]["buttons"]
            buttons = [(button["reply"]["title"], button["reply"]["id"]) for button in given]
            assert given == [Button(*button).to_dict() for button in buttons]
            most, longest = 3, 20
        else:
            given = content["action"]["sections"][0]["rows"]
            buttons = [(row["title"], row["id"]) for row in given]
            rows = [SectionRow(r["title"], r["id"], r.get("description")) for r in given]
            assert given == [row.to_dict() for row in rows]
            assert all(utf16(row.description or "") <= 72 for row in rows)
            most, longest = 10, 24
        assert len(dict(buttons)) == len(buttons) <= most and utf16(content["body"]["text"]) <= 1024
        assert all(utf16(title) <= longest and len(id_) <= 200 for title, id_ in buttons)
        return Shown(content["body"]["text"].replace("\u200a", ""), buttons)
