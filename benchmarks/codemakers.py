"""Guesses that each strategy needs against a fixed code and against a shifting one.

python benchmarks/codemakers.py [--game classic] [--sample 100]
"""

import argparse

import pegwise

STRATEGIES = ["consistent", "simple", "knuth", "expected", "entropy", "parts", "auto"]


def cell(result):
    if result.games == 1:
        return str(result.worst)
    error = "" if result.stderr is None else f" ± {result.stderr:.2f}"
    return f"{result.mean:.2f}{error}, worst {result.worst}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default="classic")
    parser.add_argument("--sample", type=int, default=100, help="games, where chance plays a part")
    options = parser.parse_args()
    print("| Strategy | Fixed | Greedy | Exact |\n|---|---|---|---|")
    for strategy in STRATEGIES:
        results = [pegwise.evaluate(options.game, strategy, seed=1)] + [
            pegwise.evaluate(options.game, strategy, codemaker=who, sample=options.sample, seed=1)
            for who in ("greedy", "exact")
        ]
        print(f"| `{strategy}` | {' | '.join(map(cell, results))} |", flush=True)


if __name__ == "__main__":
    main()
