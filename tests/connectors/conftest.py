"""A real server on loopback, a real PostgreSQL and a real browser."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import uuid
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
import uvicorn

from qabot.connectors.server import desk
from qabot.connectors.server.app import create_app
from qabot.connectors.server.live_banks import served_sources
from qabot.settings import Settings


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


@pytest.fixture(scope="session")
def eventually():
    """`eventually(condition)` polls until it is true, and returns its value."""
    return wait_until


@pytest.fixture(scope="session")
def small_bank():
    return Path(__file__).with_name("bank.yml")


class Server:
    """The app under uvicorn in a thread, so that it shares this process's encoders."""

    def __init__(self, app):
        self.service = app.state.service
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
        self._uvicorn = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none"))
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self._thread.start()
        wait_until(lambda: self._uvicorn.started or not self._thread.is_alive(), seconds=300)
        assert self._uvicorn.started

    async def _serve(self):
        self._loop = asyncio.get_running_loop()
        await self._uvicorn.serve([self._listener])

    def run(self, coroutine):
        """Await something on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def ask(self, text, **fields):
        return self.http.post("/v1/ask", json={"text": text, **fields}).raise_for_status().json()

    def rows(self, table):
        self.service.log.write()
        with self.service.database.begin() as connection:
            return connection.execute(table.select().order_by(*table.primary_key)).all()

    def stop(self):
        self.http.close()
        self._uvicorn.should_exit = True
        self._thread.join()


@pytest.fixture(scope="session")
def serving(home, examples, tmp_path_factory):
    """`with serving(env={...}, **settings) as server`: by default shop-en, on a new database."""

    @contextmanager
    def start(env=(), **settings):
        settings = Settings(**{"banks": {"shop-en": examples / "shop-en"}, **settings})
        database = f"sqlite:///{tmp_path_factory.mktemp('database')}/qabot.sqlite"
        with pytest.MonkeyPatch.context() as patch:
            defaults = {"QABOT_DATABASE_URL": database, "QABOT_API_KEY": ""}
            for name, value in (defaults | dict(env)).items():
                patch.setenv(name, value)
            patch.setattr(desk, "MEMORY_SECONDS", 60)  # a busy machine is no database outage
            server = Server(create_app(served_sources(None, settings), settings))
        try:
            yield server
        finally:
            server.stop()

    return start


@pytest.fixture
def serve(serving):
    """`serve(...)` is `serving(...)` for the length of one test."""
    with ExitStack() as servers:
        yield lambda **options: servers.enter_context(serving(**options))


def find_program(name, *folders):
    """Without the program its tests are skipped, except in CI."""
    found = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
    return Path(found)


class PostgreSQL:
    """A server of the tests' own, which listens only on a socket in its folder."""

    def __init__(self, folder):
        self._programs = find_program("pg_ctl", *Path("/usr/lib/postgresql").glob("*/bin")).parent
        self._folder = folder
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        self._call("initdb", "--username=qabot", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self):
        options = f"-k {self._folder} -c listen_addresses= -c fsync=off"
        self._call("pg_ctl", "start", "--log=log", "-o", options)

    def stop(self):
        self._call("pg_ctl", "stop", "--mode=fast")

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        url = f"postgresql://qabot@/{{}}?host={self._folder}"
        engine = sa.create_engine(url.format("postgres"), isolation_level="AUTOCOMMIT")
        with engine.connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
        engine.dispose()
        return url.format(name)

    def _call(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@pytest.fixture(scope="session")
def postgresql():
    with tempfile.TemporaryDirectory(prefix="qabot-pg-") as folder:
        server = PostgreSQL(folder)
        server.start()
        yield server
        server.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A new database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/qabot.sqlite"
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is open, this thread can't call `asyncio.run`."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_program("chromium"))


@pytest.fixture
def page(browser):
    """A new tab. A script error, or a request that would leave this machine, fails the test."""
    context = browser.new_context(locale="en-GB")
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    context.route(lambda url: httpx.URL(url).host not in ("127.0.0.1", "localhost", ""), refuse)
    context.on("weberror", lambda fault: faults.append(fault.error))
    yield context.new_page()
    context.close()
    assert not faults
