"""Measuring a bot on labelled questions, and checking its bank."""
