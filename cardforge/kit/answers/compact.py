"""A judge's key on as little paper as stays readable: about twenty cards to a page."""

from contextlib import suppress
from dataclasses import replace

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.answers.key import in_columns, legend, states_in, within_a_page
from cardforge.kit.answers.pictures import changed_strip, picture_strip, with_outlines
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, beside, column_width, stack
from cardforge.kit.layout.page import MIN_LARGE_PRINT, blame_card
from cardforge.kit.layout.picture_art import TALLEST_LINE, picture_extent, wrapped
from cardforge.kit.layout.puzzle_art import number_badge, upside_down
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Picture
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.views.card import reads_upside_down
from cardforge.views.solutions import compact_remark, judges_hint

_GUTTER, _BETWEEN = 5.0, 2.6
# What type and pictures are multiplied by, the largest first.
_ENLARGEMENTS = ((1.375, 1.3), (1.25, 1.2), (1.125, 1.3), (1, 1.3), (1, 1.15))
_SMALLEST_ZOOM = 0.65  # of the pictures, where that saves a page
# In ems.
_COLUMN, _INDENT, _MIN_BESIDE, _FIGURE_HEIGHT, _ASKED_HEIGHT = 19.5, 2.7, 10.0, 7.6, 5.6


def _words(setter: Typesetter, proved: ProvedCard, width: float) -> Strip:
    kit, card, view = setter.kit, proved.card, setter.kit.view(proved)
    notes = kit.notes[card.id]
    hint, answer = judges_hint(proved, notes, kit.wording), view.answer_text
    if view.traits.is_still:
        answer = kit.wording.say("answers.answer", answer=answer)
    lines = [
        setter.text(answer, width, scale=1.3 if view.traits.is_proved else 1, bold=True),
        setter.text(compact_remark(proved, notes, kit.wording), width),
    ]
    return stack(
        [*lines, *([setter.run_in(phrase("answers.hint"), hint, width, kit.theme.muted)] if hint else [])]
    )


def _figure_asked_about(kit: Kit, proved: ProvedCard) -> Picture:
    """With the lines and the marks of angles that its reason speaks of. A row or a heap needs no picture."""
    view, explanation = kit.view(proved), kit.notes[proved.card.id].explanations.get(proved.answer or "")
    if view.traits.text or view.traits.row or (view.traits.parts and not view.traits.is_series):
        return Picture(())
    if view.traits.parts or not explanation or len(explanation.panels) != 1:
        return view.picture
    return replace(explanation.panels[0].picture, labels=(), marked=frozenset())


def _with_picture(setter: Typesetter, proved: ProvedCard, width: float, zoom: float) -> Strip:
    """Its answer with the changed sticks marked, what else is right, and a hint."""
    kit, em, puzzle, answer = setter.kit, setter.em, proved.card.puzzle, proved.answer
    traits = traits_of(puzzle)
    if answer is None or traits.is_still:
        picture = _figure_asked_about(kit, proved)
        if picture.is_empty:
            return _words(setter, proved, width)
        figure, used = picture_strip(kit, picture, width, _ASKED_HEIGHT * zoom * em, 1.8 * zoom * em)
    else:
        before, after = medium_of(puzzle).change(puzzle, answer)
        before = before if traits.has_moves else Picture(())
        after = with_outlines(after, kit.notes[proved.card.id].explanations.get(answer))
        if traits.row:
            before, after = (wrapped(one, width, 2 * _FIGURE_HEIGHT * em) for one in (before, after))
            lines = max(1, picture_extent(after).height / TALLEST_LINE)
            row, used = changed_strip(kit, before, after, width, 3.7 * zoom * em * lines, 2.2 * zoom * em)
            if reads_upside_down(puzzle, answer):
                row = Strip((upside_down(row.at(0), (used / 2, row.height / 2)),), row.height)
            return stack([row, _words(setter, proved, width)], 0.2 * em)
        figure, used = changed_strip(kit, before, after, width, _FIGURE_HEIGHT * zoom * em, 2.6 * zoom * em)
    under = stack([figure, _words(setter, proved, width)], 0.2 * em)
    if width - used < _MIN_BESIDE * em:
        return under
    aside = beside(figure, _words(setter, proved, width - used - 0.6 * em), used + 0.6 * em)
    return min(aside, under, key=lambda strip: strip.height)


def _compact_entry(setter: Typesetter, proved: ProvedCard, width: float, zoom: float = 1) -> Strip:
    """A teacher who leads has the words to read aloud too."""
    kit, em = setter.kit, setter.em
    indent = max(_INDENT, 1.1 + 0.6 * len(str(proved.card.number))) * em
    badge = number_badge(kit, proved.card.number, (indent / 2 - 0.25 * em, 1.1 * em), 1.1 * em)
    parts = [_with_picture(setter, proved, width - indent, zoom)]
    if kit.deck.rules.led:
        parts.insert(0, setter.run_in(phrase("lesson.key.say"), kit.view(proved).brief, width - indent))
    return beside(Strip(tuple(badge), 2.2 * em), stack(parts, 0.3 * em), indent)


def _pages(kit: Kit, box: Box, scale: float, zoom: float) -> list[list[Item]]:
    setter = Typesetter(kit, (MIN_LARGE_PRINT if kit.options.large_print else SMALLEST_SIZE) * scale)
    key = legend(
        kit, box.width, setter.size, ["gone" if one == "taken" else one for one in states_in(kit.cards)]
    )
    if any(kit.view(proved).has_drawn_answer for proved in kit.cards):
        key = stack([key, setter.text(phrase("answers.any_figure"), box.width, colour=kit.theme.muted)])
    across = max(1, int((box.width + _GUTTER) / (_COLUMN * setter.em / scale**0.5 + _GUTTER)))
    top = key.height + _BETWEEN
    column = Box(box.x, box.y + top, column_width(box.width, across, _GUTTER), box.height - top)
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
    if len(least) > 1 and len(smaller := _pages(kit, box, 1, _SMALLEST_ZOOM)) < len(least):
        return smaller
    for enlargement in _ENLARGEMENTS:
        with suppress(CardforgeError):
            if len(pages := _pages(kit, box, *enlargement)) == len(least):
                return pages
    return least
