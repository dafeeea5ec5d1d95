"""The FAQ bank and the files it is read from."""

from qabot.bank.model import Bank, Entry, FollowUp, Link

__all__ = ["Bank", "Entry", "FollowUp", "Link"]
