"""A judge's key on as little paper as stays readable: about twenty cards to a page."""

from contextlib import suppress

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.answers.key import in_columns, legend, within_a_page
from cardforge.kit.answers.pictures import picture_strip, with_outlines
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, beside, column_width, stack
from cardforge.kit.layout.page import MIN_LARGE_PRINT, blame_card
from cardforge.kit.layout.picture_art import TALLEST_LINE, picture_extent, wrapped
from cardforge.kit.layout.puzzle_art import number_badge, upside_down
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.registry import traits_of
from cardforge.views.card import reads_upside_down, result_picture
from cardforge.views.solutions import compact_remark

_GUTTER, _BETWEEN = 5.0, 2.6
# What type and pictures are multiplied by, the largest first.
_ENLARGEMENTS = ((1.375, 1.3), (1.25, 1.2), (1.125, 1.3), (1, 1.3), (1, 1.15))
# In ems.
_COLUMN, _INDENT, _MIN_BESIDE, _FIGURE_HEIGHT = 19.5, 2.7, 9.0, 7.6


def _words(setter: Typesetter, proved: ProvedCard, width: float) -> Strip:
    kit, card, view = setter.kit, proved.card, setter.kit.view(proved)
    notes = kit.notes[card.id]
    hint, answer = next(iter(view.hints(notes.hints[:1])), ""), view.answer_text
    if view.traits.is_still:
        answer = kit.wording.say("answers.answer", answer=answer)
    lines = [
        setter.text(answer, width, scale=1.3 if view.traits.is_proved else 1, bold=True),
        setter.text(compact_remark(proved, notes, kit.wording), width),
    ]
    return stack(
        [*lines, *([setter.run_in(phrase("answers.hint"), hint, width, kit.theme.muted)] if hint else [])]
    )


def _compact_entry(setter: Typesetter, proved: ProvedCard, width: float, zoom: float = 1) -> Strip:
    """The card's number, its answer with the laid sticks marked, what else is right, and the first hint."""
    kit, em, puzzle, answer = setter.kit, setter.em, proved.card.puzzle, proved.answer
    indent = max(_INDENT, 1.1 + 0.6 * len(str(proved.card.number))) * em
    room = width - indent
    badge = Strip(
        tuple(number_badge(kit, proved.card.number, (indent / 2 - 0.25 * em, 1.1 * em), 1.1 * em)), 2.2 * em
    )
    traits = traits_of(puzzle)
    if answer is None or traits.is_still:
        return beside(badge, _words(setter, proved, room), indent)
    picture = with_outlines(
        result_picture(puzzle, answer), kit.notes[proved.card.id].explanations.get(answer)
    )
    if traits.row:
        picture = wrapped(picture, room, 2 * _FIGURE_HEIGHT * em)
        lines = max(1, picture_extent(picture).height / TALLEST_LINE)
        row, used = picture_strip(kit, picture, room, 3.7 * zoom * em * lines, 2.2 * zoom * em)
        if reads_upside_down(puzzle, answer):
            row = Strip((upside_down(row.at(0), (used / 2, row.height / 2)),), row.height)
        return beside(badge, stack([row, _words(setter, proved, room)], 0.2 * em), indent)
    figure, used = picture_strip(kit, picture, room, _FIGURE_HEIGHT * zoom * em, 2.6 * zoom * em)
    if room - used >= _MIN_BESIDE * em:
        words = _words(setter, proved, room - used - 0.6 * em)
        if words.height <= figure.height + 2 * em:
            return beside(badge, beside(figure, words, used + 0.6 * em), indent)
    return stack([beside(badge, figure, indent), _words(setter, proved, width)], 0.2 * em)


def _pages(kit: Kit, box: Box, scale: float, zoom: float) -> list[list[Item]]:
    setter = Typesetter(kit, (MIN_LARGE_PRINT if kit.options.large_print else SMALLEST_SIZE) * scale)
    key = legend(kit, box.width, setter.size, ("plain", "laid"))
    if any(kit.view(proved).has_drawn_answer for proved in kit.cards):
        key = stack([key, setter.text(phrase("answers.any_figure"), box.width, colour=kit.theme.muted)])
    across = max(1, int((box.width + _GUTTER) / (_COLUMN * setter.em / scale**0.5 + _GUTTER)))
    column = Box(
        box.x, box.y + key.height + 1, column_width(box.width, across, _GUTTER), box.height - key.height - 1
    )
    entries = []
    for proved in kit.cards:
        with blame_card(proved.card):
            entries.append(
                within_a_page(proved, _compact_entry(setter, proved, column.width, zoom), column.height)
            )
    pages = in_columns(entries, column, across, _GUTTER, _BETWEEN, Style(stroke=kit.theme.line, width=0.2))
    return [[key.at(box.x, box.y), *page] for page in pages]


def compact_key(kit: Kit, box: Box) -> list[list[Item]]:
    """Each page's items within the box, as large as costs no more paper. The kit needs `notes`."""
    least = _pages(kit, box, 1, 1)
    for enlargement in _ENLARGEMENTS:
        with suppress(CardforgeError):
            if len(pages := _pages(kit, box, *enlargement)) == len(least):
                return pages
    return least
