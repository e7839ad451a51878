"""Metrics over scored rows, with their intervals. Start at `summary.py`, which gathers them into `Metrics`."""
