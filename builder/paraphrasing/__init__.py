"""Paraphrase sets for a dataset that was built elsewhere."""
