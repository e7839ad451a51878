"""What words alone can tell: keywords, near-duplicates and bag-of-words baselines. Start with `words.py`."""
