"""One server with every channel, each talking to a stand-in for its service."""

from contextlib import ExitStack

import pytest

import qabot
from qabot.connectors.channels import worker
from qabot.connectors.channels.tables import tasks
from qabot.settings import Settings

from .peers import PEERS, Generic
from .peers.peer import serial
from .stand_in import StandIn

BANK = f"""
- id: hours
  question: When are you open?
  answer: Nine to five.
- id: menu
  question: Tell me about cards
  answer: Which card?
  follow_ups: [lost, {{id: {"新卡" * 40}, label: A new one}}]
- id: lost
  question: I lost my card
  answer: Freeze it in the app.
- id: {"新卡" * 40}
  question: Order a new card
  context_only: true
  answer: It comes in a week.
- id: person
  question: Talk to a person
  answer: Passing you on.
  handoff: true
- {{id: price-eu, question: What does it cost, answer: Five euros., metadata: {{region: eu}}}}
- {{id: price-us, question: What does it cost, answer: Six dollars., metadata: {{region: us}}}}
"""


class Customer:
    """Someone new, on one channel. `say` returns all that they are shown in reply."""

    def __init__(self, server, peer, api, eventually):
        self.server, self.peer, self.api, self._eventually = server, peer, api, eventually
        self.id = next(serial)

    def post(self, body, **signing):
        return self.server.http.post(**self.peer.request(body, **signing))

    def deliver(self, body):
        response = self.post(body).raise_for_status()
        if self.peer.in_response:
            return [] if response.text == "success" else [self.peer.read(response)]
        return self.shown()

    def say(self, text):
        return self.deliver(self.peer.say(self.id, text))

    def shown(self):
        """What has come since the last look, once the channel has nothing left to do."""
        self._eventually(lambda: self.peer.name not in {t.channel for t in self.server.rows(tasks)})
        calls, self.api.calls = self.api.calls, []
        return [self.peer.read(call) for call in calls]


class Services:
    """Every peer with its stand-in, and the settings for a server that talks to them."""

    def __init__(self, bank):
        self.bank, self.team = bank, StandIn()
        self.apis = {peer.name: StandIn() for peer in PEERS}
        self.peers = {peer.name: peer(self.apis[peer.name].url) for peer in PEERS}

    def setup(self, *names, env=(), **options):
        peers = [self.peers[name] for name in names or self.peers]
        channels = {p.name: {**p.options(), "handoff_url": self.team.url, **options} for p in peers}
        secrets = {name: value for peer in peers for name, value in peer.environment().items()}
        secrets |= {f"QABOT_{peer.name.upper()}_HANDOFF_SECRET": Generic.secret for peer in peers}
        return {"banks": {"main": self.bank}, "channels": channels, "env": secrets | dict(env)}

    def stand_ins(self):
        return [self.team, *self.apis.values()]


@pytest.fixture(scope="module")
def services(bank):
    services = Services(bank)
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setattr(worker, "FIRST_WAIT", 0.01)
        patch.setattr(worker, "QUIET_SECONDS", 0)
        for stand_in in services.stand_ins():
            stack.callback(stand_in.stop)
        yield services


@pytest.fixture(scope="session")
def bank(home, tmp_path_factory):
    path = tmp_path_factory.mktemp("channels") / "faq.yml"
    path.write_text(BANK, encoding="utf-8")
    qabot.Bot.load(path, settings=Settings())
    return path


@pytest.fixture(scope="module")
def every_channel(serving, services):
    with serving(**services.setup()) as server:
        yield server


@pytest.fixture
def customer_of(request, services, eventually):
    """`customer_of(channel)`, on the server with every channel unless another is given."""

    def new(name, server=None):
        server = server or request.getfixturevalue("every_channel")
        return Customer(server, services.peers[name], services.apis[name], eventually)

    yield new
    for stand_in in services.stand_ins():
        stand_in.reset()
