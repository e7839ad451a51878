"""Mapping the columns and labels of outside rows onto examples. Start with `RowReader` in `columns.py`."""
