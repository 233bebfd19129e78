"""A small window that stays on top beside the game, and can watch it."""
