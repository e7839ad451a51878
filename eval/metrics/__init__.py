"""Metrics over scored rows, with their intervals."""
