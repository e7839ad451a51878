"""Comparing the runs of several guards on the same rows."""
