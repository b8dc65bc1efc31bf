"""Help for whoever writes a card: what would mend it, and what else its figure is good for."""

from dataclasses import replace
from itertools import islice

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.figures.families import FAMILIES, GOALS
from cardforge.puzzles.figures.family import FigureFamily, figure_of
from cardforge.puzzles.model import Figure, Goal, Moves, Puzzle
from cardforge.puzzles.moves import describe_moves, doable_with, with_count

_WORK_FOR_A_HINT = 250_000
_WORK_FOR_A_SUGGESTION = 15_000
_WORK_FOR_SUGGESTIONS = 400_000
_MAX_SUGGESTED = 12
_MAX_MOVES = 4
_MAX_STICKS = 60
_MANY = 13


def what_would_work(puzzle: Puzzle) -> Phrase | None:
    """For a card with no solution, other moves or goals that have one."""
    family, moves, size = FAMILIES.of(puzzle), puzzle.moves, len(figure_of(puzzle).sticks)
    if moves.taken > size:
        return phrase("figure.advice.too_few_sticks", n=size)
    if obstacle := family.obstacle(puzzle):
        return obstacle
    own, ways = moves.leading_count, []
    counts = [count for count in range(1, own + 5) if count != own] if own else []
    budget = Budget(_WORK_FOR_A_HINT)
    count = next((count for count in counts if family.decide(with_count(puzzle, count), budget)), None)
    if count:
        ways.append(doable_with(with_count(puzzle, count).moves))
    budget = Budget(_WORK_FOR_A_HINT)
    goals = [
        goal for goal in family.nearby_goals(puzzle) if family.decide(replace(puzzle, goal=goal), budget)
    ]
    if goals:
        outcome = phrase(f"figure.{goals[0].name}.outcome", values=_alternatives(goals[:3]))
        means = describe_moves(moves) if own else phrase("common.sticks", n=size)
        ways.append(phrase("figure.advice.can_make", moves=means, outcome=outcome))
    if len(ways) > 1:
        return phrase("figure.advice.both", first=ways[0], second=ways[1])
    return next(iter(ways), None)


def _alternatives(goals: list[Goal]) -> Phrase | str:
    """Their values as "2, 3 or 4"."""
    *most, last = sorted((str(goal.value) for goal in goals), key=lambda value: (len(value), value))
    return phrase("figure.advice.either", most=", ".join(most), last=last) if most else last


def suggest_goals(figure: Figure) -> list[Puzzle]:
    """Sound cards for this figure, each with the fewest moves that reach its goal, the quickest first."""
    if len(figure.sticks) > _MAX_STICKS:
        return []
    budget, found = Budget(_WORK_FOR_SUGGESTIONS), dict[Puzzle, bool]()
    trials = [
        (family, Puzzle(figure, moves, goal))
        for family in GOALS
        for moves in (Moves(move=1), Moves(remove=1), Moves(add=1))
        for goal in family.goals_for(figure, moves)
        if not goal.option("equal")
    ]
    trials = [(family, puzzle) for family, puzzle in trials if _is_worth_trying(family, puzzle)]
    for count in range(1, _MAX_MOVES + 1):
        for family, puzzle in list(trials):
            solutions = _solutions(family, with_count(puzzle, count), budget.share(_WORK_FOR_A_SUGGESTION))
            if solutions != 0:
                trials.remove((family, puzzle))
            if solutions:
                found[with_count(puzzle, count)] = solutions == _MANY
    # Those with few solutions and more than one move make the better puzzles.
    best = sorted(found, key=lambda puzzle: (found[puzzle], puzzle.moves.leading_count == 1))
    return sorted(_varied(best)[:_MAX_SUGGESTED], key=list(found).index)


def _solutions(family: FigureFamily, puzzle: Puzzle, budget: Budget) -> int | None:
    """The number of solutions, up to `_MANY`; None where the budget ran out first."""
    try:
        return len(list(islice(family.results(puzzle, budget), _MANY)))
    except OutOfWorkError:
        return None


def _is_worth_trying(family: FigureFamily, puzzle: Puzzle) -> bool:
    if family.faults(puzzle) or family.obstacle(puzzle):
        return False
    return family.flaw(puzzle, figure_of(puzzle).sticks) is not None


def _varied(puzzles: list[Puzzle]) -> list[Puzzle]:
    """The puzzles reordered: one of each kind of goal and move first, then a second of each, and so on."""
    kinds = [(FAMILIES.of(puzzle).name, with_count(puzzle, 1).moves) for puzzle in puzzles]
    turns = [kinds[:at].count(kind) for at, kind in enumerate(kinds)]
    return [puzzles[at] for at in sorted(range(len(puzzles)), key=turns.__getitem__)]
