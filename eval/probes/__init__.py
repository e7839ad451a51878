"""Probes: edited rows and policies that test what a guard responds to. Start at `PROBES` in `builtin.py`."""
