"""Boards of any length, and the longest on which a game still ends in time."""

from collections.abc import Callable
from functools import cache

from cardforge.game.board import CLASSIC_BOARD, Bell, Board
from cardforge.game.rules import DIE

# The shortest can't be won with one roll, and the longest still fits a classroom table.
SHORTEST, LONGEST = max(DIE) + 2, 200
IN_TIME = 0.9

_STEPS = {bell.kind: bell.steps for bell in CLASSIC_BOARD.bells}
_SPACES_TO_A_BELL = CLASSIC_BOARD.spaces / len(CLASSIC_BOARD.bells)
# A longer board can be the quicker one, where a bell shifts; so the search looks this far past a miss.
_LOOKAHEAD = 2


def design(spaces: int) -> Board:
    """A board of that length with the classic bells, as many to a space as the classic board has."""
    if spaces == CLASSIC_BOARD.spaces:
        return CLASSIC_BOARD
    count = max(len(_STEPS), round(spaces / _SPACES_TO_A_BELL))
    # More than two bells that send a token to start would make a long board endless.
    restarts = {count // 3, count - 2} if count >= len(CLASSIC_BOARD.bells) else {count // 3}
    bells: list[Bell] = []
    for index in range(count):
        goes_back = sum(bell.kind != "start" for bell in bells) % 2 or index == count - 1
        kind = "start" if index in restarts else "back" if goes_back else "forward"
        wanted = (index + 1) * (spaces - 1) / (count + 1)
        nearest_first = sorted(range(2, spaces - 1), key=lambda space: abs(space - wanted))
        choices = (Bell(space, kind, _STEPS[kind]) for space in nearest_first)
        if bell := next((one for one in choices if _has_room(one, bells, spaces)), None):
            bells.append(bell)
    return Board(spaces, tuple(sorted(bells, key=lambda bell: bell.space)))


def _has_room(bell: Bell, others: list[Bell], spaces: int) -> bool:
    """Whether its move stays on the track, short of the finish, and no bell adjoins it or leads to it."""
    return 0 <= bell.target < spaces - 1 and all(
        abs(bell.space - other.space) > 1 and bell.target != other.space and other.target != bell.space
        for other in others
    )


def longest_within(
    minutes: float,
    minutes_on: Callable[[Board], float],
    most: int = LONGEST,
    design: Callable[[int], Board] = design,
) -> Board | None:
    """The longest design, up to `most` spaces, that takes no more than `minutes`; None if there is none."""
    needed = cache(lambda spaces: minutes_on(design(spaces)))
    if needed(SHORTEST) > minutes:
        return None
    fits, too_long, spaces = SHORTEST, most + 1, SHORTEST
    while too_long - fits > 1:
        # Time grows about in step with length, so each try points to the next.
        guess = round(spaces * minutes / needed(spaces)) or (fits + too_long) // 2
        spaces = min(max(guess, fits + 1), too_long - 1)
        fits, too_long = (spaces, too_long) if needed(spaces) <= minutes else (fits, spaces)
    while longer := [one for one in _beyond(fits, most) if needed(one) <= minutes]:
        fits = longer[-1]
    return design(fits)


def _beyond(spaces: int, most: int) -> range:
    return range(spaces + 1, min(most, spaces + 1 + _LOOKAHEAD) + 1)
