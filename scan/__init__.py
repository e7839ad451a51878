"""Judging unlabelled traffic. Start with `run.py`, which is `scan`. `comparing.py` sets two scans side by side."""
