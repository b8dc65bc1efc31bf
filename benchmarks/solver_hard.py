"""Whether hard figure cards have an answer, with and without clingo: `python benchmarks/solver_hard.py`.

The cards follow from a seed: half-step cards, ragged figures of up to 40 sticks, and large triangle figures.
The time is the CPU time to a first answer, or to the proof that there is none.
"""

import argparse
import statistics
import sys
import time
from dataclasses import replace
from random import Random

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.cells import sides
from cardforge.puzzles.figures.family import WORK_TO_DECIDE
from cardforge.puzzles.figures.lattice import Lattice, figure_from
from cardforge.puzzles.figures.outlines import shapes_in
from cardforge.puzzles.model import Goal, Moves, Puzzle
from cardforge.puzzles.registry import all_families, family_of, faults

TARGET_SECONDS = 2


def edges_of(cells):
    return sorted({edge for cell in cells for edge, _ in sides(cell)})


def block(columns, rows):
    return [(a, b, 0) for a in range(columns) for b in range(rows)]


def triangles_within(low, high, least, most):
    """The cells whose corners (a, b) have a and b from `low` to `high`, and a + b from `least` to `most`."""
    spots = [(a, b, kind) for a in range(low, high) for b in range(low, high) for kind in (1, 2)]
    return [(a, b, kind) for a, b, kind in spots if least <= a + b + kind - 1 and a + b + kind <= most]


def ragged(chance, kind, sticks):
    cells = [(0, 0, kind)]
    while True:
        cell = chance.choice([other for _, other in sides(chance.choice(cells))])
        if len(edges_of([*cells, cell])) > sticks:
            return cells
        cells += [cell] * (cell not in cells)


def card(chance, cells, moves):
    """A card that asks for fewer shapes than the figure shows, but no fewer than a quarter."""
    name, lattice = ("triangles", Lattice("triangle")) if cells[0][2] else ("squares", Lattice("square"))
    edges, family = edges_of(cells), next(family for family in all_families() if family.name == name)
    shown = len(shapes_in(lattice, edges, family.outlines(len(edges))))
    return Puzzle(figure_from(lattice, edges), moves, Goal(name, chance.randint(max(2, shown // 4), shown)))


def some_moves(chance):
    count = chance.randint(3, 8)
    return Moves(move=count) if chance.random() < 0.8 else Moves(remove=count)


def half_step_card(chance):
    corner, zigzag = block(2, 2)[1:], [(0, 0, 0), (1, 0, 0), (1, 1, 0), (2, 1, 0)]
    squares = [block(2, 1), block(3, 1), block(2, 2), block(2, 2), block(3, 2), block(3, 3), corner, zigzag]
    triangles = [triangles_within(0, 2, 0, 2), triangles_within(-1, 1, -1, 1)]
    puzzle = card(chance, chance.choice(squares + triangles), Moves(move=chance.randint(2, 5)))
    goal = replace(puzzle.goal, value=puzzle.goal.value + chance.randint(0, 3 * puzzle.moves.move))
    return replace(puzzle, start=replace(puzzle.start, half_steps=True), goal=goal)


def ragged_card(chance):
    cells = block(4, 4) if chance.random() < 0.2 else ragged(chance, 0, chance.randint(26, 40))
    return card(chance, cells, some_moves(chance))


def triangle_card(chance):
    pyramid, hexagon = triangles_within(0, 4, 0, 4), triangles_within(-2, 2, -2, 2)
    cells = chance.choice([pyramid, hexagon, ragged(chance, 1, chance.randint(28, 40))])
    return card(chance, cells, some_moves(chance))


SETS = {"half steps": half_step_card, "ragged squares": ragged_card, "large triangles": triangle_card}


def cards(name, count, seed):
    chance = Random(f"{seed}/{name}")
    return [SETS[name](chance) for _ in range(count)]


def decide(puzzle):
    """Whether there is an answer (None for unknown), and the seconds that it took."""
    assert not faults(puzzle)
    began = time.process_time()
    solvable = family_of(puzzle).decide(puzzle, Budget(WORK_TO_DECIDE))
    return solvable, time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=40, help="cards in each set")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--without-clingo", action="store_true")
    options = parser.parse_args()
    if options.without_clingo:
        sys.modules["clingo"] = None
    print(f"| set | cards | solvable | none | unknown | over {TARGET_SECONDS} s | median s | slowest s |")
    print("|---" * 8 + "|")
    for name in SETS:
        answers, seconds = zip(*map(decide, cards(name, options.count, options.seed)), strict=True)
        counts = len(answers), *map(answers.count, (True, False, None))
        slow = sum(one > TARGET_SECONDS for one in seconds)
        row = name, *counts, slow, f"{statistics.median(seconds):.3f}", f"{max(seconds):.2f}"
        print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
