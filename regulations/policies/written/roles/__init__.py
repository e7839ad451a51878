"""The role of each part of a written policy. Start with `walk.py`."""
