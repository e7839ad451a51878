"""The record of every reply, so that none is bought twice. Start at `store.py`."""
