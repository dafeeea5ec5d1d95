import xmltodict
from wechatpy.crypto import WeChatCrypto
from wechatpy.replies import deserialize_reply
from wechatpy.utils import WeChatSigner

from .peer import Peer, Shown, serial


class WeChat(Peer):
    name = "wechat"
    in_response = True

    def options(self):
        return {}

    def secrets(self):
        return {"SECRET": self.secret}

    def message(self, user, **fields):
        about = {"ToUserName": "gh_1", "FromUserName": f"o{user}", "CreateTime": 1700000000}
        return xmltodict.unparse({"xml": about | fields}, full_document=False)

    def say(self, user, text):
        return self.message(user, MsgType="text", Content=text, MsgId=next(serial))

    def picture(self, user):
        return self.message(user, MsgType="image", MediaId="m", MsgId=next(serial))

    def ignorable(self, user):
        return [self.message(user, MsgType="event", Event="unsubscribe")]

    def sign(self, body, secret, now):
        signer, nonce = WeChatSigner(), str(next(serial))
        signer.add_data(secret, str(now), nonce)
        params = {"signature": signer.signature, "timestamp": str(now), "nonce": nonce}
        return {"content": body.encode(), "params": params}

    def read(self, response):
        reply = deserialize_reply(self.opened(response.content))
        assert reply.source == "gh_1" and reply.target.startswith("o")
        assert len(reply.content.encode()) <= 2048 and "<a " not in reply.content
        return Shown(reply.content.replace("＜", "<"))

    def opened(self, content):
        return content


class WeChatSafe(WeChat):
    name = "wechat_safe"
    key = "aesKey5d0" + "A" * 34
    app_id = "wx1"

    def options(self):
        return {"type": "wechat", "app_id": self.app_id}

    def secrets(self):
        return {"SECRET": self.secret, "AES_KEY": self.key}

    def sign(self, body, secret, now):
        params = super().sign(body, secret, now)["params"]
        crypto = WeChatCrypto(secret, self.key, self.app_id)
        sealed = crypto.encrypt_message(body, params["nonce"], params["timestamp"])
        params["msg_signature"] = xmltodict.parse(sealed)["xml"]["MsgSignature"]
        return {"content": sealed.encode(), "params": {**params, "encrypt_type": "aes"}}

    def opened(self, content):
        sealed = xmltodict.parse(content)["xml"]
        proof = (sealed[name] for name in ("MsgSignature", "TimeStamp", "Nonce"))
        return WeChatCrypto(self.secret, self.key, self.app_id).decrypt_message(sealed, *proof)
