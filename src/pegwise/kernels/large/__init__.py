"""Searches among codes that are too many to list."""
