"""Everyday messages that belong to no bank.

They stand for "anything else a person might type": they show which words are common, and give
a tiny bank something other than its own entries to be near.
"""

from functools import cache
from importlib.resources import files


@cache
def background_questions() -> list[str]:
    lines = files(__package__).joinpath("background.txt").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
