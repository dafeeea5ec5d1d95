"""The Rasa action: `python -m rasa_sdk --actions qabot.connectors.rasa`, or import it."""

from qabot.connectors.rasa import engine
from qabot.connectors.rasa.action import ActionQabot

__all__ = ["ActionQabot", "engine"]
