"""Groups of options that mean the same on every command."""
