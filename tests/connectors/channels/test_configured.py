"""Setting channels up, and adding one from outside."""

import pytest

from qabot.errors import QabotError

PAGER = """
from qabot.connectors.channels import Call, Channel, Message
from qabot.connectors.channels.signatures import check_equal

class Pager(Channel):
    def verify(self, request):
        check_equal(request.headers.get("x-key"), self.secret)

    def parse(self, request):
        yield Message(request.json["id"], request.json["from"], request.json["text"])

    def render(self, message, reply):
        if message.id == "faulty":
            raise KeyError(self.secret)
        yield Call("/page", {"to": message.session, "text": reply.text})

    async def send(self, call, http):
        (await http.post("%s" + call.path, call.body)).check()
"""


def test_a_package_adds_a_channel_through_an_entry_point(
    services, serve, eventually, tmp_path, monkeypatch, caplog
):
    (tmp_path / "qabot_pager.py").write_text(PAGER % services.team.url)
    about = tmp_path / "qabot_pager-1.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: qabot-pager\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[qabot.channels]\npager = qabot_pager:Pager\n")
    monkeypatch.syspath_prepend(tmp_path)
    server = serve(
        banks={"main": services.bank}, channels={"pager": None}, env={"QABOT_PAGER_SECRET": "k-3y"}
    )
    for id_ in ("faulty", "sound"):
        message = {"id": id_, "from": "ann", "text": "When are you open?"}
        server.http.post("/webhooks/pager", json=message, headers={"x-key": "k-3y"})
    (call,) = eventually(lambda: services.team.calls)
    assert call.json == {"to": "ann", "text": "Nine to five."}
    assert "gave up on a reply: KeyError" in caplog.text and "k-3y" not in caplog.text


@pytest.mark.parametrize(
    ("channels", "said"),
    [
        ({"slak": None}, "Did you mean `slack`"),
        ({"sales": {"bank": "main"}}, "Set its `type` to one of: generic, slack"),
        ({"slack": {"token": "xoxb"}}, "no setting `channels.slack.token`"),
        ({"slack": {"bank": "other"}}, "a bank that is being served: main"),
        ({"slack": {"handoff_url": "example.com"}}, "channels.slack.handoff_url"),
        ({"lark": {}}, "`channels.lark.app_id` is missing"),
        ({"generic": {}}, "QABOT_GENERIC_SECRET should be `whsec_`"),
    ],
)
def test_a_mistake_is_named_before_the_server_starts(services, serve, channels, said):
    with pytest.raises(QabotError, match=said):
        serve(
            banks={"main": services.bank}, channels=channels, env={"QABOT_GENERIC_SECRET": "a b!"}
        )
