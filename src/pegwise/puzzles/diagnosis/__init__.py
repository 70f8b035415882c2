"""What went wrong when no code fits: conflicts, repairs and other readings."""
