"""Review through a spreadsheet. Start at `reviews.py` for a built folder, and `corrections.py` for a scan or a run."""
