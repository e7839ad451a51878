"""Pairs of rules that cross: some text breaks the first and not the second, and another the second and not the first.

Start at `cross.py`. The pairs come from `edits.py`, `countries.py` and `operators.py`.
"""
