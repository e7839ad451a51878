"""Reports: each one HTML file that needs no network. Start at `pages.py`, which fills the templates beside it."""
