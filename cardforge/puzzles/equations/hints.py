"""Graded hints for an equation, which name its parts and what becomes of them."""

import re
from dataclasses import replace
from itertools import accumulate

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.equations.alternatives import needed_loopholes
from cardforge.puzzles.equations.changes import is_turned, row_of, way_to
from cardforge.puzzles.equations.loopholes import loophole_name
from cardforge.puzzles.equations.picture import before_and_after
from cardforge.puzzles.equations.symbols import NUMBER, SIGNS, Change, Way, is_roman, typeset
from cardforge.puzzles.model import Hint, Puzzle

_SIGN_NAMES = {"-": "minus", "+": "plus", "=": "equals", "x": "times", "/": "divide", "≠": "not_equal"}
_STROKE_NAMES = {
    stroke: name
    for strokes, name in (
        ("aT", "top"),
        ("bp", "upper_right"),
        ("cq", "lower_right"),
        ("dL_", "bottom"),
        ("e", "lower_left"),
        ("f", "upper_left"),
        ("g", "middle"),
        ("-", "level"),
        ("|", "upright"),
        ("/vn", "rising"),
        ("\\um", "falling"),
        ("r", "right"),
    )
    for stroke in strokes
}


def equation_hints(puzzle: Puzzle, result: str) -> tuple[Hint, ...]:
    """An idea, the part to look at, the sticks to take, and what the laid sticks make."""
    start, way, turned = row_of(puzzle), way_to(puzzle, result), is_turned(puzzle, result)
    before, after = before_and_after(way)
    plain = replace(before, marked=frozenset())
    steps = _placed(way)
    losers = [(at, step) for at, step in steps if step.lost]
    gainers = [(at, step) for at, step in steps if step.gained]
    if not (losers or gainers):
        return tuple(Hint(phrase(f"hints.idea.{key}"), plain) for key in ("turned", "turn_it") if turned)
    made = phrase("hints.make", n=len(after.marked), changes=_made(start, gainers) if gainers else "")
    moves = (
        Hint(phrase("hints.take", sticks=tuple(_taken(start, *loser) for loser in losers)), before),
        Hint(phrase("hints.from_far_side", hint=made) if turned else made, after),
    )
    return (
        Hint(phrase("hints.idea.turned") if turned else _first(puzzle, result, way), plain),
        Hint(phrase("hints.look", where=_part(start, *(losers or gainers)[0])), plain),
        *(hint for hint in moves if hint.picture.marked),
    )


def _placed(way: Way) -> list[tuple[int, Change]]:
    """Each step, after the place in the start at which it begins."""
    return list(zip(accumulate((len(step.old) for step in way), initial=0), way, strict=False))


def _first(puzzle: Puzzle, result: str, way: Way) -> Phrase:
    """What the answer leaves alone, where that can be named: a whole side, or else numbers."""
    start, idea = row_of(puzzle), _idea(puzzle, result, way)
    changed = [(at, at + len(step.old)) for at, step in _placed(way) if step.lost or step.gained]

    def kept(pattern: str | re.Pattern[str]) -> list[str]:
        return [
            found[0]
            for found in re.finditer(pattern, start)
            if start.count(found[0]) == 1
            and found[0] in re.findall(pattern, result)
            and not any(first < found.end() and found.start() < last for first, last in changed)
        ]

    if start.count("=") == 1 and idea.key != "hints.idea.loophole":
        for side in (one for one in kept("[^=]+") if not NUMBER.fullmatch(one)):
            return phrase("hints.work_out", side=typeset(side))
    numbers = tuple(phrase("hints.the", symbol=one) for one in kept(NUMBER))
    return phrase("hints.keep", numbers=numbers, idea=idea) if numbers else idea


def _idea(puzzle: Puzzle, result: str, way: Way) -> Phrase:
    """The kind of change that solves the card, without saying where."""
    if needed := needed_loopholes(puzzle, result):
        return phrase("hints.idea.loophole", rule=loophole_name(needed[0]))
    if puzzle.goal and puzzle.goal.name == "number":
        return phrase(f"hints.idea.{'numeral' if is_roman(result) else puzzle.goal.value}")
    changed = [step for step in way if step.lost or step.gained]
    if any("=" in (step.old, step.new) for step in changed):
        return phrase("hints.idea.equals")
    if any(step.old in SIGNS or step.new in SIGNS for step in changed):
        return phrase("hints.idea.roman_sign" if is_roman(result) else "hints.idea.sign")
    if is_roman(result):
        return phrase(
            "hints.idea.whole_letter" if any(not (s.old and s.new) for s in changed) else "hints.idea.letter"
        )
    if not (puzzle.moves.taken and puzzle.moves.laid):
        return phrase("hints.idea.digit_loses" if puzzle.moves.taken else "hints.idea.digit_gains")
    return phrase(
        "hints.idea.within_digit" if all(s.taken == s.laid for s in changed) else "hints.idea.between_digits"
    )


def _part(start: str, at: int, step: Change) -> Phrase:
    if start.count("=") == 1 and step.old != "=":
        return phrase(f"hints.side.{'left' if at <= start.index('=') else 'right'}")
    return _printed(start, min(at, len(start) - 1))


def _taken(start: str, at: int, step: Change) -> Phrase:
    if step.lost == step.old_strokes:
        return _printed(start, at)
    names = tuple(phrase(f"hints.stroke.{_STROKE_NAMES[stroke]}") for stroke in step.lost)
    return phrase("hints.strokes_of", n=step.taken, strokes=names, symbol=_printed(start, at))


def _made(start: str, gainers: list[tuple[int, Change]]) -> tuple[Phrase, ...]:
    """New symbols in one gap are named together."""
    gaps: dict[tuple[int, bool], list[Change]] = {}
    for at, step in gainers:
        gaps.setdefault((at, bool(step.old)), []).append(step)
    made = []
    for (at, printed), steps in gaps.items():
        new = tuple(_name(step.new, "hints.a_sign") for step in steps)
        if steps[0].old == "11":
            made.append(phrase("hints.join_into", old=_printed(start, at), new=new))
        elif printed:
            made.append(phrase("hints.turn_into", old=_printed(start, at), new=new))
        elif at:
            made.append(phrase("hints.new_after", new=new, old=_printed(start, at - 1)))
        else:
            made.append(phrase("hints.new_in_front", new=new))
    return tuple(made)


def _name(symbol: str, names: str = "hints.sign") -> str | Phrase:
    return phrase(f"{names}.{_SIGN_NAMES[symbol]}") if symbol in SIGNS else symbol


def _printed(start: str, at: int) -> Phrase:
    """Such as "the plus sign", "the second 4" or "the 9 in 94"."""
    if start[at] in SIGNS:
        return _one_of(list(start), at)
    matches = list(NUMBER.finditer(start))
    which = next(index for index, match in enumerate(matches) if at < match.end())
    numbers, number = [match[0] for match in matches], matches[which]
    if len(number[0]) > 1:
        whole = _one_of(numbers, which) if numbers.count(number[0]) > 1 else number[0]
        return phrase("hints.within", symbol=_one_of(list(number[0]), at - number.start()), number=whole)
    # A lone 4 is counted with the 4 of a 14, as a reader would.
    return _one_of(list(start), at)


def _one_of(items: list[str], at: int) -> Phrase:
    if items.count(items[at]) == 1:
        return phrase("hints.the", symbol=_name(items[at]))
    return phrase("hints.nth", n=items[: at + 1].count(items[at]), symbol=_name(items[at]))
