import base64
import json
from urllib.parse import unquote

from .peer import Peer, Shown, as_rendered, hmac_hex, serial


class DingTalk(Peer):
    name = "dingtalk"
    throttled = (200, {"errcode": 130101}, {})

    def secrets(self):
        return {"SECRET": self.secret}

    def message(self, user, **fields):
        return {
            "msgId": f"msg{next(serial)}",
            "conversationId": f"cid{user}",
            "conversationType": "1",
            "senderId": f"s{user}",
            "chatbotUserId": "sbot",
            "sessionWebhook": f"{self.api_url}/robot/sendBySession?session={self.token}",
            **fields,
        }

    def say(self, user, text):
        return self.message(user, msgtype="text", text={"content": f" {text}"})

    press = say

    def picture(self, user):
        return self.message(user, msgtype="picture", content={"downloadCode": "d"})

    def ignorable(self, user):
        return [self.say("bot", "hours"), self.message(user, msgtype="text", errorMessage="quota")]

    def sign(self, body, secret, now):
        digest = bytes.fromhex(hmac_hex(secret, f"{now}000\n{secret}".encode()))
        headers = {"timestamp": f"{now}000", "sign": base64.b64encode(digest).decode()}
        return {"content": json.dumps(body).encode(), "headers": headers}

    def read(self, call):
        assert call.path == f"/robot/sendBySession?session={self.token}" and "at" not in call.json
        content = call.json[call.json["msgtype"]]
        says = "dtmd://dingtalkclient/sendMessage?content="
        buttons = [
            (button["title"], unquote(button["actionURL"].removeprefix(says)))
            for button in content.get("btns", ())
        ]
        assert content["title"] and len(buttons) <= 5
        return Shown(as_rendered(content["text"]), buttons)
