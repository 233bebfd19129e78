"""The bars above and below the board."""
