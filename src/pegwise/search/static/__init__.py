"""Static play, in which every guess is made before any feedback is given."""
