"""Part sizes and the scoreboard, against their plain twins."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
from pegwise.games.building import parse_game
from pegwise.limits import Limits
from pegwise.model.codes import each_code
from pegwise.operations.scoreboard import scoreboard
from pegwise.search.backend import compiled
from pegwise.search.partitions import costs, symmetry
from pegwise.search.partitions.sampling import spread

LIMITS = Limits(threads=2)


@pytest.mark.parametrize("game", plain.ADDITIVE_GAMES, ids=str)
def test_part_sizes(game):
    secrets, guesses = game.secrets.listed()[:, ::2], game.guesses.listed()
    expected = []
    for guess in each_code(guesses):
        parts = plain.split(game, each_code(secrets), guess)
        expected.append([len(parts[game.clue_for(guess, key)]) for key in game.all_outcomes])
    assert costs.plain_part_sizes(game, secrets, guesses).tolist() == expected
    assert compiled.part_sizes(game, secrets, guesses).tolist() == expected


@pytest.mark.parametrize("name", ["6x6", "9x3", "14x2", "4x10/rule=difference"])
def test_part_sizes_of_many_candidates_in_many_tasks(name):
    game = parse_game(name)
    secrets, guesses = game.secrets.listed(), game.guesses.listed()[:, ::997]
    sizes = np.concatenate(list(costs.part_sizes(game, secrets, guesses, LIMITS)))
    assert np.array_equal(sizes, costs.plain_part_sizes(game, secrets, guesses))


@given(plain.positions(["4x4", "4x5n", "5x3", "4x4/symbols=0-3/no-leading-zero"], 2))
def test_the_scoreboard_has_one_guess_of_each_class(position):
    game, limits = position.game, Limits()
    secrets, guesses = plain.candidates(game, position.clues), plain.codes(game, game.guesses)
    symbols = symmetry.alike_symbols(game)
    absent = [symbol for symbol in symbols if not any(symbol in code for code in secrets)]
    if game.guesses.repeats:
        merges = [dict.fromkeys(absent, min(absent, default=0))]
    else:
        merges = [dict(zip(absent, order, strict=True)) for order in permutations(absent)]

    def image(code, places, names):
        return tuple(names.get(code[place], code[place]) for place in places)

    fixed = [place for place in range(game.pegs) if place not in symmetry.alike_places(game)]
    group = [
        (places, names)
        for places in ([*fixed, *order] for order in permutations(symmetry.alike_places(game)))
        for names in (dict(zip(symbols, order, strict=True)) for order in permutations(symbols))
        if all(image(clue.guess, places, names) == clue.guess for clue in position.clues)
    ]
    earliest, seen = [], set()
    for guess in guesses:
        if guess not in seen:
            kind = {image(image(guess, *s), range(game.pegs), m) for s in group for m in merges}
            earliest += [guess] if min(kind) == guess else []
            seen |= kind
    splits = scoreboard(position, limits).splits
    assert [split.guess for split in splits] == list(map(game.write, earliest))
    for split, guess in zip(splits, earliest, strict=True):
        sizes = Counter(game.rule.score(secret, guess) for secret in secrets)
        assert split.parts == {f"{e},{m}": size for (e, m), size in sizes.items()}


@given(st.integers(1, 10**30), st.integers(1, 200))
def test_a_spread_sample_rises_within_its_range(size, picks):
    indices = spread(size, picks)
    assert indices == sorted(set(indices))
    assert (indices[0], len(indices)) == (0, min(size, picks))
    assert indices[-1] < size
