"""Policies: the `bundled/` ones, and those that users have `written/` as text. Start with `loading.py`."""
