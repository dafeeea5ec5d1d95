"""A bank's texts, stored so that those near a query are found quickly."""
