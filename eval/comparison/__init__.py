"""Comparing runs on the same rows. `alignment.py` lines them up, and `differences.py` measures the gaps."""
