"""New puzzles, as text and as a page to print."""
