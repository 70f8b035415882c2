"""How time and memory grow with the board, up to a million secrets played in full.

python benchmarks/growth.py [--strategy parts] [--threads 2]
"""

import argparse

from timing import describe_machine, measure

BOARDS = ["5x8", "6x7", "6x8", "6x9", "6x10"]


def work(name, strategy, threads):
    from pegwise import Limits, evaluate

    result = evaluate(name, strategy, limits=Limits(threads=threads))
    figures = f"{result.games:9,} {result.opening:>7} {result.total:9} {result.mean:7.4f}"
    return {"text": f"{figures} {result._plan.scores:9.2e} {result.seconds:8.2f}"}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--strategy", default="parts")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    print(
        describe_machine(),
        "Board  Secrets Opening     Total    Mean     Pairs  Seconds   MiB",
        sep="\n",
    )
    for name in BOARDS:
        run = measure(work, name, options.strategy, options.threads)
        print(f"{name:4} {run['text']} {run['mib']:5.0f}", flush=True)


if __name__ == "__main__":
    main()
