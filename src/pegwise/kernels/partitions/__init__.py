"""How guesses split a set of candidates, 64 pairs of codes at a time."""
