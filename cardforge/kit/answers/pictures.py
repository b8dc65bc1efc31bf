"""The pictures of the answer key, each large enough to judge from at arm's length."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from cardforge.base.geometry import Box, Stick, bounds
from cardforge.base.phrase import phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Anchor, Item, Style
from cardforge.drawing.sticks import Placement, extent, placement
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.kit import Kit
from cardforge.kit.layout.explanation_art import explanation_exhibits, pattern_table
from cardforge.kit.layout.flow import Strip, Typesetter, beside, stack
from cardforge.kit.layout.gallery import Exhibit, gallery
from cardforge.kit.layout.page import blame_card
from cardforge.kit.layout.picture_art import (
    SMALL_STICK,
    TALLEST_LINE,
    draw_at,
    picture_extent,
    place_line,
    wrapped,
)
from cardforge.kit.layout.puzzle_art import draw_pair, draw_picture, parts_of, upside_down
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Explanation, Picture, Puzzle, Result
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.views.card import reads_upside_down, result_picture
from cardforge.views.solutions import Twins

_MAX_OUTLINED, _MANY_PANELS = 9, 6
# In ems.
INDENT = 3.1
_FIGURE_STICK, _EQUATION_STICK, _TALLEST = 3.6, 2.2, 11.0
_OTHER_FIGURE_STICK, _OTHER_EQUATION_STICK, _PANEL_STICK = 2.7, 1.8, 2.3


def _in_words(setter: Typesetter, proved: ProvedCard, width: float, anchor: Anchor) -> Strip:
    """A trick card's answer, or the equation as it is written."""
    card, words = proved.card, setter.kit.view(proved).answer_text
    with blame_card(card, "trick"):
        return setter.text(
            words,
            width,
            scale=1.15 if card.trick else 1.4,
            bold=setter.may_be_bold,
            anchor=anchor,
        )


def picture_strip(
    kit: Kit, picture: Picture, width: float, height: float, longest: float
) -> tuple[Strip, float]:
    """The picture at the left of that room, and the width that it takes."""
    picture = wrapped(picture, width, height)
    size = picture_extent(picture)
    length = min(longest, width / size.width, height / size.height)
    box = Box(0, 0, size.width * length, size.height * length)
    return Strip((draw_picture(kit, picture, box, bold=True),), box.height), box.width


def _centred(setter: Typesetter, picture: Picture, width: float) -> Strip:
    strip, used = picture_strip(setter.kit, picture, width, _TALLEST * setter.em, _FIGURE_STICK * setter.em)
    return Strip((strip.at((width - used) / 2),), strip.height)


def _side_by_side(setter: Typesetter, before: Picture, after: Picture, width: float) -> Strip:
    em, sizes = setter.em, [picture_extent(side) for side in (before, after)]
    across, down = sum(size.width for size in sizes), max(size.height for size in sizes)
    tallest = max(_TALLEST * em, min(_EQUATION_STICK * em * down, 1.6 * _TALLEST * em))
    length = min(_FIGURE_STICK * em, 0.88 * width / across, tallest / down)
    box = Box(0, 0, width, down * length)
    stacked = min(width / max(size.width for size in sizes), tallest / down / 2)
    if length < min(SMALL_STICK / 2, stacked):
        # With room for both and an arrow, a very wide figure goes over its result.
        length, box = stacked, box._replace(height=2.5 * down * stacked)
    return Strip(tuple(draw_pair(setter.kit, before, after, box, length, bold=True)), box.height)


def _row_length(setter: Typesetter, row: Picture, ems: float) -> float:
    """A Roman row is one stick high, so its sticks are longer."""
    return ems * setter.em * (1 if picture_extent(row).height > 1.5 else 1.4)


def _equation(setter: Typesetter, proved: ProvedCard, answer: Result, width: float) -> Strip:
    """The start over the result, so that each symbol stands over what it becomes."""
    kit, em, indent, puzzle = setter.kit, setter.em, INDENT * setter.em, proved.card.puzzle
    before, after = (
        wrapped(one, width - indent, 2 * _TALLEST * em) for one in medium_of(puzzle).change(puzzle, answer)
    )
    sizes = picture_extent(before), picture_extent(after)
    content = max(sizes, key=lambda size: size.height)._replace(width=max(size.width for size in sizes))
    length = min(_row_length(setter, before, _EQUATION_STICK), (width - indent) / content.width)
    box = Box(indent, 0, content.width * length, content.height * length)
    items: list[Item] = [draw_picture(kit, before, box, mark="taken", content=content)]
    x, pen = 1.25 * em, Style(stroke=kit.theme.muted, width=0.3)
    # Wrapped rows stand further apart than their own lines do.
    gap = (2 if content.height > TALLEST_LINE else 0.5) * em
    if before.marked or after.marked:
        top, box = box.centre[1], box._replace(y=box.bottom + gap)
        items += [
            shapes.polyline([(x + em, top), (x, top), (x, box.centre[1])], pen),
            shapes.arrow((x, box.centre[1]), (x + 1.1 * em, box.centre[1]), kit.theme.muted, 0.3),
            draw_picture(kit, after, box, content=content),
        ]
    if reads_upside_down(puzzle, answer):
        box = box._replace(y=box.bottom + gap)
        items += [
            icons.placed(icons.half_turn(kit.theme.muted), (x, box.centre[1]), 1.8 * em),
            upside_down(draw_picture(kit, after, box, content=content), box.centre),
        ]
    aside = _in_words(setter, proved, max(width - box.right - 0.6 * em, em), "end")
    if aside.height < 2 * em:
        return Strip((*items, aside.at(box.right + 0.6 * em, box.centre[1] - aside.height / 2)), box.bottom)
    under = _in_words(setter, proved, width - indent, "start")
    return Strip((*items, under.at(indent, box.bottom + 0.3 * em)), box.bottom + 0.3 * em + under.height)


def _question(setter: Typesetter, proved: ProvedCard, explanation: Explanation | None, width: float) -> Strip:
    """The answer in large type. Its figure is left to the explanation, where that has pictures."""
    kit, view, em = setter.kit, setter.kit.view(proved), setter.em
    said = phrase("answers.answer", answer=view.answer_text)
    words = setter.text(
        said, width - INDENT * em, scale=1.5 if view.traits.is_proved else 1.15, bold=setter.may_be_bold
    )
    answer = Strip((words.at(INDENT * em),), words.height)
    if (explanation and explanation.panels) or view.picture.is_empty:
        return answer
    if view.traits.parts:
        figures = gallery(kit, parts_of(kit, view.traits), width, _PANEL_STICK * em, setter.size)
        return stack([answer, *figures], em / 2)
    return stack([answer, _centred(setter, view.picture, width)], em / 2)


def main_answer(setter: Typesetter, proved: ProvedCard, width: float) -> Strip:
    """The start, the result, and the answer in words where it has any."""
    puzzle, answer, medium = proved.card.puzzle, proved.answer, medium_of(proved.card.puzzle)
    traits = traits_of(puzzle)
    if answer is None:
        pictures = _centred(setter, medium.picture(puzzle), width)
    elif traits.is_still:
        return _question(setter, proved, setter.kit.notes[proved.card.id].explanations.get(answer), width)
    elif traits.row:
        return _equation(setter, proved, answer, width)
    elif traits.is_loose:
        pictures = _centred(setter, result_picture(puzzle, answer), width)
    else:
        pictures = _side_by_side(setter, *medium.change(puzzle, answer), width)
    return stack([pictures, _in_words(setter, proved, width, "middle")], 0.4 * setter.em)


def explanation_strips(
    setter: Typesetter, puzzle: Puzzle, explanation: Explanation | None, width: float
) -> list[Strip]:
    """The counted shapes or the cells, a pattern's table, and the reason in words."""
    if explanation is None:
        return []
    kit, em = setter.kit, setter.em
    exhibits = explanation_exhibits(kit, puzzle, explanation)
    # A few pictures may be large; many are made smaller, down to where their numbers still fit.
    longest = _FIGURE_STICK if [one.size.height < 3 for one in exhibits] == [True] else _OTHER_FIGURE_STICK
    across = sum(max(one.size.width, 2) + 0.7 for one in exhibits)
    length = max(_PANEL_STICK * em * 0.8, min(longest * em, width / max(across - 0.7, 1)))
    length = min([length, *(2 * _TALLEST * em / one.size.height for one in exhibits)])
    if len(exhibits) > _MANY_PANELS:
        length = min(length, width / (3 * (max(one.size.width for one in exhibits) + 0.7)))
    rows = gallery(kit, exhibits, width, length, max(SMALLEST_SIZE, setter.size * 0.9))
    return [
        *rows,
        pattern_table(setter, traits_of(puzzle).tallied, explanation.table, width),
        setter.text(explanation.reason, width),
    ]


def with_outlines(picture: Picture, explanation: Explanation | None) -> Picture:
    """With the counted shapes of every size, unless they are too many to tell apart."""
    panels = [panel.picture for panel in explanation.panels] if explanation else []
    outlines = [one for panel in panels if not panel.cells for one in panel.outlines]
    if not 0 < len(outlines) <= _MAX_OUTLINED:
        return picture
    # A heap's result may be drawn elsewhere on the table than its panels.
    here, there = extent(picture.sticks), extent(panels[0].sticks)
    moved = (tuple((x + here.x - there.x, y + here.y - there.y) for x, y in one) for one in outlines)
    return replace(picture, outlines=tuple(moved))


def _with_old_places(kit: Kit, before: Picture, after: Picture, at: Placement) -> list[Item]:
    """A figure in a frame, since it may be in several pieces; a dotted line is where a stick was taken."""
    box = _frame(before, after)
    frame = Box(*at.point(box[:2]), box.width * at.length, box.height * at.length)
    return [
        shapes.rect(frame, Style(stroke=kit.theme.line, width=0.15), 1.2),
        old_places(kit, _taken(before), at),
        draw_at(kit, after, at, bold=True),
    ]


def _frame(before: Picture, after: Picture) -> Box:
    return picture_extent(replace(after, sticks=(*after.sticks, *_taken(before)))).inset(-0.16)


def _taken(before: Picture) -> list[Stick]:
    return [before.sticks[index] for index in sorted(before.marked)]


def old_places(kit: Kit, sticks: Sequence[Stick], at: Placement) -> Item:
    """A dotted line where each was taken."""
    lines = [(at.point(a), at.point(b)) for a, b in map(place_line, sticks)]
    return shapes.lines(lines, Style(None, kit.theme.head, 0.55, (0.01, 0.95)))


def changed_strip(
    kit: Kit, before: Picture, after: Picture, width: float, height: float, longest: float
) -> tuple[Strip, float]:
    """As `picture_strip` of the result, with the places from which sticks were taken."""
    boxes = [picture_extent(after), *([extent(_taken(before))] if before.marked else [])]
    size = bounds(corner for box in boxes for corner in (box[:2], (box.right, box.bottom)))
    length = min(longest, width / size.width, height / size.height)
    box = Box(0, 0, size.width * length, size.height * length)
    at = placement(size, box)
    places = [old_places(kit, _taken(before), at)] if before.marked else []
    return Strip((draw_at(kit, after, at, bold=True), *places), box.height), box.width


def other_figures(
    setter: Typesetter,
    puzzle: Puzzle,
    others: Sequence[Twins],
    explanations: Mapping[Result, Explanation],
    width: float,
) -> list[Strip]:
    """Rows of them, each with its counted shapes outlined, over the number of answers that it stands for."""
    kit, exhibits = setter.kit, []
    for result, size in others:
        after = result_picture(puzzle, result)
        before = Picture(()) if traits_of(puzzle).is_loose else medium_of(puzzle).change(puzzle, result)[0]
        after = with_outlines(after, explanations.get(result))
        caption = f"×{size}" * (size > 1)
        exhibits.append(
            Exhibit(_frame(before, after), partial(_with_old_places, kit, before, after), caption)
        )
    widest = max(one.size.width for one in exhibits)
    length = min(
        _OTHER_FIGURE_STICK * setter.em, _TALLEST * setter.em / max(one.size.height for one in exhibits)
    )
    # One more in a row is worth a little size.
    fits = (width / (count * (widest + 0.7) - 0.69) for count in range(len(exhibits), 0, -1))
    length = min(length, next((one for one in fits if one > 0.85 * length), length))
    return gallery(kit, exhibits, width, length, setter.size)


def other_equation(setter: Typesetter, puzzle: Puzzle, result: Result, width: float) -> Strip:
    """Its sticks, and the equation as it is written."""
    kit, em, picture = setter.kit, setter.em, result_picture(puzzle, result)
    indent, words = INDENT * em, kit.wording.spell(traits_of(puzzle).answer_type.printed(result))
    row, used = picture_strip(
        kit, picture, width - indent, _TALLEST * em, _row_length(setter, picture, _OTHER_EQUATION_STICK)
    )
    if reads_upside_down(puzzle, result):
        icon = icons.placed(icons.half_turn(kit.theme.muted), (1.25 * em - indent, row.height / 2), 1.8 * em)
        row = Strip((icon, upside_down(row.at(0), (used / 2, row.height / 2))), row.height)
    row, left = Strip((row.at(indent),), row.height), indent + used + 0.6 * em
    aside = setter.text(words, max(width - left, em), scale=1.25, bold=setter.may_be_bold, anchor="end")
    if aside.height < 2 * em:
        return beside(row, aside, left, centred=True)
    under = setter.text(words, width - indent, scale=1.25, bold=setter.may_be_bold)
    return stack([row, Strip((under.at(indent),), under.height)], 0.2 * em)
