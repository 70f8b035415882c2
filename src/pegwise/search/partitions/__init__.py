"""The parts into which a guess splits the candidates, and what a split costs."""
