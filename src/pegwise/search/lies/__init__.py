"""Searches against a codemaker who may lie."""
