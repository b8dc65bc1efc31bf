"""Why an answer is right, in pictures: the counted shapes by size, and a pattern's table."""

import math
from collections.abc import Sequence
from itertools import count

from cardforge.base.geometry import Box, Point, Stick, centre_of
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.sticks import Placement, extent, guide_colour
from cardforge.drawing.text import SMALLEST_SIZE, centred_on
from cardforge.drawing.theme import WHITE, Theme, mix
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Strip, Typesetter
from cardforge.kit.layout.gallery import Exhibit
from cardforge.kit.layout.picture_art import shrunk, sides_of
from cardforge.kit.layout.puzzle_art import exhibit
from cardforge.puzzles.model import Explanation, Puzzle
from cardforge.puzzles.registry import traits_of

Polygon = Sequence[Point]
# Shapes that share one diagram, each with its number in the count.
_Layer = Sequence[tuple[int, Polygon]]

# In stick lengths: between the diagrams of one size, and the most that they take in a row.
_BETWEEN, _WIDEST = 0.2, 14.0
_MAX_DIAGRAMS = 24


def _overlap(one: Polygon, other: Polygon) -> bool:
    """Whether two convex shapes share more than a side."""
    for start, end in (*sides_of(one), *sides_of(other)):
        across, down = end[1] - start[1], start[0] - end[0]
        first, second = ([x * across + y * down for x, y in shape] for shape in (one, other))
        if min(max(first), max(second)) - max(min(first), min(second)) < 0.02:
            return False
    return True


def layers(outlines: Sequence[Polygon]) -> list[list[Polygon]]:
    """The shapes in groups within which none overlap, so that each can be seen whole."""
    found: list[list[Polygon]] = []
    for outline in outlines:
        free = next((layer for layer in found if not any(_overlap(outline, one) for one in layer)), None)
        if free is None:
            found.append([outline])
        else:
            free.append(outline)
    return found


def _diagram(theme: Theme, sticks: Sequence[Stick], layer: _Layer, at: Placement) -> list[Item]:
    """The figure in thin lines, with those shapes outlined and numbered."""
    pen = max(0.45, 0.06 * at.length) if theme.solid else max(0.35, 0.04 * at.length)
    fill = Style(mix(theme.forward, WHITE, 0.82) if theme.solid else WHITE)
    outlines = [shrunk([*map(at.point, shape)], 1.3 * pen) for _, shape in layer]
    figure = [(at.point(stick[:2]), at.point(stick[2:])) for stick in sticks]
    items: list[Item] = [
        *(shapes.polygon(outline, fill) for outline in outlines),
        shapes.lines(figure, Style(stroke=guide_colour(theme), width=pen / 2)),
        *(shapes.polygon(outline, Style(stroke=theme.forward, width=pen)) for outline in outlines),
    ]
    for (number, _), outline in zip(layer, outlines, strict=True):
        middle = centre_of(outline)
        room = min(math.dist(middle, centre_of(side)) for side in sides_of(outline)) - pen / 2
        if number and room >= 0.8 * len(str(layer[-1][0])):
            label = centred_on(middle, str(number), theme.bold, min(room * 3, at.length * 1.2), theme.ink)
            items += [shapes.circle(middle, min(room, label.size / 4), fill), label]
    return items


def _diagrams(theme: Theme, sticks: Sequence[Stick], layers: Sequence[_Layer], caption: str) -> Exhibit:
    """The diagrams of one size, in as few even rows as fit."""
    size = extent(sticks)
    across, down = size.width + _BETWEEN, size.height + _BETWEEN
    rows = math.ceil(len(layers) / max(1, int(_WIDEST // across)))
    columns = math.ceil(len(layers) / rows)

    def draw(at: Placement) -> list[Item]:
        corners = (at.point((i % columns * across, i // columns * down)) for i in range(len(layers)))
        return [
            item
            for layer, corner in zip(layers, corners, strict=True)
            for item in _diagram(theme, sticks, layer, Placement(*corner, at.length))
        ]

    return Exhibit(
        size._replace(width=across * columns - _BETWEEN, height=down * rows - _BETWEEN), draw, caption
    )


def explanation_exhibits(kit: Kit, puzzle: Puzzle, explanation: Explanation) -> list[Exhibit]:
    """Its panels. Counted shapes are numbered, and those that overlap get a diagram each."""
    only_cells = [bool(panel.picture.cells) for panel in explanation.panels] == [True]
    if only_cells and not traits_of(puzzle).is_still:
        return []  # the result's own picture shows its cells
    parted = [layers(panel.picture.outlines) for panel in explanation.panels]
    is_crowded = sum(map(len, parted)) > _MAX_DIAGRAMS
    exhibits, numbers = [], count(1)
    for panel, groups in zip(explanation.panels, parted, strict=True):
        caption, picture = kit.wording.say(panel.caption), panel.picture
        if not groups or picture.cells:
            exhibits.append(exhibit(kit, picture, caption, bold=True))
            continue
        numbered = [[(0 if is_crowded else next(numbers), shape) for shape in group] for group in groups]
        if is_crowded and len(groups) > 1:
            # One of them stands for its size, and the caption says how many there are.
            numbered = [[(0, groups[0][0])]]
        exhibits.append(_diagrams(kit.theme, picture.sticks, numbered, caption))
    return exhibits


def pattern_table(
    setter: Typesetter, tallied: str, columns: Sequence[tuple[int | str, int | str]], width: float
) -> Strip:
    """Each figure's number over what is `tallied`, as far as there is room. The last column always shows."""
    if not columns:
        return NOTHING
    theme, em, size = setter.kit.theme, setter.em, max(SMALLEST_SIZE, setter.size)
    spell = setter.kit.wording.spell
    heads = [setter.kit.wording.say(f"puzzle.table.{name}") for name in ("figure", tallied)]
    first, tall = max(theme.regular.width(head, size) for head in heads) + em, 1.75 * em

    def wide(column: Sequence[int | str]) -> float:
        return max(2.4 * em, *(theme.bold.width(spell(value), size) + em for value in column))

    shown = list(columns)
    while len(shown) > 1 and first + sum(map(wide, shown)) > width:
        del shown[-2]
    edges = [0, first]
    items: list[Item] = [
        setter.text(head, first).at(em / 2, row * tall + em / 4) for row, head in enumerate(heads)
    ]
    for column in shown:
        middle = edges[-1] + wide(column) / 2
        items += [
            centred_on((middle, (row + 0.5) * tall), spell(column[row]), theme.bold, size, theme.ink)
            for row in (0, 1)
            if column[row] != ""
        ]
        edges.append(edges[-1] + wide(column))
    rules = [((0, tall), (edges[-1], tall)), *(((x, 0), (x, 2 * tall)) for x in edges[1:-1])]
    pen = Style(stroke=theme.muted, width=0.2)
    return Strip(
        (shapes.rect(Box(0, 0, edges[-1], 2 * tall), pen, em / 3), shapes.lines(rules, pen), *items), 2 * tall
    )
