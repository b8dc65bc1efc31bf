"""The pages of a key: a legend, and under it the entries in columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.drawing.scene import Group, Item, Style, Use
from cardforge.drawing.sticks import State, saves_ink, stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, paragraph
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, column_width, kept_together, paginate
from cardforge.kit.layout.page import MIN_LARGE_PRINT, body_box, too_small
from cardforge.kit.layout.typography import Setter
from cardforge.model.deck import ProvedCard

_STATES: tuple[State, ...] = ("plain", "taken", "laid")
_GUTTER, _BETWEEN = 8.0, 5.5
_SIZE = 9.0  # points
# In ems.
_COLUMN, _NARROWEST_COLUMN, _SHORTEST_COLUMN = 25, 16, 20


def legend(kit: Kit, width: float, size: float = SMALLEST_SIZE, states: Sequence[State] = _STATES) -> Strip:
    """A row that explains the looks of a stick."""
    items: list[Item] = []
    em = Setter(kit, size).em
    x, top, height = 0.0, 0.0, 1.7 * em
    for state in states:
        label = paragraph(
            kit.wording.say(f"answers.legend.{state}"), kit.theme.regular, size, width - 4.2 * em
        )
        if x and x + 4.2 * em + label.width > width:
            x, top = 0, top + height
        stick = stick_symbol(kit.theme, kit.options.sticks, state, bold=True)
        items.append(Use(stick, x + 1.8 * em, top + height / 2, 0, 0.42 * em))
        items += label.within(Box(x + 4.2 * em, top, label.width, height), kit.theme.muted, "start")
        x += label.width + 6.6 * em
    return Strip(tuple(items), top + height)


def within_a_page(proved: ProvedCard, strip: Strip, height: float) -> Strip:
    """The card's strip, or an error at its line where no page could hold that."""
    if strip.height > height:
        raise CardforgeError(
            Problem(phrase("problem.entry_too_tall"), proved.card.where, card=proved.card.id)
        )
    return strip


def in_columns(
    strips: Iterable[Strip], first: Box, across: int, gutter: float, gap: float, divider: Style
) -> Iterator[list[Item]]:
    """Each page's items. A page has `across` columns, of which `first` is the leftmost."""
    columns = paginate(strips, first, gap, divider)
    while page := list(islice(columns, across)):
        yield [Group(tuple(column), index * (first.width + gutter)) for index, column in enumerate(page)]


def key_pages(
    kit: Kit,
    cards: Iterable[ProvedCard],
    entry: Callable[[Setter, ProvedCard, float], list[Strip]],
    remarks: Sequence[Phrase] = (),
) -> Iterator[list[Item]]:
    """Each page's items: the legend, and under it the cards' entries in columns."""
    size = SMALLEST_SIZE if saves_ink(kit.theme) else _SIZE
    body, setter = body_box(kit), Setter(kit, MIN_LARGE_PRINT if kit.options.large_print else size)
    if body.width < _NARROWEST_COLUMN * setter.em or body.height < _SHORTEST_COLUMN * setter.em:
        raise too_small(kit, phrase("room.for.key"))
    key = legend(kit, body.width, setter.size)
    across = max(1, int((body.width + _GUTTER) / (_COLUMN * setter.em + _GUTTER)))
    width, used = column_width(body.width, across, _GUTTER), key.height + 2
    height = body.height - used

    def entries() -> Iterator[Strip]:
        latest: list[Strip] = []
        for proved in cards:
            yield from latest
            parts = [within_a_page(proved, part, height) for part in entry(setter, proved, width)]
            latest = kept_together(parts, 0.45 * setter.em, height)
        yield from latest[:-1]
        yield from kept_together([*latest[-1:], setter.bullets(remarks, width)], _BETWEEN, height)

    divider = Style(stroke=kit.theme.line, width=0.2)
    pages = in_columns(
        entries(), Box(body.x, body.y + used, width, height), across, _GUTTER, _BETWEEN, divider
    )
    return ([key.at(body.x, body.y - 1.5), *page] for page in pages)
