"""Boards too large to list. The fast paths are checked on small ones, where the truth is known."""

import json
import math
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

import plain
from pegwise import BadInput, Game, Limits, evaluate, solve
from pegwise.limits import Budget
from pegwise.model.position import Position
from pegwise.model.settings import parse_game
from pegwise.search.backend.dispatch import can_walk
from pegwise.search.large import annealing, cp_sat
from pegwise.search.large.bounds import deduce
from pegwise.search.large.clue_tables import Terrain
from pegwise.search.large.hill_climbing import Target, best_splitter
from pegwise.search.partitions import measures
from pegwise.strategies.catalogue import Player

WALKABLE = [name for name in plain.SMALL_GAMES if can_walk(parse_game(name))]
SEEKERS = ["two-phase", "local-search", "evolutionary", "hill-climbing", "monte-carlo", "cp-sat"]
ONE = Limits(threads=1)
walkable = plain.positions([*WALKABLE, "5x4"], most_clues=4)


def budget(work):
    return Budget(work, math.inf)


def rows(codes):
    return sorted(map(tuple, codes.tolist()))


@given(walkable)
def test_deduced_bounds_hold_of_every_code_that_fits(position):
    bounds = deduce(position)
    for code in plain.candidates(position.game, position.clues):
        counts = np.bincount(code, minlength=len(position.game.alphabet))
        assert all(bounds.allowed[place, symbol] for place, symbol in enumerate(code))
        assert ((bounds.least <= counts) & (counts <= bounds.most)).all()


@settings(max_examples=200)
@given(walkable)
def test_listing_finds_just_the_codes_that_fit(position):
    terrain, fitting = Terrain(position), plain.candidates(position.game, position.clues)
    assert rows(terrain.list_all(len(fitting), 10)) == fitting
    assert terrain.list_all(len(fitting) - 1, 10) is None
    assert terrain.list_all(len(fitting), 0) is None


@settings(max_examples=30)
@given(walkable.filter(lambda position: len(position.clues) > 1))
def test_cp_sat_finds_just_the_codes_that_fit(position):
    codes, is_all = cp_sat.fitting(position, 40, budget(1), Random(0), 1)
    fitting = plain.candidates(position.game, position.clues)
    assert (sorted(codes), is_all) == (fitting, True) or (
        set(codes) <= set(fitting) and len(codes) == 40
    )


@given(walkable)
def test_a_walk_keeps_to_the_rules_and_knows_its_errors(position):
    game, walk = (
        position.game,
        annealing.walk(Terrain(position), Random(0), budget(0.003), ONE, 1, 30),
    )
    for code, misfit in zip(map(tuple, walk.codes.tolist()), walk.misfits, strict=True):
        assert not game.secrets.objection(code, game.alphabet)
        errors = [
            np.cumsum(game.rule.score(code, c.guess)) - np.cumsum(c.feedback)
            for c in position.clues
        ]
        assert misfit == sum(int(error @ error) for error in errors)


def test_a_walk_counts_more_than_64_clues():
    game, rng = parse_game("30x6"), Random(0)
    secret = game.secrets.sample(rng)
    position = Position(
        game, tuple(game.answer(secret, game.guesses.sample(rng)) for _ in range(150))
    )
    assert annealing.best_fit(Terrain(position), rng, budget(0.5), ONE) == secret


@settings(max_examples=30)
@given(plain.positions([name for name in WALKABLE if "blanks" not in name], most_clues=1))
def test_climbing_reaches_the_best_split_of_a_small_game(position):
    game, fitting = position.game, plain.candidates(position.game, position.clues)
    codes, prices = (
        np.array(fitting, np.uint8),
        measures.ENTROPY.price(np.arange(len(fitting) + 1.0)),
    )
    starts = game.guesses.listed().T[::3]
    found = best_splitter(
        Terrain(position), Target(codes, prices), starts, 30, Random(0), budget(0.02), ONE
    )

    def cost(guess):
        return plain.COSTS["entropy"](
            [len(part) for part in plain.split(game, fitting, guess).values()]
        )

    assert not game.guesses.objection(found, game.alphabet)
    assert cost(found) == pytest.approx(min(map(cost, plain.codes(game, game.guesses))))


def play(name, board, seed, seconds=0.02):
    game, rng = parse_game(board), Random(seed)
    strategy, secret, position = (
        Player(name).for_game(game),
        game.secrets.sample(rng),
        Position(game),
    )
    while not position.is_won:
        guess = strategy.choose(position, rng, Limits(seconds, 1)).guess
        assert not game.guesses.objection(guess, game.alphabet)
        position = position.after(game.answer(secret, guess))
        assert len(position.clues) <= 6 * math.log2(game.secrets.size) + 20
    return position.clues


@pytest.mark.parametrize("name", ["auto", *SEEKERS])
@pytest.mark.parametrize(
    "board", ["8x12", "6x25n", "7x10/rule=exact", "8x10n/no-leading-zero", "1x3", "5x5n"]
)
def test_every_game_ends_and_no_guess_is_made_twice(name, board):
    assert max(Counter(clue.guess for clue in play(name, board, 1)).values()) == 1


@pytest.mark.parametrize("name", ["divide", "colours-first"])
def test_the_methods_win_every_game(name):
    for board in ["1x1", "1x4", "2x5", "3x3", "4x4", "6x2", "5x3", "2x30"]:
        assert evaluate(board, name).games == Game.parse(board).size
    assert play(name, "12x10", 1)[-1].won
    assert play(name, "40x8", 2)[-1].won


@pytest.mark.parametrize(
    ("name", "board"), [("divide", "6x25n"), ("two-phase", "3x4/rule=difference")]
)
def test_a_strategy_that_cannot_play_names_one_that_can(name, board):
    with pytest.raises(BadInput, match="Use --strategy"):
        evaluate(board, name, sample=1)


def test_the_largest_board_gets_a_guess():
    game = Game.parse("100x64")
    position = game.start().after(game.code_at(10**150), (2, 30))
    choice = position.suggest(seed=1, limits=Limits(0.05))
    assert (len(choice.guess.split(",")), choice.remaining) == (100, None)


def test_threads_do_not_change_a_sampled_guess(monkeypatch):
    monkeypatch.setattr("pegwise.strategies.unlisted._DEADLINE", math.inf)
    position = Game.parse("10x10").start().after("0011223344", (1, 3))
    assert len({position.suggest(seed=1, limits=Limits(0.05, n)).guess for n in (1, 2, 3)}) == 1


def test_the_posterior_is_bayes_rule():
    game, noise = parse_game("3x3"), 0.2
    clues = [("112", (1, 0)), ("112", (0, 1)), ("233", (1, 1))]
    position, weights = (
        Game.parse("3x3").start(),
        dict.fromkeys(plain.codes(game, game.secrets), 1.0),
    )
    for text, feedback in clues:
        position, guess = position.after(text, feedback), game.read_guess(text)
        for code in weights:
            told = 1 - noise if game.rule.score(code, guess) == feedback else noise / 7
            weights[code] *= told * (code != guess)
    posterior = position.suggest("bayesian", noise=noise).posterior
    for place, symbol in np.ndindex(3, 3):
        share = sum(w for code, w in weights.items() if code[place] == symbol) / sum(
            weights.values()
        )
        assert posterior[place][str(symbol + 1)] == pytest.approx(share)


def test_noise_costs_guesses_but_no_game():
    calm, noisy = (evaluate("3x5", "bayesian", noise=noise, seed=1) for noise in (0, 0.3))
    assert calm.games == noisy.games == 125
    assert calm.mean + 0.5 < noisy.mean


def number_mind():
    game, rng = parse_game("16x10/rule=exact"), Random(5)
    secret, clues = game.secrets.sample(rng), []
    while len(clues) < 40:
        guess = tuple(s if rng.random() < 0.15 else rng.randrange(10) for s in secret)
        clues.append(f"{game.write(guess)}={game.rule.score(secret, guess)[0]}")
    return game.write(secret), clues


def test_solve_with_cp_sat_proves_an_answer_the_only_one():
    secret, clues = number_mind()
    solution = solve(clues, "16x10/rule=exact")
    assert (solution.solutions, solution.complete) == ([secret], True)


def test_solve_with_cp_sat_names_the_clues_that_conflict(ask):
    clues = ["0123456789=2,8", "0000011111=1,1", "5555555555=2,0"]
    assert ask("solve", *clues, status=1)["conflicts"] == [[1, 3]]


def test_without_or_tools_solve_says_that_its_list_may_be_incomplete(run, monkeypatch):
    monkeypatch.setattr(cp_sat, "find_spec", lambda name: None)
    said = run("solve", "--game", "12x10", "001122334455=2,3", "--limit", 3, "--timeout", 2).stdout
    assert "may be incomplete" in said
    assert not solve(["001122334455=2,3"], "12x10", limit=3, limits=Limits(2)).complete
    assert "cp-sat" in run("next", "--game", "12x10", "--strategy", "cp-sat").stderr


@pytest.mark.parametrize(("board", "secret"), [("classic", "3632"), ("6x25n", "24,0,7,13,2,9")])
def test_a_program_can_referee_crack(board, secret):
    command = [
        sys.executable,
        "-m",
        "pegwise",
        "crack",
        "--game",
        board,
        "--json",
        "--time-limit",
        "0.05",
    ]
    game, guesses = Game.parse(board), []
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as crack:
        for line in crack.stdout:
            guesses.append(json.loads(line)["guess"])
            print("{},{}".format(*game.score(secret, guesses[-1])), file=crack.stdin, flush=True)
    assert (crack.returncode, game.index_of(guesses[-1])) == (0, game.index_of(secret))


@pytest.mark.parametrize(
    ("replies", "status", "said"),
    [
        ("what\n3,1\n1A0B\nwin\n", 0, "Cracked at guess 2"),
        ("0,0\n0,0\n0,0\n", 1, "nothing is left after clue"),
        ("1,0\n", 0, "pegwise crack --resume"),
    ],
)
def test_a_person_can_referee_crack(run, replies, status, said):
    result = run("crack", stdin=replies)
    assert result.exit_code == status
    assert said in result.output
