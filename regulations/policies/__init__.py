"""Policies: the bundled ones, and the files that people write."""
