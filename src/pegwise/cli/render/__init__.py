"""Results as text, tables and boards."""
