"""Reranking the recalled entries with signals that reuse the query's one encoder pass."""
