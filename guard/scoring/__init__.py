"""Scoring exchanges with a guard whose weights run here."""
