"""Following an answer on a real puzzle, in the main window."""
