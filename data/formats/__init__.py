"""Readers that turn a data file into rows, one for each format."""
