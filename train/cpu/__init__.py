"""`--size cpu`: fitting a small head on the states of a frozen model. Start at `run.py`."""
