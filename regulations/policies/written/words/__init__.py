"""What the wording of a written policy means. Start with `cues.py`."""
