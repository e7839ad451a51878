"""Keyword shortcuts in a dataset, and a guard's reliance on them. Start at `findings.py`, which lists the results."""
