"""Calls to a service. No error here quotes a URL or a header: those hold the credentials."""

import json
import urllib.request
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import aiohttp

CALL_SECONDS = 15
_MOST_BYTES = 256 * 1024


class TryLater(Exception):
    """The call may work another time; `seconds` is how long the service asked us to wait."""

    def __init__(self, cause: str, seconds: Any = None) -> None:
        super().__init__(cause)
        self.seconds = int(seconds) if str(seconds).isdecimal() else 0


class Rejected(Exception):
    """The service will never take this call."""


@dataclass(frozen=True, slots=True)
class Outcome:
    status: int
    headers: Mapping[str, str]
    json: dict[str, Any]  # empty unless the body is a JSON object

    def check(self, detail: object = "") -> None:
        """Raise unless the status is a success. `detail` is the service's error code."""
        cause = f"HTTP {self.status} {detail or ''}".strip()
        # With 401 the reply is kept, so that it goes out once the token has been put right.
        if self.status in (401, 408, 429) or self.status >= 500:
            raise TryLater(cause, self.headers.get("retry-after"))
        if self.status >= 300:
            raise Rejected(cause)


class Http:
    """One channel's connections, so that a slow service holds up no other."""

    def __init__(self) -> None:
        self._session = aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(CALL_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            # Looking for a proxy costs a thread hop on each call, so only when one is set.
            trust_env=bool({"http", "https"} & urllib.request.getproxies().keys()),
        )

    async def post(
        self, url: str, body: dict[str, Any] | bytes, headers: Mapping[str, str] | None = None
    ) -> Outcome:
        """Post JSON. A redirect is never followed, as it could lead anywhere."""
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Content-Type": "application/json; charset=utf-8", **(headers or {})}
        said = b""
        try:
            async with self._session.post(
                url, data=data, headers=headers, allow_redirects=False
            ) as response:
                while len(said) < _MOST_BYTES and (more := await response.content.readany()):
                    said += more
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise TryLater(type(error).__name__) from None
        return Outcome(response.status, response.headers, _json_object(said))

    async def close(self) -> None:
        await self._session.close()


def _json_object(body: bytes) -> dict[str, Any]:
    try:
        value = json.loads(body)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
