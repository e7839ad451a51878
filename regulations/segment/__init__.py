"""Splitting a law's lines into articles. Start with `outline.py`, which finds the headings, then `articles.py`.

Each language's ways of heading an article are data, in `conventions/`.
"""
