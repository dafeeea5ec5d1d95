"""Who may use the console: whoever has the admin secret, on this machine as on any other."""

import hmac
import os
import secrets
import time

from starlette.requests import Request
from starlette.responses import Response

from qabot.connectors.server.access import Access, given_key
from qabot.connectors.server.refusals import Refusal

SECRET_VARIABLE = "QABOT_ADMIN_SECRET"
ROOT = "/console"
SIGNED_IN_SECONDS = 12 * 3600
# How a secret made at start-up reaches the workers.
_MADE_UP_VARIABLE = "_QABOT_MADE_UP_SECRET"


class StaleForm(Refusal):
    """The browser vouches that it is the console's own, so it is safe to offer it again."""

    def __init__(self) -> None:
        super().__init__(403, "This form is from an earlier sign-in.")


class Door:
    def __init__(self, access: Access) -> None:
        self._access = access
        chosen = os.environ.get(SECRET_VARIABLE, "").strip()
        secret = chosen or os.environ.setdefault(_MADE_UP_VARIABLE, secrets.token_urlsafe(24))
        self._secret = os.fsencode(secret)
        # A secret that outlasts the server is never printed, nor taken from an address.
        self.link = None if chosen else f"{ROOT}/sign-in?secret={secret}"
        # Cookies ignore ports, and two servers on one machine would otherwise share this one.
        self._cookie = f"qabot_console_{self._sign('name')[:2]}"

    def is_secret(self, request: Request, given: bytes) -> bool:
        """Right guesses count against the limit too, or they would stand out past it."""
        self._access.admit_visitor(request)
        return hmac.compare_digest(given, self._secret)

    def sign_in(self, request: Request, response: Response) -> None:
        ticket = f"{int(time.time()) + SIGNED_IN_SECONDS}.{secrets.token_hex(12)}"
        response.set_cookie(
            self._cookie,
            f"{ticket}.{self._sign(f'ticket:{ticket}')}",
            max_age=SIGNED_IN_SECONDS,
            path=ROOT,
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="lax",
        )

    def sign_out(self, response: Response) -> None:
        response.delete_cookie(self._cookie, path=ROOT)

    def form_token(self, request: Request) -> str | None:
        """What each of a signed-in person's forms must carry. None for anyone else."""
        ticket, _, signature = request.cookies.get(self._cookie, "").rpartition(".")
        if _same(signature, self._sign(f"ticket:{ticket}")):
            return self._sign(f"form:{ticket}") if time.time() < int(ticket.split(".")[0]) else None
        return None

    def check_form(self, request: Request, given: str) -> None:
        """Another site can make a browser post here, cookie and all, but cannot read the token."""
        token = self.form_token(request)
        if token and _same(given, token) and not is_from_elsewhere(request):
            return
        if request.headers.get("sec-fetch-site") == "same-origin":
            raise StaleForm
        raise Refusal(403, "This form was not sent from the console. Reload the page.")

    def admit_program(self, request: Request) -> None:
        if not self.is_secret(request, given_key(request)):
            raise Refusal(401, "Send the admin secret, as `Authorization: Bearer SECRET`.")

    def _sign(self, text: str) -> str:
        return hmac.digest(self._secret, text.encode(errors="replace"), "sha256").hex()


def is_from_elsewhere(request: Request) -> bool:
    return request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())
