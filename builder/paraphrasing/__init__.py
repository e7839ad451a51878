"""Paraphrasing. `rewording.py` writes and checks one paraphrase, and `sets.py` a set for an outside row."""
