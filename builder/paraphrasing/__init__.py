"""Paraphrase sets for a dataset that was built elsewhere. Start at `run.py`; `sets.py` makes one set."""
