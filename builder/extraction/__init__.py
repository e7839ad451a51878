"""Articles to rules. Start at `extract` in `extractor.py`; `rules.py` is the command, and keeps a person's edits."""
