"""Lists every solution of each hard case, beside a plain SAT encoding: `python benchmarks/solver.py`.

Each run is a process of its own. Time is the CPU time of the search alone, and memory is the whole process's.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path

from measuring import measure

from cardforge.app.decks import open_deck
from cardforge.puzzles import solver

CASES = Path(__file__).with_name("solver_cases.yaml")


def list_all(engine, puzzle):
    if engine == "sat":
        from solver_baseline import count_solutions

        began = time.process_time()
        count = count_solutions(puzzle)
    else:
        began = time.process_time()
        proof = solver.solve(puzzle)
        count = len(proof.solutions)
        if not proof.complete:
            sys.exit("the list was cut short")
    print(count, time.process_time() - began)


def compare(name, engines, rounds):
    costs = {engine: [] for engine in engines}
    for _ in range(rounds):
        for engine in engines:
            costs[engine].append(measure([sys.executable, __file__, "--run", engine, name]))
    counts = {cost.output.split()[0] for runs in costs.values() for cost in runs}
    if len(counts) > 1:
        sys.exit(f"{name}: the counts differ: {sorted(counts)}")
    ours, *sat = (
        statistics.median(float(cost.output.split()[1]) for cost in runs) for runs in costs.values()
    )
    memory = statistics.median(cost.megabytes for cost in costs["ours"])
    beside = f"{sat[0]:.2f} | {sat[0] / ours:.0f}" if sat else "- | -"
    print(f"| {name} | {counts.pop()} | {ours:.3f} | {memory:.0f} | {beside} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help="ids from solver_cases.yaml; default: all")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--run", choices=["ours", "sat"], help=argparse.SUPPRESS)
    options = parser.parse_args()
    puzzles = {card.id: card.puzzle for card in open_deck(CASES).deck.cards}
    if options.run:
        list_all(options.run, puzzles[options.cases[0]])
        return
    print("| case | solutions | CPU s | MB | SAT CPU s | times as fast |\n|---|---|---|---|---|---|")
    for name in options.cases or puzzles:
        compare(name, ["ours"] if isinstance(puzzles[name].start, str) else ["ours", "sat"], options.rounds)


if __name__ == "__main__":
    main()
