"""Proofs that a person can follow, from the clues to the answer."""
