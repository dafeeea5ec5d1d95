"""The HTTP server behind `qabot serve`. `app.py` shows how the parts fit."""
