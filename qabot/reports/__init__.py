"""Self-contained HTML pages and SVG charts. Text put into them is always escaped."""
