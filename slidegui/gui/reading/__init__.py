"""Reading a board from an image or from the screen, and checking what was read."""
