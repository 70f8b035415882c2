"""The referee of a match, with its saves and scores. The faces only show what it decides."""
