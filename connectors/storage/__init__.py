"""What the server keeps in SQL: conversations and the query log."""
