"""The outside world: HTTP server, web pages, Rasa and chat channels."""
