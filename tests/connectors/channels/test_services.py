"""What is particular to one service."""

from qabot.connectors.channels import Request, worker
from qabot.connectors.channels.services.feishu import Feishu, FeishuOptions
from qabot.connectors.channels.services.wechat import WeChat

from .peers.peer import texts


def test_generic_gives_what_the_api_gives(customer_of, every_channel):
    customer = customer_of("generic")
    fields = {"filters": {"region": "us"}, "bank": "main"}
    reply = customer.post(customer.peer.say(1, "What does it cost", **fields)).json()
    rating = {"reply_id": reply["reply_id"], "rating": "up"}
    assert every_channel.http.post("/v1/feedback", json=rating).status_code == 204
    assert reply["text"] == "Six dollars."
    assert (
        every_channel.ask("What does it cost", **fields) | {"reply_id": rating["reply_id"]} == reply
    )


def test_generic_is_held_to_its_configured_bank_and_filters(services, serve, customer_of):
    server = serve(**services.setup("generic", bank="main", filters={"region": "eu"}))
    customer = customer_of("generic", server)

    def ask(text="What does it cost", **fields):
        return customer.post(customer.peer.say(1, text, **fields))

    assert ask(filters={"region": "us"}, session=None).json()["text"] == "Five euros."
    assert ask(bank="staff").status_code == 403
    assert ask(filter={}).status_code == ask("x" * 10_001).status_code == 422


def test_slack_handshake(customer_of):
    slack, body = customer_of("slack"), {"type": "url_verification", "challenge": "c1"}
    assert slack.post(body).json() == {"challenge": "c1"}
    assert slack.post(body, secret="wrong").status_code == 401


def test_slack_answers_a_mention_once_in_its_thread(customer_of):
    slack = customer_of("slack")
    post = {"channel": "C1", "channel_type": "channel", "ts": "5.5"}
    for kind in ("message", "app_mention"):
        slack.post(slack.peer.say(slack.id, "<@UBOT> When are you open?", type=kind, **post))
    assert texts(slack.shown()) == ["Nine to five."]
    assert slack.api.attempts[0].json["thread_ts"] == "5.5"


def test_telegram_commands_and_the_spinning_button(customer_of):
    from aiogram.types import Update

    telegram = customer_of("telegram")
    assert texts(telegram.say("/start@shop_bot")) == ["Hello! What would you like to know?"]
    assert texts(telegram.say("@shop_bot When are you open?")) == ["Nine to five."]
    press = telegram.peer.press(telegram.id, "lost")
    assert Update.model_validate(press).callback_query.data == "lost"
    assert telegram.post(press).json() == {
        "method": "answerCallbackQuery",
        "callback_query_id": "q1",
    }
    telegram.shown()


def test_whatsapp_handshake(every_channel, services):
    def handshake(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "42"}
        return every_channel.http.get("/webhooks/whatsapp", params=query)

    assert handshake(services.peers["whatsapp"].secrets()["VERIFY_TOKEN"]).text == "42"
    assert handshake("错").status_code == 401


def test_whatsapp_answers_a_whole_batch_in_order_without_a_phone_number(customer_of):
    from pywa.utils import webhook_updates_validator

    whatsapp = customer_of("whatsapp")
    later = whatsapp.peer.message(1, "text", {"body": "1"})
    earlier = whatsapp.peer.message(1, "text", {"body": "Tell me about cards"}, age=5)
    del later["from"], earlier["from"]
    body = whatsapp.peer.batch(messages=[later, earlier], contacts=[{"user_id": "US.1"}])
    signed = whatsapp.peer.request(body)
    assert webhook_updates_validator(
        whatsapp.peer.secret, signed["content"], *signed["headers"].values()
    )
    assert texts(whatsapp.deliver(body)) == ["Which card?", "Freeze it in the app."]
    assert whatsapp.api.attempts[0].json["recipient"] == "US.1"


def test_wechat_handshake_and_welcome(customer_of):
    wechat = customer_of("wechat")
    query = wechat.peer.request("")["params"] | {"echostr": "e1"}
    assert wechat.server.http.get("/webhooks/wechat", params=query).text == "e1"
    assert (
        wechat.server.http.get("/webhooks/wechat", params=query | {"nonce": "0"}).status_code == 401
    )
    follow = wechat.peer.message(wechat.id, MsgType="event", Event="subscribe")
    assert texts(wechat.deliver(follow)) == ["Hello! What would you like to know?"]


def test_wechat_refuses_a_dtd_plain_text_in_safe_mode_and_another_app(customer_of, monkeypatch):
    plain, safe = customer_of("wechat"), customer_of("wechat_safe")
    body = plain.peer.say(1, "When are you open?")
    assert plain.post('<!DOCTYPE xml [<!ENTITY a "b">]>' + body).status_code == 400
    unsealed = plain.peer.request(body) | {"url": "/webhooks/wechat_safe"}
    assert safe.server.http.post(**unsealed).status_code == 401
    monkeypatch.setattr(safe.peer, "app_id", "wx2")
    assert safe.post(body).status_code == 401


def test_wechat_gets_a_late_reply_when_it_delivers_again(customer_of, monkeypatch):
    wechat = customer_of("wechat")
    body = wechat.peer.say(wechat.id, "When are you open?")
    with monkeypatch.context() as late:
        late.setattr(WeChat, "seconds_to_reply", 0)
        assert wechat.post(body).status_code == 503
    assert texts(wechat.deliver(body)) == ["Nine to five."]


def test_feishu_handshake_needs_the_token_but_no_signature(customer_of):
    feishu = customer_of("feishu")

    def handshake(token):
        signed = feishu.peer.request({"type": "url_verification", "token": token, "challenge": "c"})
        return feishu.server.http.post(signed["url"], content=signed["content"])

    assert handshake(feishu.peer.verify_token).json() == {"challenge": "c"}
    garbage = feishu.server.http.post("/webhooks/feishu", json={"encrypt": "A" * 64})
    assert handshake("wrong").text == garbage.text and garbage.status_code == 401


def test_feishu_reads_what_its_sdk_reads(services, monkeypatch):
    import lark_oapi as lark

    peer, theirs = services.peers["feishu"], []
    handler = lark.EventDispatcherHandler.builder(peer.secret, peer.verify_token)
    handler = handler.register_p2_im_message_receive_v1(theirs.append)
    handler = handler.register_p2_card_action_trigger(
        lambda press: theirs.append(press) or {}
    ).build()
    for variable, value in peer.environment().items():
        monkeypatch.setenv(variable, value)
    channel, ours = Feishu("feishu", FeishuOptions(app_id="cli_1")), []
    for body in (peer.say(1, "@_user_1 退款"), peer.press(1, {"qabot": "lost"})):
        signed, raw = peer.request(body), lark.RawRequest()
        raw.uri, raw.body, raw.headers = signed["url"], signed["content"], signed["headers"]
        assert handler.do(raw).status_code == 200
        ours += channel.parse(Request("POST", {}, {}, signed["content"]))
    assert (ours[0].id, ours[0].text) == (theirs[0].event.message.message_id, "退款")
    assert ours[1].pick == theirs[1].event.action.value["qabot"]
    assert ours[1].address["message"] == theirs[1].event.context.open_message_id


def test_feishu_keeps_its_token_until_it_expires(customer_of):
    feishu = customer_of("feishu")
    feishu.say("When are you open?")
    issued = feishu.api.tokens_issued
    feishu.api.failures = [(200, {"code": 99991663}, {})]
    assert texts(feishu.say("I lost my card")) == ["Freeze it in the app."]
    _, expired, renewed = feishu.api.attempts
    assert expired.headers["authorization"] == f"Bearer t-{issued}"
    assert renewed.headers["authorization"] == f"Bearer t-{issued + 1}"
    assert expired.json["uuid"] == renewed.json["uuid"]


def test_dingtalk_calls_no_address_but_its_own(customer_of, services):
    from dingtalk_stream import ChatbotMessage

    dingtalk = customer_of("dingtalk")
    body = dingtalk.peer.say(dingtalk.id, "When are you open?")
    assert ChatbotMessage.from_dict(body).session_webhook.startswith(dingtalk.api.url)
    elsewhere = services.team.url
    for url in (f"{elsewhere}/x", f"{dingtalk.api.url}@{elsewhere.removeprefix('http://')}/x"):
        assert dingtalk.post(body | {"sessionWebhook": url}).status_code == 400
    assert dingtalk.shown() == services.team.attempts == []


def test_chatwoot_hands_over_and_keeps_quiet_until_handed_back(customer_of, monkeypatch):
    monkeypatch.setattr(worker, "QUIET_SECONDS", 0.1)
    chatwoot = customer_of("chatwoot")
    chatwoot.api.open.clear()
    for text in ("Talk to a person", "When are you open?"):
        chatwoot.post(chatwoot.peer.say(chatwoot.id, text))
    chatwoot.api.open.set()
    assert texts(chatwoot.shown()) == ["Passing you on.", "(the conversation is now open)"]
    assert chatwoot.deliver(chatwoot.peer.say(chatwoot.id, "hello?", status="open")) == []
    assert texts(chatwoot.say("When are you open?")) == ["Nine to five."]


def test_chatwoot_hands_over_even_if_its_last_words_are_rejected(customer_of):
    chatwoot = customer_of("chatwoot")
    chatwoot.api.failures = [(422, {}, {})]
    assert texts(chatwoot.say("Talk to a person")) == ["(the conversation is now open)"]


def test_chatwoot_numbers_options_outside_its_widget(customer_of):
    chatwoot = customer_of("chatwoot")
    (menu,) = chatwoot.deliver(chatwoot.peer.say(1, "Tell me about cards", channel="Channel::Sms"))
    assert not menu.buttons and menu.text.endswith("I lost my card\n\nA new one")
