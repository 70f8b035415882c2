"""The algorithms that search positions, in a folder each."""
