"""Policies, bundled or written by users. Start with `loading.py`.

A text or table goes through `blocks`, `wrapping`, `outline` and `statements`, which ask `cues` what words mean.
"""
