"""Guards in the `rules` layout, which read a text once and then ask about one rule at a time. Start at `guard.py`."""
