"""Writing a built folder: its rows, splits and counts."""
