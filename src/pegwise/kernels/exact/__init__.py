"""The depth-first part of the exact search."""
