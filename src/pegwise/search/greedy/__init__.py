"""The best guess one step ahead, and the whole tree of such guesses."""
