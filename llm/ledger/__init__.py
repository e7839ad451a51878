"""The record of every reply, so that none is bought twice, and the budget that it feeds. Start at `store.py`."""
