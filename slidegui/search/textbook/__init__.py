"""The searches that a course teaches, in plain Python, on packed states."""
