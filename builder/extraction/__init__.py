"""Articles to rules. Start at `extract` in `extractor.py`; `revisions.py` keeps a person's edits."""
