"""Splitting a law's lines into articles."""
