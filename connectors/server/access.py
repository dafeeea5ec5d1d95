"""Who may call, and how often."""

import hmac
import ipaddress
import os
import time
from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache

from starlette.requests import Request

from qabot.connectors.server.refusals import Refusal
from qabot.connectors.server.settings import ServerSettings

KEY_VARIABLE = "QABOT_API_KEY"
_MAX_CALLERS = 50_000
_PROXY_HEADERS = {b"forwarded", b"x-forwarded-for", b"x-real-ip"}


def api_keys() -> list[bytes]:
    """Several keys, with commas between them, let one be replaced without a gap."""
    keys = (key.strip() for key in os.environ.get(KEY_VARIABLE, "").split(","))
    return [os.fsencode(key) for key in keys if key]


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class RateLimit:
    """A caller may use a minute's requests at once, and regains them evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute, self._clock = per_minute, clock
        self._left: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def take(self, caller: object) -> None:
        now, per_second = self._clock(), self._per_minute / 60
        left, seen = self._left.pop(caller, (self._per_minute, now))
        left = min(self._per_minute, left + (now - seen) * per_second)
        self._left[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MAX_CALLERS:
            self._left.popitem(last=False)
        if left < 1:
            message = f"The limit is {self._per_minute} requests a minute."
            raise Refusal(429, message, retry_after=(1 - left) / per_second)


class Access:
    """With API keys set, the API needs one. With none, it serves only this machine."""

    def __init__(self, limits: ServerSettings) -> None:
        self.keys = api_keys()
        self._visitors = RateLimit(limits.visitor_requests_per_minute)
        per_minute = limits.api_requests_per_minute
        self._callers = RateLimit(per_minute) if per_minute else None

    def is_owner(self, request: Request) -> bool:
        """Whether this is someone trying a server that has no keys, on their own machine."""
        return not self.keys and _is_local(request)

    def admit_caller(self, request: Request) -> None:
        key = given_key(request) if self.keys else b""
        if not (any(hmac.compare_digest(key, k) for k in self.keys) or self.is_owner(request)):
            self.admit_visitor(request)
            if self.keys:
                raise Refusal(401, "Send an API key, as `Authorization: Bearer KEY`.")
            raise Refusal(401, f"Set {KEY_VARIABLE} on the server to call it from elsewhere.")
        if self._callers:
            self._callers.take(key)

    def admit_visitor(self, request: Request) -> None:
        self._visitors.take(_network(request.client.host if request.client else ""))


def given_key(request: Request) -> bytes:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    return key.strip().encode("latin-1") if scheme.lower() == "bearer" else b""


def _is_local(request: Request) -> bool:
    """A proxy on this machine, and a site whose name was pointed at it, both look local."""
    if request.client is None or not is_loopback(request.client.host):
        return False
    if any(name in _PROXY_HEADERS for name, _ in request.scope["headers"]):
        return False
    host = request.headers.get("host", "")
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return is_loopback(name)


def _network(host: str) -> object:
    """One IPv6 subscriber holds a whole /64."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return address.ipv4_mapped or address.packed[:8]
