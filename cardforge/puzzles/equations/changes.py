"""How the start of a card turns into a result."""

from cardforge.puzzles.equations import digits, roman
from cardforge.puzzles.equations.loopholes import LOOPHOLES, Rules, rules_of
from cardforge.puzzles.equations.symbols import Way, is_roman
from cardforge.puzzles.model import Puzzle, Result


def row_of(puzzle: Puzzle) -> str:
    return text_of(puzzle.start)


def text_of(result: object) -> str:
    assert isinstance(result, str)
    return result


def ways(puzzle: Puzzle, result: str, rules: Rules) -> dict[tuple[int, int], Way]:
    """For each number of sticks taken and laid that the rules count for this result, one way to do it."""
    start = row_of(puzzle)
    if not is_roman(start):
        return digits.ways(start, result, rules, puzzle.moves.taken)
    way = roman.cheapest_way(start, result)
    return {(sum(step.taken for step in way), sum(step.laid for step in way)): way}


def way_to(puzzle: Puzzle, result: Result) -> Way:
    """The way that comes closest to the card's moves. There is one even to a wrong answer, or a trick's."""
    start, row, moves = row_of(puzzle), text_of(result), puzzle.moves
    found = ways(puzzle, row, rules_of(puzzle)) or ways(puzzle, row, frozenset(LOOPHOLES))
    if not found:
        return roman.cheapest_way(start, row)

    def distance(counts: tuple[int, int]) -> tuple[int, bool, int]:
        spare, short = moves.taken - counts[0], moves.laid - counts[1]
        return abs(spare - short), spare < 0, abs(spare)

    return found[min(found, key=distance)]
