"""One server for the console's tests. Each test gets its bank and its log back as they began."""

import shutil
from dataclasses import dataclass
from urllib.parse import urljoin

import httpx
import pytest
from bs4 import BeautifulSoup

from qabot.connectors.console.review_queue import note_erasure
from qabot.connectors.storage.query_log import daily_counts, queries

SECRET = "open sesame"


@dataclass
class Shown:
    """A page as a browser with no scripts would have it."""

    http: httpx.Client
    response: httpx.Response

    def __post_init__(self):
        self.status = self.response.status_code
        self.soup = BeautifulSoup(self.response.text, "html.parser")
        self.text = " ".join(self.soup.get_text(" ").split())

    def press(self, label, files=None, **typed):
        """Send the form of the first button with this label."""
        button = next(b for b in self.soup("button") if b.text.strip() == label)
        form, sent = button.find_parent("form"), {}
        for box in [*form("input"), *form("textarea"), button]:
            is_tick = box.get("type") in ("checkbox", "radio")
            if box.get("name") and (not is_tick or box.has_attr("checked")):
                text = box.text.removeprefix("\n") if box.name == "textarea" else "on" * is_tick
                sent.setdefault(box["name"], []).append(box.get("value", text))
        url = urljoin(str(self.response.url), form["action"])
        return Shown(self.http, self.http.post(url, data=sent | typed, files=files))


class Editor:
    def __init__(self, server, secret=SECRET):
        self.http = httpx.Client(
            base_url=f"{server.url}/console", trust_env=False, follow_redirects=True, timeout=60
        )
        self.http.post("/sign-in", data={"secret": secret}).raise_for_status()

    def open(self, path):
        return Shown(self.http, self.http.get(path))


@pytest.fixture(scope="session")
def sign_in():
    return Editor


@pytest.fixture(scope="session")
def secret():
    return SECRET


@pytest.fixture(scope="package")
def shared_server(serving, small_bank, tmp_path_factory):
    bank = shutil.copy(small_bank, tmp_path_factory.mktemp("console"))
    limits = {"visitor_requests_per_minute": 10_000}
    with serving(env={"QABOT_ADMIN_SECRET": SECRET}, banks={"shop": bank}, server=limits) as server:
        server.live = server.service.banks.find(None)
        server.source, server.file = server.live.source, server.live.source.path
        # Builds take seconds, and the console does not wait for them. One test turns them on.
        server.live.is_stale = lambda: False
        yield server


@pytest.fixture
def server(shared_server, small_bank):
    yield shared_server
    state = shared_server.source.state
    shutil.copy(small_bank, shared_server.file)
    shutil.rmtree(state / "history", ignore_errors=True)
    for name in ("cases.json", "settled.json"):
        (state / name).unlink(missing_ok=True)
    shared_server.service.log.write()
    with shared_server.service.database.begin() as connection:
        connection.execute(queries.delete())
        connection.execute(daily_counts.delete())
    note_erasure(shared_server.source)


@pytest.fixture
def editor(server):
    return Editor(server)


@pytest.fixture
def review(server, editor, eventually):
    """`review(*texts)` asks them as a customer, and returns the Review page once it is current."""

    def ask(*texts, session=None):
        for text in texts:
            server.ask(text, session=session)
        server.service.log.write()

        def current():
            page = editor.open("/review")
            return None if "Grouping" in page.text or "still being" in page.text else page

        return eventually(current)

    return ask
