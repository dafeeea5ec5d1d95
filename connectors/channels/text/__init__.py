"""From an answer's Markdown to text that a chat service shows as meant, in pieces that fit."""
