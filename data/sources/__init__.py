"""Finding the data that a spec stands for: a path, a public benchmark or a Hub id. Start with `specs.py`."""
