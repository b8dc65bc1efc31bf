"""The mats on which sticks are laid: a square grid, a triangle grid and a strip for equations."""

import math
from collections.abc import Iterable, Iterator, Sequence

from cardforge.base.geometry import Box, Point, bounds, ends
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Group, Item, Sheet, Style, Symbol, Text, Use
from cardforge.drawing.text import SMALLEST_SIZE, fit
from cardforge.drawing.theme import Theme
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import elided
from cardforge.kit.layout.tiling import sheets_needed, tiled
from cardforge.puzzles.figures.family import sticks_of
from cardforge.puzzles.figures.lattice import ROW_HEIGHT
from cardforge.puzzles.registry import traits_of

_DOT_RADIUS = 1.1

_HEADING_HEIGHT = 11.4
_NARROWEST_HEADING = 118.0
_WIDEST_HEADING = 250.0

_EDGE = _DOT_RADIUS + 0.1
_TILE_SLACK = 22.0
_MIN_SYMBOLS = 5
_BETWEEN_ROWS = 3.2


def _guide(theme: Theme) -> Style:
    return Style(stroke=theme.line, width=0.45 if theme.solid else 0.22)


def _faint(theme: Theme) -> Style:
    return Style(stroke=theme.muted, width=0.35 if theme.solid else 0.25, dash=(0.01, 2.0))


def _dots(theme: Theme, points: Iterable[Point]) -> list[Item]:
    disc = shapes.circle((0, 0), _DOT_RADIUS if theme.solid else 0.6, Style(theme.accent))
    dot = Symbol((disc,), Box(0, 0, 0, 0).inset(-_DOT_RADIUS))
    return [Use(dot, x, y) for x, y in points]


def _square_grid(theme: Theme, length: float, columns: int, rows: int, half_steps: bool) -> list[Item]:
    width, height = columns * length, rows * length

    def ruled(offset: float) -> list[tuple[Point, Point]]:
        xs = [(column + offset) * length for column in range(columns + (not offset))]
        ys = [(row + offset) * length for row in range(rows + (not offset))]
        return [*(((x, 0), (x, height)) for x in xs), *(((0, y), (width, y)) for y in ys)]

    corners = ((column * length, row * length) for row in range(rows + 1) for column in range(columns + 1))
    halves = [shapes.lines(ruled(0.5), _faint(theme))] if half_steps else []
    return [*halves, shapes.lines(ruled(0), _guide(theme)), *_dots(theme, corners)]


def _triangle_mesh(length: float, halves: int, rows: int) -> tuple[list[Point], list[tuple[Point, Point]]]:
    """The corners and the sides."""
    corners = {
        (half, row): (half * length / 2, row * length * ROW_HEIGHT)
        for row in range(rows + 1)
        for half in range(row % 2, halves + 1, 2)
    }
    sides = [
        (point, corners[neighbour])
        for (half, row), point in corners.items()
        for neighbour in ((half + 2, row), (half - 1, row + 1), (half + 1, row + 1))
        if neighbour in corners
    ]
    return list(corners.values()), sides


def _triangle_grid(theme: Theme, length: float, halves: int, rows: int, half_steps: bool) -> list[Item]:
    """It is `halves` half sticks wide."""
    corners, sides = _triangle_mesh(length, halves, rows)
    between = [shapes.lines(_triangle_mesh(length / 2, 2 * halves, 2 * rows)[1], _faint(theme))] * half_steps
    return [*between, shapes.lines(sides, _guide(theme)), *_dots(theme, corners)]


def _symbol_box(theme: Theme, length: float, with_strokes: bool) -> Symbol:
    """The seven places of a digit, and dotted ones for the signs: + and =, and `with_strokes` × and /."""
    middle = length / 2
    signs = [((middle, middle), (middle, 3 * middle)), ((0, 1.3 * length), (length, 1.3 * length))]
    if with_strokes:
        ends = [shapes.on_circle((middle, length), middle, angle) for angle in range(45, 360, 90)]
        signs += [(ends[0], ends[2]), (ends[1], ends[3])]
    items = (shapes.lines(signs, _faint(theme)), *_square_grid(theme, length, 1, 2, half_steps=False))
    return Symbol(items, Box(0, 0, length, 2 * length).inset(-_DOT_RADIUS))


def _ruler(kit: Kit, centimetres: int) -> tuple[Item, ...]:
    theme, length = kit.theme, 10 * centimetres
    reach = [1.0 if mm % 5 else 1.7 if mm % 10 else 2.6 for mm in range(length + 1)]
    ticks = [((mm, 6.0), (mm, 6.0 - tick)) for mm, tick in enumerate(reach)]
    numbers = [
        Text(10 * cm, 2.7, str(cm), theme.regular, SMALLEST_SIZE, theme.ink, "middle")
        for cm in range(centimetres + 1)
    ]
    words = kit.wording.say("mat.ruler", n=centimetres)
    check = fit(words, theme.regular, SMALLEST_SIZE, length + 3, 3.6)
    return (
        shapes.lines([((0, 6), (length, 6)), *ticks], Style(stroke=theme.ink, width=0.15, rounded=False)),
        *numbers,
        *check.at(length / 2, 6.3, theme.muted, "middle"),
    )


def _mat_heading(kit: Kit, name: str, advice: str, width: float) -> list[Item]:
    """With a ruler, which shows whether the mat was printed at true size."""
    theme, width = kit.theme, min(width, _WIDEST_HEADING)
    centimetres = 10 if width >= 168 else 5
    left = width - 10 * centimetres - 2
    title = fit(name, theme.heading, 14, left - 5, 6.2)
    note = fit(advice, theme.regular, SMALLEST_SIZE, left - 5, 3.6)
    # The school's name takes what room the title leaves.
    room = left - 5 - title.width - 4
    school = elided(theme.school if room > 12 else "", theme.regular, SMALLEST_SIZE, room, 2)
    ruler = Group(_ruler(kit, centimetres), left, role="ruler")
    return [
        *title.at(0, 0, theme.brand),
        *school.within(Box(title.width + 4, 0, room, 6.2), theme.ink, "start"),
        *note.at(0, 6.3, theme.muted),
        ruler,
    ]


def _mat_size(kit: Kit, width: float, height: float) -> tuple[float, float]:
    """The size of a mat whose guides take that room. Its heading gets the paper's whole width."""
    across = max(width + 2 * _EDGE, min(kit.options.page.area[2:]) - 1, _NARROWEST_HEADING)
    return across, height + _HEADING_HEIGHT + 2 * _EDGE


def _paper_for(kit: Kit, width: float, height: float) -> int:
    return sheets_needed(*_mat_size(kit, width, height), kit.options.page)


def _sheets(
    kit: Kit, name: str, guides: Sequence[Item], width: float, height: float, advice: str = ""
) -> list[Sheet]:
    say, size = kit.wording.say, _mat_size(kit, width, height)
    title = say(f"mat.{name}")
    advice = advice or say("mat.for_sticks", length=float(kit.options.stick_length))
    # On a mat in tiles the heading keeps to the first, so that the ruler can be measured before any is cut.
    first_tile = max(min(kit.options.page.area[2:]) - _TILE_SLACK, _NARROWEST_HEADING)
    band = Box(
        0, 0, size[0] if _paper_for(kit, width, height) == 1 else min(size[0], first_tile), _HEADING_HEIGHT
    )
    placed = Group(tuple(guides), (size[0] - width) / 2, _HEADING_HEIGHT + _EDGE)
    items = (*_mat_heading(kit, title, advice, band.width), placed)
    return tiled(kit, Sheet(*size, items, title), title, avoid=[band], with_map=False)


def _figure_boxes(kit: Kit, on_triangles: bool) -> Iterator[Box]:
    """The room, in stick lengths, that each card's start and answer take together."""
    for proved in kit.cards:
        traits = traits_of(proved.card.puzzle)
        if (start := traits.figure) and (start.grid == "triangle") == on_triangles and not traits.is_still:
            answer = sticks_of(proved.answer or ()) if kit.view(proved).has_drawn_answer else ()
            if sticks := answer if traits.is_loose else (*start.sticks, *answer):
                yield bounds(ends(sticks))


def _rounded_up(length: float) -> int:
    return math.ceil(length - 0.01)


def _largest_grid(kit: Kit, columns: int, rows: int, across: float, down: float) -> tuple[int, int]:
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
    sides = [
        (2, 2),
        *(sorted((_rounded_up(box.width), _rounded_up(box.height))) for box in _figure_boxes(kit, False)),
    ]
    columns, rows = _largest_grid(
        kit, max(side[0] for side in sides), max(side[1] for side in sides), length, length
    )
    half_steps = any(figure.half_steps and figure.grid != "triangle" for figure in kit.figures())
    guides = _square_grid(kit.theme, length, columns, rows, half_steps)
    return _sheets(kit, "squares", guides, columns * length, rows * length)


def _triangles(kit: Kit) -> list[Sheet]:
    length, boxes = kit.options.stick_length, list(_figure_boxes(kit, True))
    # Rows begin on whole and half steps in turn, so one more row lets a figure begin on either.
    halves = max([4, *(_rounded_up(2 * box.width) for box in boxes)])
    rows = max([2, *(_rounded_up(box.height / ROW_HEIGHT) + 1 for box in boxes)])
    halves, rows = _largest_grid(kit, halves, rows, length / 2, length * ROW_HEIGHT)
    half_steps = any(figure.half_steps and figure.grid == "triangle" for figure in kit.figures())
    guides = _triangle_grid(kit.theme, length, halves, rows, half_steps)
    return _sheets(kit, "triangles", guides, halves * length / 2, rows * length * ROW_HEIGHT)


def _symbols_needed(kit: Kit) -> int:
    rows = (
        str(row)
        for one, traits in zip(kit.cards, kit.traits(), strict=True)
        if traits.is_equation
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
    box, sheets = _symbol_box(kit.theme, length, kit.has_times_or_divide()), []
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
    title = kit.title_of("mat.title")
    advice = phrase(
        "mat.how_to_print.each_token" if kit.deck.rules.together else "mat.how_to_print.each_table"
    )
    return Document(title, [*_squares(kit), *_triangles(kit), *_strip(kit)], advice)
