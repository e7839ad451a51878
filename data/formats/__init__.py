"""Readers that turn a data file into rows, one for each format. Start with `table.py`, which lists them."""
