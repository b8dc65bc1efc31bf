"""Worksheets for pencil and paper, in versions that differ between neighbours, and their key."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from cardforge.base.geometry import Box, Point
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Item, Sheet, Style
from cardforge.drawing.sticks import extent, placement
from cardforge.drawing.text import fit
from cardforge.kit.answers.key import key_pages, source_line, within_a_page, worked_answer
from cardforge.kit.kit import Kit
from cardforge.kit.layout.explanation_art import pattern_table
from cardforge.kit.layout.flow import Strip, Typesetter, paginate
from cardforge.kit.layout.page import body_box, framed_pages, too_small, type_scale
from cardforge.kit.layout.picture_art import (
    DOT,
    lattice_nodes,
    picture_extent,
    placed_lines,
    row_extent,
    wrapped,
)
from cardforge.kit.layout.puzzle_art import DIGIT_SHAPES_HEIGHT, draw_puzzle, numbered_task
from cardforge.model.deck import ProvedCard
from cardforge.planning.classroom import deal_versions
from cardforge.puzzles.equations.picture import glyph, symbol_picture
from cardforge.puzzles.equations.symbols import DIGITS
from cardforge.puzzles.figures.lattice import ROW_HEIGHT
from cardforge.puzzles.model import Figure
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.puzzles.traits import Traits
from cardforge.views.card import result_picture
from cardforge.views.solutions import worksheet_remarks

_NAME_LINE = 12.0
_GAP = 4.0
_MIN_ROW, _MIN_PICTURE = 42.0, 26.0
_NARROWEST = 80.0
# Where an equation beside its answer would have shorter sticks, the answer goes under it.
_SHORTEST_STICK = 7.5


def _dots(box: Box, pitch: float, on_triangles: bool = False, tilt: float = 0) -> list[Point]:
    rise = pitch * (ROW_HEIGHT if on_triangles else 1)
    # An odd number of spaces down the box needs a space, not a dot, in the middle.
    drop = int(box.height / rise + 1e-6) % 2 / 2 * rise
    return list(lattice_nodes(box, (box.centre[0], box.centre[1] + drop), pitch, on_triangles, tilt).values())


def _figure_dots(proved: ProvedCard, start: Figure, box: Box, longest: float) -> list[Point]:
    puzzle, is_loose = proved.card.puzzle, traits_of(proved.card.puzzle).is_loose
    pictures = [] if proved.answer is None else [result_picture(puzzle, proved.answer)]
    if not (is_loose and pictures):
        pictures.append(medium_of(puzzle).picture(puzzle))
    rise = ROW_HEIGHT if start.grid == "triangle" else 1
    sizes = [extent(picture.sticks) for picture in pictures]
    rows = (
        max(round(size.height / rise) for size in sizes)
        + bool(puzzle.moves.laid or is_loose)
        + bool(start.tilt)
    )
    pitch = min(
        longest, box.height / (max(rows, 1) * rise), box.width / (max(size.width for size in sizes) + 1)
    )
    is_fine = start.half_steps or start.grid == "free"
    return _dots(box, pitch / (1 + is_fine), start.grid == "triangle", start.tilt)


def _digit_places(row: str, box: Box, longest: float) -> list[tuple[Point, Point]]:
    """An 8 for each digit and a line under each sign, spaced as in the puzzle."""
    picture = wrapped(symbol_picture(row), box.width, box.height)
    return [
        (at.point((x1 + cell.x, y1)), at.point((x2 + cell.x, y2)))
        for line, at in placed_lines(picture, placement(row_extent(picture), box, longest))
        for cell in line.symbols
        for x1, y1, x2, y2 in glyph(DIGITS["8"] if cell.symbol.isdigit() else "d")
    ]


def _answer_line(kit: Kit, traits: Traits, box: Box) -> list[Item]:
    """A line for a typed answer, under an empty table for a series."""
    setter = Typesetter(kit, 10 * type_scale(kit))
    label = setter.text(phrase("worksheet.answer"), box.width)
    indent = kit.theme.regular.width(kit.wording.say("worksheet.answer"), setter.size) + 2
    items: list[Item] = [
        label.at(box.x, box.bottom - label.height),
        shapes.line(
            (box.x + indent, box.bottom - 1), (box.right, box.bottom - 1), Style(None, kit.theme.muted, 0.2)
        ),
    ]
    if traits.tallied:
        blanks = [(number, "") for number in range(1, min(len(traits.parts), 5) + 1)]
        items.append(pattern_table(setter, traits.tallied, blanks, box.width).at(box.x, box.y))
    return items


def _answer_space(kit: Kit, proved: ProvedCard, box: Box, longest: float) -> list[Item]:
    """In a frame: a line to write on, digits to trace, or dots that are at most `longest` mm apart."""
    theme, puzzle, traits, inner = kit.theme, proved.card.puzzle, traits_of(proved.card.puzzle), box.inset(3)
    frame = shapes.rect(box, Style(stroke=theme.line, width=0.2), 2)
    if traits.is_still:
        return [frame, *_answer_line(kit, traits, inner)]
    if medium_of(puzzle).picture(puzzle).mirror:
        return [frame, draw_puzzle(kit, puzzle, inner, longest, grid=True)]
    # A loophole may put a symbol where the card has none.
    if traits.numerals.isdigit() and not puzzle.allow:
        dotted = Style(stroke=theme.muted, width=0.35, dash=(DOT, 1.0))
        return [frame, shapes.lines(_digit_places(traits.row, box.inset(1.5), longest), dotted)]
    dots = _figure_dots(proved, traits.figure, inner, longest) if traits.figure else _dots(inner, longest / 2)
    strokes = [((x, y), (x + DOT, y)) for x, y in dots]
    return [frame, shapes.lines(strokes, Style(stroke=theme.muted, width=0.7))]


def _name_line(kit: Kit, body: Box) -> list[Item]:
    items: list[Item] = []
    x, baseline = body.x, body.y + 6
    for key, share in (("name", 0.52), ("section", 0.25), ("date", 0.23)):
        width = body.width * share
        label = fit(
            kit.wording.say(f"worksheet.{key}"), kit.theme.regular, 10 * type_scale(kit), width * 0.7, 9
        )
        items += label.at(x, baseline - label.height + 0.6, kit.theme.ink)
        end = x + width - (0 if key == "date" else 4)
        items.append(
            shapes.line(
                (x + label.width + 2, baseline), (end, baseline), Style(stroke=kit.theme.muted, width=0.2)
            )
        )
        x += width
    return items


def _question(kit: Kit, number: int, proved: ProvedCard, width: float, height: float) -> Strip:
    """Taller than `height` where its words or a long equation need that."""
    puzzle, view, scale = proved.card.puzzle, kit.view(proved), type_scale(kit)
    task, longest = numbered_task(Typesetter(kit, 10 * scale), number, proved, width), 12 * scale
    top = task.height + 1.5
    room = max(height - top, _MIN_PICTURE * scale)
    left = width * (0.62 if view.traits.is_series else 0.5)
    shown, blank = Box(0, top + 1, left - 4, room - 2), Box(left, top, width - left, room)
    is_cramped = (
        view.traits.is_equation and shown.width / picture_extent(view.picture).width < _SHORTEST_STICK * scale
    )
    if is_cramped and kit.options.variants == 1:
        size = picture_extent(wrapped(view.picture, width, math.inf))
        longest = min(10 * scale, width / size.width)
        tall = max(2.4, size.height) * longest
        shown = Box(0, top, width, tall + (DIGIT_SHAPES_HEIGHT + 1) * bool(puzzle.digits))
        blank = Box(0, shown.bottom + 2, width, tall + 3)
    items = (
        *task.items,
        draw_puzzle(kit, puzzle, shown, longest, bold=True),
        *_answer_space(kit, proved, blank, longest),
    )
    return Strip(items, blank.bottom)


def _room(kit: Kit) -> Box:
    body = body_box(kit)
    return Box(body.x, body.y + _NAME_LINE, body.width, body.height - _NAME_LINE)


def _rows_on_a_page(kit: Kit) -> int:
    return max(1, int((_room(kit).height + _GAP) // (_MIN_ROW * type_scale(kit) + _GAP)))


def _question_sheets(kit: Kit, cards: Sequence[ProvedCard], note: str) -> list[Sheet]:
    room, rows = _room(kit), _rows_on_a_page(kit)
    height = (room.height - (rows - 1) * _GAP) / rows - 0.01
    questions = [
        within_a_page(proved, _question(kit, number, proved, room.width, height), room.height)
        for number, proved in enumerate(cards, 1)
    ]
    name_line = _name_line(kit, body_box(kit))
    pages = [[*name_line, *page] for page in paginate(questions, room, _GAP)]
    return list(framed_pages(kit, kit.wording.say("worksheet.heading"), pages, note))


def _key_entry(
    numbers: Mapping[str, int], setter: Typesetter, proved: ProvedCard, width: float
) -> list[Strip]:
    kit, number = setter.kit, numbers[proved.card.id]
    note = setter.text(
        " ".join(map(kit.wording.say, worksheet_remarks(proved))), width, colour=kit.theme.muted
    )
    return [*worked_answer(setter, number, proved, width), note, source_line(setter, proved, width)]


def _key_sheets(kit: Kit, cards: Sequence[ProvedCard], note: str) -> list[Sheet]:
    numbers = {proved.card.id: number for number, proved in enumerate(cards, 1)}
    pages = key_pages(kit, cards, partial(_key_entry, numbers))
    return list(framed_pages(kit, kit.wording.say("worksheet.key"), pages, note))


def worksheet(kit: Kit) -> Document:
    """One version holds every card. Several are a page each. The kit must have its `notes`."""
    count, say = kit.options.variants, kit.wording.say
    room = _room(kit)
    if room.width < _NARROWEST or room.height < _MIN_ROW * type_scale(kit):
        raise too_small(kit, phrase("room.for.worksheet"))
    versions = {"": list(kit.cards)}
    if count > 1:
        dealt = deal_versions(kit.cards, count, _rows_on_a_page(kit), kit.options.seed)
        versions = {say("worksheet.version", n=number): cards for number, cards in enumerate(dealt, 1)}
    questions = [sheet for note, cards in versions.items() for sheet in _question_sheets(kit, cards, note)]
    keys = [sheet for note, cards in versions.items() for sheet in _key_sheets(kit, cards, note)]
    keys[0] = keys[0]._replace(bookmark=say("worksheet.key"))
    advice = phrase("worksheet.how_to_print", n=len(questions))
    return Document(kit.title_of("worksheet.heading"), questions + keys, advice)
