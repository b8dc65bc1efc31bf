"""The mats on which sticks are laid: a square grid, a triangle grid and a strip for equations."""

import math
from collections.abc import Iterator, Sequence

from cardforge.base.geometry import Box, bounds, ends
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Group, Item, Sheet, Style, Text, Use
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.board.tiles import sheets_needed, tiled
from cardforge.kit.kit import Kit
from cardforge.kit.layout.puzzle_art import figures_of, has_times_or_divide
from cardforge.kit.mat.grids import DOT_RADIUS, square_grid, symbol_box, triangle_grid
from cardforge.kit.mat.header import HEADING_HEIGHT, NARROWEST, mat_heading
from cardforge.puzzles.figures.family import sticks_of
from cardforge.puzzles.figures.lattice import ROW_HEIGHT
from cardforge.puzzles.registry import traits_of

_EDGE = DOT_RADIUS + 0.1
_TILE_SLACK = 22.0
_MIN_SYMBOLS = 5
_BETWEEN_ROWS = 3.2


def _outer(kit: Kit, width: float, height: float) -> tuple[float, float]:
    """The size of a mat whose guides take that room. Its heading gets the paper's whole width."""
    return max(
        width + 2 * _EDGE, min(kit.options.page.area[2:]) - 1, NARROWEST
    ), height + HEADING_HEIGHT + 2 * _EDGE


def _paper_for(kit: Kit, width: float, height: float) -> int:
    return sheets_needed(*_outer(kit, width, height), kit.options.page)


def _sheets(
    kit: Kit, name: str, guides: Sequence[Item], width: float, height: float, advice: str = ""
) -> list[Sheet]:
    say, size = kit.wording.say, _outer(kit, width, height)
    title = say(f"mat.{name}")
    advice = advice or say("mat.for_sticks", length=float(kit.options.stick_length))
    # On a mat in tiles the heading keeps to the first, so that the ruler can be measured before any is cut.
    first_tile = max(min(kit.options.page.area[2:]) - _TILE_SLACK, NARROWEST)
    band = Box(
        0, 0, size[0] if _paper_for(kit, width, height) == 1 else min(size[0], first_tile), HEADING_HEIGHT
    )
    placed = Group(tuple(guides), (size[0] - width) / 2, HEADING_HEIGHT + _EDGE)
    items = (*mat_heading(kit, title, advice, band.width), placed)
    return tiled(kit, Sheet(*size, items, title), title, avoid=[band], with_map=False)


def _figures(kit: Kit, on_triangles: bool) -> Iterator[Box]:
    """The room, in stick lengths, that each card's start and answer take together."""
    for proved in kit.cards:
        traits = traits_of(proved.card.puzzle)
        if (start := traits.figure) and (start.grid == "triangle") == on_triangles and not traits.is_still:
            answer = sticks_of(proved.answer or ()) if kit.view(proved).has_drawn_answer else ()
            if sticks := answer if traits.is_loose else (*start.sticks, *answer):
                yield bounds(ends(sticks))


def _whole(length: float) -> int:
    return math.ceil(length - 0.01)


def _grown(kit: Kit, columns: int, rows: int, across: float, down: float) -> tuple[int, int]:
    """The largest grid, of cells that size, that takes no more paper than the least one."""
    paper = _paper_for(kit, columns * across, rows * down)
    while True:
        wider, taller = (columns + 1, rows), (columns, rows + 1)
        tries = (wider, taller) if columns * across < rows * down else (taller, wider)
        fitting = [size for size in tries if _paper_for(kit, size[0] * across, size[1] * down) <= paper]
        if not fitting:
            return columns, rows
        columns, rows = fitting[0]


def _squares(kit: Kit) -> list[Sheet]:
    length = kit.options.stick_length
    # A mat can be turned, so each card's longer side may run down it.
    sides = [(2, 2), *(sorted((_whole(box.width), _whole(box.height))) for box in _figures(kit, False))]
    columns, rows = _grown(
        kit, max(side[0] for side in sides), max(side[1] for side in sides), length, length
    )
    half_steps = any(figure.half_steps and figure.grid != "triangle" for figure in figures_of(kit))
    guides = square_grid(kit.theme, length, columns, rows, half_steps)
    return _sheets(kit, "squares", guides, columns * length, rows * length)


def _triangles(kit: Kit) -> list[Sheet]:
    length, boxes = kit.options.stick_length, list(_figures(kit, True))
    # Rows begin on whole and half steps in turn, so one more row lets a figure begin on either.
    halves = max([4, *(_whole(2 * box.width) for box in boxes)])
    rows = max([2, *(_whole(box.height / ROW_HEIGHT) + 1 for box in boxes)])
    halves, rows = _grown(kit, halves, rows, length / 2, length * ROW_HEIGHT)
    half_steps = any(figure.half_steps and figure.grid == "triangle" for figure in figures_of(kit))
    guides = triangle_grid(kit.theme, length, halves, rows, half_steps)
    return _sheets(kit, "triangles", guides, halves * length / 2, rows * length * ROW_HEIGHT)


def _symbols_needed(kit: Kit) -> int:
    rows = (
        str(row)
        for one, traits in zip(kit.cards, kit.traits(), strict=True)
        if traits.row
        for row in (traits.row, one.answer or "", *one.proof.solutions)
    )
    return max([_MIN_SYMBOLS, *map(len, rows)])


def _strip(kit: Kit) -> list[Sheet]:
    """Numbered boxes in rows to lay end to end. Only a box that is larger than the paper is tiled."""
    length, needed = kit.options.stick_length, _symbols_needed(kit)
    gap = max(6.0, length / 5)
    across, down = length + gap, 2 * length + _BETWEEN_ROWS

    def room(columns: int, rows: int) -> tuple[float, float]:
        return columns * across - gap, rows * down - _BETWEEN_ROWS

    def cost(shape: tuple[int, int]) -> tuple[int, int, int]:
        copies = math.ceil(needed / math.prod(shape))
        return copies * _paper_for(kit, *room(*shape)), copies * shape[1], shape[0]

    on_one_page = [
        (columns, rows)
        for rows in range(1, 5)
        for columns in range(1, needed + 1)
        if _paper_for(kit, *room(columns, rows)) == 1
    ]
    columns, rows = min(on_one_page or [(needed, 1)], key=cost)
    width = room(columns, rows)[0]
    cut = Style(stroke=kit.theme.muted, width=0.2, dash=(2, 1.5), rounded=False)
    how = "one_to_a_box" if columns >= needed else "end_to_end" if rows > 1 else "side_by_side"
    advice = kit.wording.say(f"mat.{how}")
    total = math.ceil(needed / columns) * columns
    box, sheets = symbol_box(kit.theme, length, has_times_or_divide(kit)), []
    for first in range(0, needed, columns * rows):
        here = min(rows, math.ceil((needed - first) / columns))
        corners = [(x * across, y * down) for y in range(here) for x in range(columns)]
        boxes: list[Item] = [Use(box, *corner) for corner in corners]
        for number, (x, y) in enumerate(corners, first + 1):
            label = kit.wording.say("mat.box", n=number, total=total)
            boxes.append(
                Text(
                    x + length / 2,
                    y + length / 4,
                    label,
                    kit.theme.regular,
                    max(SMALLEST_SIZE, length / 8),
                    kit.theme.muted,
                    "middle",
                )
            )
        levels = [row * down - _BETWEEN_ROWS / 2 for row in range(1, here)]
        cuts = [shapes.line((0, level), (width, level), cut) for level in levels]
        sheets += _sheets(kit, "strip", [*boxes, *cuts], *room(columns, here), advice)
    return sheets


def mat(kit: Kit) -> Document:
    title = f"{kit.deck.title}: {kit.wording.say('mat.title')}"
    advice = phrase(
        "mat.how_to_print.each_token" if kit.deck.rules.together else "mat.how_to_print.each_table"
    )
    return Document(title, [*_squares(kit), *_triangles(kit), *_strip(kit)], advice)
