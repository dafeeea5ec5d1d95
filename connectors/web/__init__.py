"""The chat page, and the widget that puts it on any site."""
