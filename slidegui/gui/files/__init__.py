"""Boards in and out: files, the clipboard, drops and typed text."""
