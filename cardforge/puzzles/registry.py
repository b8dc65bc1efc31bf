"""Every puzzle family, which of them a puzzle belongs to, and whether it makes sense there.

A medium, with its families and their searches, is imported when a card first needs it.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from cardforge.base.fields import Field
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.family import Families, Family, Medium
from cardforge.puzzles.model import Pattern, Puzzle, Written
from cardforge.puzzles.traits import Traits

if TYPE_CHECKING:
    from cardforge.puzzles.questions.medium import Questions


@cache
def _equations() -> Medium:
    from cardforge.puzzles.equations.medium import EQUATIONS

    return EQUATIONS


@cache
def _figures() -> Medium:
    from cardforge.puzzles.figures.medium import FIGURES

    return FIGURES


@cache
def questions() -> "Questions":
    """The medium of questions, whose families also have `ask_keys`."""
    from cardforge.puzzles.questions.medium import QUESTIONS

    return QUESTIONS


def goal_families() -> Families[Family]:
    """All the families but those of questions."""
    return Families((*_equations().families, *_figures().families))


def all_families() -> Families[Family]:
    return Families((*goal_families(), *questions().families))


def kinds() -> list[str]:
    """The names of the families, as `generate --kind` takes them."""
    proved = (*goal_families(), *(family for family in questions().families if family.is_proved))
    return list(dict.fromkeys(family.name for family in proved))


def medium_of(puzzle: Puzzle) -> Medium:
    if puzzle.ask or isinstance(puzzle.start, Pattern | Written):
        return questions()
    return _equations() if isinstance(puzzle.start, str) else _figures()


def traits_of(puzzle: Puzzle) -> Traits:
    return medium_of(puzzle).traits(puzzle)


def family_of(puzzle: Puzzle) -> Family:
    """The family that claims the puzzle. Raises `Fault` where none does."""
    medium = medium_of(puzzle)
    if (family := medium.families.find(puzzle)) is None:
        raise medium.unsuited(puzzle)
    return family


def kind_of(puzzle: Puzzle) -> str:
    """The puzzle's kind, as `generate --kind` names it, or "trick"."""
    return "trick" if puzzle.trick else family_of(puzzle).name


def faults(puzzle: Puzzle) -> list[Fault]:
    """All that keeps the puzzle from making sense. The solver needs there to be none."""
    moves = puzzle.moves
    if puzzle.ask and puzzle.start_key in ("equation", "heap") and not questions().families.find(puzzle):
        return [questions().unsuited(puzzle)]
    if puzzle.trick:
        return []
    found = []
    if not (moves.taken or moves.laid or _may_stay(puzzle)):
        found.append(Fault(phrase("problem.no_moves")))
    if (puzzle.ask or puzzle.start_key == "heap") and moves.leading_count:
        cause = phrase(
            "problem.question_moves" if puzzle.ask else "problem.heap_moves", name=moves.leading_key
        )
        return [Fault(cause, key=moves.leading_key)]
    if moves.remove and moves.add:
        found.append(Fault(phrase("problem.remove_with_add"), key="add"))
    try:
        return [*found, *family_of(puzzle).faults(puzzle)]
    except Fault as fault:
        return [*found, fault]


def _may_stay(puzzle: Puzzle) -> bool:
    """Whether the card makes sense with no `move`, `remove` or `add`."""
    return bool(puzzle.ask) or puzzle.start_key not in ("equation", "figure") or "upside-down" in puzzle.allow


def goals_for(start: str) -> list[Sequence[Field]]:
    """Each goal that suits the start, as its key and then its options. Only an equation's may have no key."""
    suited = [one.goal_keys for one in goal_families() if start in one.starts]
    return [*{keys[0].name if keys else "": keys for keys in suited if keys or start == "equation"}.values()]


def asks_for(start: str) -> list[tuple[Field, tuple[str, ...]]]:
    """The questions that can be asked about the start, each with its `extra_keys`."""
    suited = (family for family in questions().families if family.suits(start))
    return [(key, family.extra_keys) for family in suited for key in family.ask_keys]


def extra_keys(puzzle: Puzzle) -> tuple[str, ...] | None:
    """Those that its family has a use for, such as `shade`; None for a question that no family knows."""
    if puzzle.ask is None:
        return ()
    family = questions().families.find(puzzle)
    return family.extra_keys if family else None
