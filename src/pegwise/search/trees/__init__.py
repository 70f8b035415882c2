"""A whole strategy as a tree: its nodes, its file formats, and its verification."""
