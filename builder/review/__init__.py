"""Human review of built rows, through a spreadsheet. Start at `reviews.py`."""
