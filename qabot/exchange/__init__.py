"""Banks brought in from other tools, one file for each, and sent out as spreadsheets."""
