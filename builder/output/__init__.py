"""Writing a built folder: its rows, splits and counts. Start at `assemble` in `assembly.py`."""
