"""Splitting a law's lines into articles. Start with `outline.py`, which finds the headings.

`readings.py` chooses among the outlines, `cutting.py` cuts the lines at one, and `articles.py` cleans the pieces.
Each language's ways of heading an article are data, in `conventions/`.
"""
