"""Time, memory and work for two optimal searches, beside icare4mm/mastermind-strategy if given.

python benchmarks/exact.py [--repeat 3] [--peer MMSTRAT]
"""

import argparse
import subprocess
import time

from timing import HEADER, describe_machine, report

ROWS = {("4x7", "p4c7r"): 11228, ("4x10n", "p4c10n"): 26274}


def work(name, threads):
    from pegwise.games.building import parse_game
    from pegwise.limits import Limits
    from pegwise.model.position import GameState
    from pegwise.search.exact.objective import SearchOptions
    from pegwise.search.exact.optimise import optimise

    finding = optimise(GameState(parse_game(name)), SearchOptions(), Limits(threads=threads))
    total = finding.lower_bound if finding.proven else None
    return {"total": total, "seconds": finding.seconds, "scores": finding.scores}


def time_peer(binary, rules, total):
    began, command = time.perf_counter(), [binary, "-r", rules, "-s", "optimal", "-mt", "1", "-S"]
    summary = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    if str(total) not in summary.split():
        raise SystemExit(f"The peer did not find {total}:\n{summary}")
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", metavar="MMSTRAT")
    parser.add_argument("--repeat", type=int, default=3, help="runs of ours; the fastest counts")
    options = parser.parse_args()
    print(describe_machine(), HEADER, sep="\n")
    for (name, rules), total in ROWS.items():
        peer = time_peer(options.peer, rules, total) if options.peer else None
        report(work, (name,), total, options.repeat, peer)


if __name__ == "__main__":
    main()
