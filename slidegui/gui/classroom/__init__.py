"""Watching a search, comparing algorithms and checking an answer."""
