"""The shapes of digits on a card that has others than the usual ones."""

from collections.abc import Iterable, Iterator, Mapping

from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations.symbols import DIGITS, is_roman
from cardforge.puzzles.model import Puzzle

_PLACES = DIGITS["8"]


def read_shape(digit: str, typed: str) -> str:
    """The places of a digit, in alphabetical order. Raises `Fault`."""
    if digit not in DIGITS:
        raise Fault(phrase("problem.not_a_digit", found=digit[:20]), key="digits")
    places = "".join(sorted("".join(typed.lower().split())))
    if not places or places != "".join(place for place in _PLACES if place in places):
        raise Fault(phrase("problem.digit_places", digit=digit, usual=DIGITS[digit]), key="digits")
    return places


def unusual_shapes(start: str, shapes: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """The value of `Puzzle.digits`: the last shape given for each digit, where it makes a difference."""
    chosen = {} if is_roman(start) else dict(shapes)
    return tuple(sorted(chosen.items() - DIGITS.items())) if chosen else ()


def digit_shapes(puzzle: Puzzle) -> Mapping[str, str]:
    """The places of each of the ten digits on this card."""
    return DIGITS | dict(puzzle.digits)


def shape_faults(puzzle: Puzzle) -> Iterator[Fault]:
    """A fault for each digit that looks like another."""
    first_with: dict[str, str] = {}
    for digit, places in digit_shapes(puzzle).items() if puzzle.digits else ():
        if (first := first_with.setdefault(places, digit)) != digit:
            yield Fault(phrase("problem.digits_alike", first=first, second=digit), key="digits")
