"""Turning ranked entries into replies, turn after turn."""
