"""When a game has too many codes to list. The answer depends on how often the list is needed."""

MOST_PER_MOVE = 2_000_000
"""For work on every move, such as advice, hints and reviews: a pass must take a moment."""

MOST_KEPT = 10**7
"""For one list that many games share. It takes a byte for each peg of each code, for as long as
they last; beyond this, each game filters the codes anew and keeps only those that fit."""

MOST_PER_PUZZLE = 3 * 10**8
"""For solving a puzzle, where one pass takes some seconds. Beyond it a search without a list is
quicker, and is used under the rules that have one."""

MOST_UNDER_CONDITIONS = 10**9
"""For a game with a condition such as a sum, which takes a pass even to count its codes."""

MOST_AT_ALL = 4 * 10**9
"""For any purpose: one pass takes about a minute."""
