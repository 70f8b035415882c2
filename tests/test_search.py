"""Each fast path against its plain twin."""

from collections import Counter
from itertools import permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain
from pegwise import TooLarge, evaluate
from pegwise.limits import MIB, Limits
from pegwise.model.codes import each_code
from pegwise.model.position import Position
from pegwise.model.settings import parse_game
from pegwise.search.backend import compiled, dispatch
from pegwise.search.greedy import one_step
from pegwise.search.greedy.whole_tree import grow
from pegwise.search.partitions import costs, symmetry
from pegwise.search.partitions.sampling import spread
from pegwise.search.partitions.scoreboard import scoreboard
from pegwise.search.trees.tree import unfold
from pegwise.strategies.catalogue import Player

LIMITS = Limits(threads=2)
ONE_STEP = ["simple", *plain.COSTS]


GAMES = [*map(parse_game, plain.SMALL_GAMES)]


def chooser(strategy, limits=LIMITS):
    return lambda position: strategy.choose(position, Random(0), limits).guess


def grown(game, strategy, limits=LIMITS):
    return grow(Position(game), chooser(strategy), strategy._scan(), game.secrets.size, limits)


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


@given(plain.positions(), st.sampled_from(ONE_STEP), st.booleans())
def test_the_best_guess_is_the_same_with_symmetry(position, name, consistent):
    game = position.game
    secrets = plain.candidates(game, position.clues)
    guesses = secrets if consistent else plain.codes(game, game.guesses)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(one_step, "_WORTH_REDUCING", 0)
        found = chooser(Player(name, consistent=consistent).for_game(game))(position)
    assert found == plain.best_guess(game, secrets, name, guesses)


@pytest.mark.parametrize("game", GAMES, ids=str)
@pytest.mark.parametrize("name", ONE_STEP)
@pytest.mark.parametrize("consistent", [False, True])
def test_the_compiled_tree_is_the_plain_one(game, name, consistent):
    strategy = Player(name, consistent=consistent).for_game(game)
    expected = plain.tree(game, plain.codes(game, game.secrets), name, consistent)
    growth = grown(game, strategy)
    assert plain.nested(growth.tree().root) == expected
    assert growth.histogram() == growth.tree().histogram() == plain.lengths(game, expected)


@pytest.mark.parametrize(
    ("game", "player"),
    [
        ("classic", Player("entropy", first="6543")),
        ("classic", Player("knuth", first="2222")),
        ("classic", Player("expected", scan=20)),
        ("classic", Player("parts", scan=3, consistent=True)),
        ("5x4", Player("parts", scan=70)),
        ("4x8n", Player("entropy")),
        ("3x12", Player("knuth")),
        ("9x2", Player("expected")),
        ("2x70", Player("parts", first="0,1")),
        ("4x6/rule=exact", Player("entropy")),
    ],
)
def test_the_compiled_tree_is_the_one_that_next_plays(game, player):
    game = parse_game(game)
    strategy = player.for_game(game)
    expected = unfold(Position(game), chooser(strategy), LIMITS)
    assert grown(game, strategy).tree() == expected


def test_positions_too_large_for_the_time_limit_are_sampled_in_both_paths():
    game, limits = parse_game("5x5"), Limits(seconds=0.0026)
    strategy = Player("entropy").for_game(game)
    assert "sample" in strategy.choose(Position(game), Random(0), limits).method
    expected = unfold(Position(game), chooser(strategy, limits), limits)
    assert strategy.plan(Position(game), Random(0), limits).tree() == expected


def test_threads_change_neither_the_tree_nor_the_work():
    game = parse_game("5x6")
    strategy = Player("entropy").for_game(game)
    growths = [grown(game, strategy, Limits(threads=threads)) for threads in (1, 2, 7)]
    assert growths[0].tree() == growths[1].tree() == growths[2].tree()
    assert growths[0].scores == growths[1].scores == growths[2].scores > 0


def test_a_rule_with_too_many_feedbacks_for_the_kernels_still_plays():
    game = parse_game("2x140/symbols=0-139/rule=difference")
    assert not dispatch.is_additive(game)
    assert evaluate(str(game), "knuth", scan=10, sample=3, seed=1).games == 3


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


def test_a_sample_of_all_the_secrets_gives_the_exact_result():
    assert (
        evaluate("4x4", "knuth", sample=256, seed=3).histogram == evaluate("4x4", "knuth").histogram
    )


@pytest.mark.parametrize("strategy", ["consistent", "random", "knuth"])
def test_a_seed_repeats_a_run(strategy):
    first, second, other = (evaluate("4x5", strategy, sample=60, seed=s) for s in (5, 5, 6))
    assert first.histogram == second.histogram != other.histogram


@pytest.mark.parametrize(
    ("game", "limits", "instead"),
    [
        ("8x10", Limits(), "--sample"),
        ("6x8", Limits(memory=20 * MIB), "--sample"),
        ("20x15", Limits(), "--sample"),
    ],
)
def test_work_that_cannot_fit_is_refused(game, limits, instead):
    with pytest.raises(TooLarge, match=instead):
        evaluate(game, "knuth", limits=limits)
