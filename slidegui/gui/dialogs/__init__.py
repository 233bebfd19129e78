"""Everything that opens from the main window."""
