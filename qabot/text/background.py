"""Everyday messages that belong to no bank.

They stand for "anything else a person might type": they show which words are common, and give
a tiny bank something other than its own entries to be near.
"""

from functools import cache
from pathlib import Path


@cache
def background_questions() -> list[str]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
