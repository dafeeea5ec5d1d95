"""The one log format of the server, its workers and its builds."""

import logging


def log_to_stderr() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("qabot").setLevel(logging.INFO)
