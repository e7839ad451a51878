"""Scoring exchanges with a guard whose weights run here. Start with `PackedGuard` in `packed.py`."""
