"""The checks that signed webhooks have in common."""

import base64
import hmac
import time

from qabot.connectors.channels.channel import Refused

WINDOW_SECONDS = 300


def check_equal(given: str | None, expected: str) -> None:
    # As bytes, because compare_digest raises on text that is not ASCII.
    if not hmac.compare_digest((given or "").encode(errors="replace"), expected.encode()):
        raise Refused


def check_recent(timestamp: str, seconds: float = WINDOW_SECONDS, per_second: int = 1) -> None:
    is_number = timestamp.isascii() and timestamp.isdigit() and len(timestamp) < 20
    if not is_number or abs(time.time() - int(timestamp) / per_second) > seconds:
        raise Refused(f"The timestamp is not within {seconds:g} s of this server's clock.")


def hmac_hex(secret: str, message: bytes) -> str:
    return hmac.digest(secret.encode(), message, "sha256").hex()


def hmac_base64(secret: str, message: bytes) -> str:
    return base64.b64encode(hmac.digest(secret.encode(), message, "sha256")).decode()
