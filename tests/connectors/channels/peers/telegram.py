import json

from .peer import Peer, Shown, serial, utf16


class Telegram(Peer):
    name = "telegram"
    is_timed = False
    throttled = (429, {"ok": False, "parameters": {"retry_after": 0}}, {})

    def say(self, user, text, kind="message", **changes):
        message = {
            "message_id": next(serial),
            "date": 1700000000,
            "from": {"id": user, "is_bot": False, "first_name": "A"},
            "chat": {"id": user, "type": "private"},
            **({"text": text} if text else {}),
        }
        return {"update_id": next(serial), kind: message | changes}

    def press(self, user, value):
        under = self.say(user, "Choose")["message"]
        press = {"id": "q1", "from": under["from"], "chat_instance": "1", "data": value}
        under = under | {"from": {"id": 1, "is_bot": True, "first_name": "Bot"}}
        return {"update_id": next(serial), "callback_query": {**press, "message": under}}

    def picture(self, user):
        photo = {"file_id": "f", "file_unique_id": "u", "width": 1, "height": 1}
        return self.say(user, "", photo=[photo])

    def ignorable(self, user):
        return [
            self.say(user, "hours", "edited_message"),
            self.say(user, "hours", **{"from": {"id": 1, "is_bot": True, "first_name": "Bot"}}),
            self.say(user, "", new_chat_title="Support"),
        ]

    def sign(self, body, secret, now):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        return {"content": json.dumps(body).encode(), "headers": headers}

    def read(self, call):
        from aiogram.methods import SendMessage, SendPhoto

        method = {"sendMessage": SendMessage, "sendPhoto": SendPhoto}[
            call.path.removeprefix(f"/bot{self.token}/")
        ]
        sent = method.model_validate(call.json)
        assert not sent.model_extra
        if method is SendPhoto:
            return Shown("", image=sent.photo)
        assert 0 < utf16(sent.text) <= 4096 and "parse_mode" not in call.json
        assert all(entity.extract_from(sent.text) for entity in sent.entities)
        rows = sent.reply_markup.inline_keyboard if sent.reply_markup else []
        assert all(0 < len(button.callback_data.encode()) <= 64 for (button,) in rows)
        return Shown(sent.text, [(button.text, button.callback_data) for (button,) in rows])
