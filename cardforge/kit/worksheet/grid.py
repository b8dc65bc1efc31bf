"""Where a pupil draws or writes an answer."""

from cardforge.base.geometry import Box, Point
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.sticks import extent, placement
from cardforge.kit.kit import Kit
from cardforge.kit.layout.equation_art import placed_lines, row_extent, wrapped
from cardforge.kit.layout.explanation_art import pattern_table
from cardforge.kit.layout.lattice_art import DOT, lattice_nodes
from cardforge.kit.layout.page import type_scale
from cardforge.kit.layout.typography import Setter
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.equations import symbol_picture
from cardforge.puzzles.equations.glyphs import glyph
from cardforge.puzzles.equations.symbols import DIGITS
from cardforge.puzzles.figures.lattice import ROW_HEIGHT
from cardforge.puzzles.model import Figure
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.puzzles.traits import Traits
from cardforge.views.card import result_picture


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
    setter = Setter(kit, 10 * type_scale(kit))
    label = setter.text(phrase("worksheet.answer"), box.width)
    indent = kit.theme.regular.width(kit.wording.say("worksheet.answer"), setter.size) + 2
    items: list[Item] = [
        label.at(box.x, box.bottom - label.height),
        shapes.line(
            (box.x + indent, box.bottom - 1), (box.right, box.bottom - 1), Style(None, kit.theme.muted, 0.2)
        ),
    ]
    if traits.is_series:
        blanks = [(number, "") for number in range(1, min(len(traits.parts), 5) + 1)]
        items.append(pattern_table(setter, blanks, box.width).at(box.x, box.y))
    return items


def answer_space(kit: Kit, proved: ProvedCard, box: Box, longest: float) -> list[Item]:
    """In a frame: a line to write on, digits to trace, or dots that are at most `longest` mm apart."""
    theme, puzzle, traits, inner = kit.theme, proved.card.puzzle, traits_of(proved.card.puzzle), box.inset(3)
    frame = shapes.rect(box, Style(stroke=theme.line, width=0.2), 2)
    if traits.is_still:
        return [frame, *_answer_line(kit, traits, inner)]
    # A loophole may put a symbol where the card has none.
    if traits.numerals.isdigit() and not puzzle.allow:
        dotted = Style(stroke=theme.muted, width=0.35, dash=(DOT, 1.0))
        return [frame, shapes.lines(_digit_places(traits.row, box.inset(1.5), longest), dotted)]
    dots = _figure_dots(proved, traits.figure, inner, longest) if traits.figure else _dots(inner, longest / 2)
    strokes = [((x, y), (x + DOT, y)) for x, y in dots]
    return [frame, shapes.lines(strokes, Style(stroke=theme.muted, width=0.7))]
