"""Editing the goal on the board."""
