"""Searches on boards whose codes are too many to list."""
