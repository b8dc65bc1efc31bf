"""The pictures of the answer key: one answer large, and the others small."""

from collections.abc import Sequence

from cardforge.content.deck import ProvedCard
from cardforge.drawing.scene import Item
from cardforge.drawing.sticks import extent
from cardforge.geometry import Box
from cardforge.pieces.flow import Strip, stack
from cardforge.pieces.puzzle_art import draw_pair, draw_picture, written_out
from cardforge.pieces.typesetting import Setter
from cardforge.puzzles.model import Puzzle, Result
from cardforge.puzzles.registry import medium_of

_ROWS_OF_OTHERS = 2
# In ems: sticks at their longest, and at the shortest that still shows a taken one plainly.
_LONGEST, _SHORTEST = 3.3, 1.75
_TALLEST, _ARROW = 8.5, 3.0


def main_answer(setter: Setter, proved: ProvedCard, width: float) -> Strip:
    """The start and the result side by side; one above the other where they are long."""
    kit, em, puzzle = setter.kit, setter.em, proved.card.puzzle
    if proved.answer is None:
        start = medium_of(puzzle).picture(puzzle)
        size = extent(start.sticks, start.coin)
        height = size.height * min(_LONGEST * em, width / size.width, _TALLEST * em / size.height)
        return Strip((draw_picture(kit, start, Box(0, 0, width, height)),), height)
    pair = medium_of(puzzle).change(puzzle, proved.answer)
    sizes = [extent(side.sticks, side.coin) for side in pair]
    widths, down = [size.width for size in sizes], max(size.height for size in sizes)
    tallest = max(_TALLEST * em, min(_SHORTEST * em * down, 2 * _TALLEST * em))
    length = min(_LONGEST * em, (width - _ARROW * em) / sum(widths), tallest / down)
    height = down * length
    if length < _SHORTEST * em and max(widths) > 2 * down:
        length = min(1.2 * _SHORTEST * em, width / max(widths))
        height = 2.5 * down * length
    return Strip(tuple(draw_pair(kit, *pair, Box(0, 0, width, height), length)), height)


def _thumbnail(setter: Setter, puzzle: Puzzle, twins: Sequence[Result], width: float) -> tuple[Strip, float]:
    """With its width. Its label is the equation, or the number of twins that it stands for."""
    em, result = setter.em, twins[0]
    picture = medium_of(puzzle).change(puzzle, result)[1]
    size = extent(picture.sticks, picture.coin)
    length = min((1.2 if isinstance(result, str) else 1.6) * em, 6 * em / size.height, width / size.width)
    words = (
        written_out(setter.kit, result)
        if isinstance(result, str)
        else f"×{len(twins)}"
        if len(twins) > 1
        else ""
    )
    across = min(width, max(size.width * length, setter.kit.theme.regular.width(words, setter.size) + 0.1))
    box = Box(0, 0, across, size.height * length)
    label = setter.text(words, across, colour=setter.kit.theme.muted, anchor="middle")
    return stack([Strip((draw_picture(setter.kit, picture, box),), box.height), label]), across


def other_answers(
    setter: Setter, puzzle: Puzzle, groups: Sequence[Sequence[Result]], width: float
) -> tuple[Strip, int]:
    """The first of each group, and how many groups there was room for."""
    rows: list[Strip] = []
    items: list[Item] = []
    x, height, shown = 0.0, 0.0, 0
    for twins in groups:
        thumbnail, across = _thumbnail(setter, puzzle, twins, width)
        if items and x + across > width:
            if len(rows) + 1 == _ROWS_OF_OTHERS:
                break
            rows.append(Strip(tuple(items), height))
            items, x, height = [], 0, 0
        items.append(thumbnail.at(x))
        x, height, shown = x + across + 1.8 * setter.em, max(height, thumbnail.height), shown + 1
    return stack([*rows, Strip(tuple(items), height)], 0.6 * setter.em), shown
