"""Readers that turn a law's file into a `Document`, one for each format. Start with `formats.py`, which picks one."""
