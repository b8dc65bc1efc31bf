"""A card's number, task, puzzle and answer, drawn the same way on every piece."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardforge.base.geometry import Box, Point
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Colour, Group, Item, Style, Symbol
from cardforge.drawing.sticks import Placement, State, extent, placement
from cardforge.drawing.text import SMALLEST_SIZE, paragraph
from cardforge.drawing.theme import WHITE, Theme, readable_on
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter
from cardforge.kit.layout.gallery import Exhibit, gallery_in, length_to_fit
from cardforge.kit.layout.page import blame_card, type_scale
from cardforge.kit.layout.picture_art import draw_at, draw_grid, picture_extent, wrapped
from cardforge.model.deck import ProvedCard
from cardforge.model.lesson import Action
from cardforge.puzzles.equations.picture import symbol_picture
from cardforge.puzzles.model import LEVELS, Level, Picture, Puzzle, Result
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.puzzles.traits import Traits
from cardforge.views.card import reads_upside_down, result_picture

DIGIT_SHAPES_HEIGHT = 8.5
_FAINT = 11.0  # mm: shorter sticks of a pattern or a heap are bold
_ARROW_ROOM = 9.0


def level_colour(theme: Theme, level: Level) -> Colour:
    return {"easy": theme.easy, "medium": theme.medium, "hard": theme.hard}[level]


@lru_cache(maxsize=64)
def level_pips(level: Level, colour: Colour, empty: Colour = WHITE) -> Symbol:
    """Three pips, 7.6 mm wide, from the origin to the right and centred on it in height."""
    filled = LEVELS.index(level) + 1
    pips = [
        shapes.circle((1.1 + 2.7 * index, 0), 0.95, Style(colour if index < filled else empty, colour, 0.3))
        for index in range(len(LEVELS))
    ]
    return Symbol(tuple(pips), Box(0, -1.1, 7.6, 2.2))


def pips_of(theme: Theme, level: Level | None) -> Symbol:
    """A level's pips in its colour; an empty symbol as wide for a card that has none."""
    return level_pips(level, level_colour(theme, level)) if level else Symbol((), Box(0, -1.1, 7.6, 2.2))


def draw_picture(
    kit: Kit,
    picture: Picture,
    box: Box,
    longest: float = math.inf,
    mark: State = "laid",
    content: Box | None = None,
    *,
    bold: bool = False,
) -> Group:
    """As large as fits, up to sticks of `longest` mm. Pictures given the same `content` share one scale."""
    return draw_at(kit, picture, placement(content or picture_extent(picture), box, longest), mark, bold=bold)


def exhibit(kit: Kit, picture: Picture, caption: str = "", *, bold: bool = False) -> Exhibit:
    return Exhibit(picture_extent(picture), lambda at: [draw_at(kit, picture, at, bold=bold)], caption)


def draw_wanted(kit: Kit, wanted: Picture, box: Box, longest: float = math.inf) -> list[Item]:
    """The small picture that a card asks for, in a frame that fits it."""
    size, pad = extent(wanted.sticks), min(box.width, box.height) / 10
    length = placement(size, box.inset(pad), longest).length
    inner = Box(*box.centre, 0, 0).inset(-size.width * length / 2, -size.height * length / 2)
    frame = shapes.rect(inner.inset(-pad), Style(stroke=kit.theme.muted, width=0.2), pad)
    return [frame, draw_picture(kit, wanted, inner)]


def draw_digit_shapes(kit: Kit, puzzle: Puzzle, box: Box) -> list[Item]:
    """In one row, each digit that the card shapes in its own way: "7 is" and its sticks."""
    if not puzzle.digits:
        return []
    size, shapes_used = max(SMALLEST_SIZE, box.height), dict(puzzle.digits)
    labels = [kit.wording.say("puzzle.digit_is", digit=digit) for digit in shapes_used]
    label_width = max(kit.theme.bold.width(label, size) for label in labels) + 1
    if (label_width + box.height * 0.7) * len(labels) > box.width:
        labels, label_width = list(shapes_used), kit.theme.bold.width("0", size) + 0.6
    pitch = min(label_width + box.height * 1.1, box.width / len(labels))
    wide = max(min(box.height * 0.6, pitch - label_width - 1), 0.5)
    x = box.centre[0] - (pitch * (len(labels) - 1) + label_width + wide) / 2
    items: list[Item] = []
    for digit, label in zip(shapes_used, labels, strict=True):
        items += paragraph(label, kit.theme.bold, size, math.inf).within(
            box._replace(x=x), kit.theme.ink, "start"
        )
        items.append(
            draw_picture(
                kit, symbol_picture(digit, shapes_used), Box(x + label_width, box.y, wide, box.height)
            )
        )
        x += pitch
    return items


def _numbered_part(kit: Kit, picture: Picture, number: int, bold: bool) -> Exhibit:
    """A bracket under it tells it from its neighbours, which may be less than a stick away."""
    size = picture_extent(picture)
    top, low = size.bottom + 0.08, size.bottom + 0.22
    corners = (size.x, top), (size.x, low), (size.right, low), (size.right, top)

    def draw(at: Placement) -> list[Item]:
        bracket = shapes.polyline([*map(at.point, corners)], Style(stroke=kit.theme.muted, width=0.25))
        return [draw_at(kit, picture, at, bold=bold), bracket]

    return Exhibit(size._replace(height=low - size.y), draw, str(number))


def parts_of(kit: Kit, traits: Traits, *, bold: bool = False) -> list[Exhibit]:
    """The start's parts; those of a series each over its number."""
    if traits.is_series:
        return [_numbered_part(kit, part, number, bold) for number, part in enumerate(traits.parts, 1)]
    return [exhibit(kit, part, bold=bold) for part in traits.parts]


def _rooms_with_wanted(start: Picture, wanted: Picture, box: Box, longest: float) -> tuple[Box, Box]:
    """For the start, and for the picture to be made: beside it or under it, as draws them larger."""
    x, y, width, height = box
    beside = Box(x, y, 0.6 * width, height), Box(x + 0.64 * width, y, 0.36 * width, height)
    under = Box(x, y, width, 0.6 * height), Box(x, y + 0.64 * height, width, 0.36 * height)
    sizes = picture_extent(start), picture_extent(wanted)

    def merit(rooms: tuple[Box, Box]) -> float:
        return math.prod(
            placement(size, room, longest).length for size, room in zip(sizes, rooms, strict=True)
        )

    return max(beside, under, key=merit)


def draw_start(
    kit: Kit,
    puzzle: Puzzle,
    traits: Traits,
    picture: Picture,
    box: Box,
    longest: float,
    *,
    grid: bool = False,
    bold: bool = False,
) -> tuple[Group, float]:
    """All that a card shows of its puzzle, and the length of a stick there.

    `traits` and `picture` are the puzzle's own.
    With `grid`, a figure has its grid behind it wherever a player with no mat needs that.
    """
    if traits.parts:
        size = max(10 * type_scale(kit), min(box.height, box.width) / 4.5)
        length = length_to_fit(kit, parts_of(kit, traits), box, longest, size)
        return gallery_in(kit, parts_of(kit, traits, bold=bold or length < _FAINT), box, length, size), length
    extras: list[Item] = []
    if puzzle.digits:
        tall = max(box.height / 5, min(DIGIT_SHAPES_HEIGHT, box.height / 3))
        extras = draw_digit_shapes(kit, puzzle, Box(box.x, box.bottom - tall, box.width, tall))
        box = box._replace(height=box.height - tall - 1)
    if wanted := traits.wanted:
        box, aside = _rooms_with_wanted(picture, wanted, box, longest)
    picture = wrapped(picture, box.width, box.height, longest)
    at = placement(picture_extent(picture), box, longest)
    if wanted:
        extras += draw_wanted(kit, wanted, aside, 0.6 * at.length)
    drawn, behind = draw_at(kit, picture, at, bold=bold), []
    if traits.figure and (traits.grid_shown == "always" or (grid and traits.grid_shown == "without a mat")):
        behind = draw_grid(kit.theme, traits.figure, at, box, only_dots=bool(picture.mirror))
    return Group((*behind, drawn, *extras)) if behind or extras else drawn, at.length


def draw_puzzle(
    kit: Kit, puzzle: Puzzle, box: Box, longest: float = math.inf, *, grid: bool = False, bold: bool = False
) -> Group:
    """The start, with the picture to be made and the digits' own shapes where the card has them."""
    traits, picture = traits_of(puzzle), medium_of(puzzle).picture(puzzle)
    return draw_start(kit, puzzle, traits, picture, box, longest, grid=grid, bold=bold)[0]


def upside_down(item: Item, centre: Point) -> Group:
    """The item as it is seen from the far side of the table."""
    return Group((item,), 2 * centre[0], 2 * centre[1], 180)


def draw_result(kit: Kit, puzzle: Puzzle, result: Result, box: Box, longest: float = math.inf) -> Group:
    """The result alone, with its laid sticks marked, and turned if that is how it is read."""
    if traits_of(puzzle).is_still:
        return draw_puzzle(kit, puzzle, box, longest)
    picture = wrapped(result_picture(puzzle, result), box.width, box.height, longest)
    drawn = draw_picture(kit, picture, box, longest, bold=True)
    return upside_down(drawn, box.centre) if reads_upside_down(puzzle, result) else drawn


def draw_change(kit: Kit, puzzle: Puzzle, result: Result, box: Box, longest: float = math.inf) -> list[Item]:
    """The start and the result. Two equations side by side would read as one, so they are always stacked."""
    traits = traits_of(puzzle)
    if not traits.has_moves:
        return [draw_result(kit, puzzle, result, box, longest)]
    before, after = medium_of(puzzle).change(puzzle, result)
    if not reads_upside_down(puzzle, result):
        before, after = (wrapped(one, box.width, 0.4 * box.height, longest) for one in (before, after))
        return draw_pair(kit, before, after, box, longest, stack=bool(traits.row), bold=True)
    steps: list[tuple[Picture, State]] = [(before, "taken"), (after, "laid")]
    return _with_far_side(kit, steps if before.marked or after.marked else steps[1:], box, longest)


def _with_far_side(kit: Kit, steps: Sequence[tuple[Picture, State]], box: Box, longest: float) -> list[Item]:
    """The rows one under the other, and then the last one again as it reads from the far side."""
    rows, gap = [*steps, steps[-1]], box.height / 10
    tall = (box.height - gap * len(steps)) / len(rows)
    rows = [(wrapped(picture, box.width, tall, longest), mark) for picture, mark in rows]
    boxes = [Box(box.x, box.y + index * (tall + gap), box.width, tall) for index in range(len(rows))]
    length = min(placement(picture_extent(picture), boxes[0], longest).length for picture, _ in rows)
    items: list[Item] = [
        draw_picture(kit, picture, room, length, mark)
        for (picture, mark), room in zip(rows, boxes, strict=True)
    ]
    items[-1] = upside_down(items[-1], boxes[-1].centre)
    x, ink, width = box.centre[0], kit.theme.muted, gap / 14
    if len(steps) > 1:
        items.append(shapes.arrow((x, boxes[0].bottom + gap / 5), (x, boxes[1].y - gap / 5), ink, width))
    return [*items, icons.placed(icons.half_turn(ink), (x, boxes[-1].y - gap / 2), gap * 0.9)]


def draw_pair(
    kit: Kit,
    before: Picture,
    after: Picture,
    box: Box,
    longest: float = math.inf,
    *,
    stack: bool = False,
    bold: bool = False,
) -> list[Item]:
    """The start with its taken sticks, an arrow, and the result: side by side or stacked, as is larger."""
    sizes = [picture_extent(picture) for picture in (before, after)]
    widths, heights = [size.width for size in sizes], [size.height for size in sizes]
    across, down = min(max(_ARROW_ROOM, box.width / 9), box.width / 5), min(_ARROW_ROOM * 1.6, box.height / 6)
    beside = 0 if stack else min((box.width - across) / sum(widths), box.height / max(heights), longest)
    stacked = min(box.width / max(widths), (box.height - down) / sum(heights), longest)
    room = across if beside >= stacked else down
    (x, y), reach = box.centre, room * 0.25
    if beside >= stacked:
        length = beside
        x += (widths[0] - widths[1]) * length / 2
        first = Box(x - room / 2 - widths[0] * length, box.y, widths[0] * length, box.height)
        second = Box(x + room / 2, box.y, widths[1] * length, box.height)
        arrow = (x - reach, y), (x + reach, y)
    else:
        length = stacked
        y += (heights[0] - heights[1]) * length / 2
        first = Box(box.x, y - room / 2 - heights[0] * length, box.width, heights[0] * length)
        second = Box(box.x, y + room / 2, box.width, heights[1] * length)
        arrow = (x, y - reach), (x, y + reach)
    return [
        draw_picture(kit, before, first, length, "taken", bold=bold),
        shapes.arrow(*arrow, kit.theme.muted, room / 18),
        draw_picture(kit, after, second, length, bold=bold),
    ]


def number_badge(kit: Kit, number: int, centre: Point, radius: float) -> list[Item]:
    """A card's number in a ring."""
    theme, box = kit.theme, Box(*centre, 0, 0).inset(-radius)
    digits = paragraph(str(number), theme.heading, max(8, radius * (2.8 if number < 100 else 2)), math.inf)
    ring = box.inset(min(0, (box.width - digits.width) / 2 - 0.6), 0)
    style = Style(theme.brand) if theme.solid else Style(stroke=theme.brand, width=0.3)
    colour = readable_on(theme.brand, theme.ink) if theme.solid else theme.brand
    return [shapes.rect(ring, style, radius), *digits.within(box, colour)]


def numbered_task(
    setter: Typesetter, number: int, proved: ProvedCard, width: float, action: Action | None = None
) -> Strip:
    """The number in a ring, any picture of an action, and beside them all that the card asks."""
    kit, card, radius = setter.kit, proved.card, setter.em
    indent = max(2.8, 1.5 + 0.6 * len(str(number))) * setter.em
    badge = number_badge(kit, number, (indent / 2 - 0.4 * radius, radius), radius)
    if action:
        badge.append(
            icons.placed(icons.action(action, kit.theme.ink), (indent + 0.6 * radius, radius), 2 * radius)
        )
        indent += 2 * radius
    with blame_card(card, "text"):
        task = setter.text(kit.view(proved).brief, width - indent, bold=kit.theme.solid)
    return Strip((*badge, task.at(indent, max(0, radius - task.height / 2))), max(task.height, 2 * radius))
