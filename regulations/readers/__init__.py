"""Readers that turn a law's file into lines, one for each format."""
