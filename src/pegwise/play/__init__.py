"""Matches, learning aids, reviews, saves and scores: all of play but its showing."""
