"""Boards, goals, moves and their written forms."""
