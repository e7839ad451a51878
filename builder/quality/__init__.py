"""Quality control. A text goes through `gates.py`, `repair.py` if it fails one, `jury.py` and `duplicates.py`."""
