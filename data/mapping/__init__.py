"""Mapping the columns and labels of outside rows onto examples."""
