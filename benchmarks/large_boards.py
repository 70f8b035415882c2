"""Mean guesses on boards too large to list, with the slowest guess and the peak memory.

python benchmarks/large_boards.py [--strategies auto,divide] [--boards 8x12] [--games 200]
"""

import argparse
import statistics
from random import Random

from timing import describe_machine, measure


def work(board, name, games, seconds, threads):
    from pegwise.games.building import parse_game
    from pegwise.limits import Limits, clock
    from pegwise.model.position import GameState
    from pegwise.strategies.catalogue import Player

    game, limits = parse_game(board), Limits(seconds, threads)
    strategy, lengths, times = Player(name).for_game(game), [], []
    for seed in range(games):
        rng, position = Random(seed), GameState(game)
        secret = game.secrets.sample(rng)
        while not position.is_won:
            began = clock.now()
            guess = strategy.choose(position, rng, limits).guess
            times.append(clock.now() - began)
            position = position.after(game.answer(secret, guess))
        lengths.append(len(position.clues))
    error = statistics.stdev(lengths) / games**0.5
    late = sum(each > 1.2 * seconds for each in times)
    return {
        "line": f"{statistics.mean(lengths):7.2f} ± {error:.2f}  {games} games, "
        f"longest {max(lengths)}, slowest guess {max(times):.3f} s, "
        f"{late} of {len(times)} over a fifth late"
    }


def main():
    from pegwise import BadInput

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--strategies", default="auto")
    parser.add_argument("--boards", default="8x12,6x25n,10x10,20x15,100x20")
    parser.add_argument("--games", type=int, default=200, help="a tenth of that on 100x20")
    parser.add_argument("--time-limit", type=float, default=0.25)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    print(describe_machine())
    for name in options.strategies.split(","):
        for board in options.boards.split(","):
            games = max(options.games // (10 if board == "100x20" else 1), 2)
            try:
                run = measure(work, board, name, games, options.time_limit, options.threads)
                print(f"{name:14} {board:7} {run['line']}, {run['mib']:.0f} MiB", flush=True)
            except BadInput:
                print(f"{name:14} {board:7} cannot play it", flush=True)


if __name__ == "__main__":
    main()
