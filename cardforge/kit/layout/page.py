"""The heading and footer that the kit's pages share, and the errors for what doesn't fit on them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path

from cardforge.base.bundled import is_bundled
from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Fault, Location, Problem
from cardforge.drawing import shapes
from cardforge.drawing.fonts import Font
from cardforge.drawing.raster import png_size
from cardforge.drawing.scene import Image, Item, Sheet, Style, Use
from cardforge.drawing.sticks import stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, Block, fit, paragraph
from cardforge.kit.kit import Kit
from cardforge.model.deck import NOWHERE, Card
from cardforge.model.paper import Page

_HEADING_HEIGHT = 17.0
MIN_LARGE_PRINT = 12.0  # points
_TALLEST_FOOTER = 15.0
_MAX_COUNTED = 100  # pages
# Printers' margins are narrower than is pleasant to read.
_READING_MARGIN = 11.0


@contextmanager
def blame(where: Location, card: str | None = None) -> Iterator[None]:
    """Turns a `Fault` into a problem at the place where the user wrote the text."""
    try:
        yield
    except Fault as error:
        raise CardforgeError(error.problem(where if where.file else None, card)) from None


@contextmanager
def blame_card(card: Card, key: str = "", *, is_authors: bool = True) -> Iterator[None]:
    """As `blame`, at that key of the card. Words that are not its author's can only be given more room."""
    try:
        yield
    except Fault as error:
        with blame(card.locate(key), card.id):
            if is_authors:
                raise
            raise Fault(error.cause, phrase("room.larger_cards")) from None


@contextmanager
def blame_paper() -> Iterator[None]:
    """Turns a `Fault` in the kit's own wording, which no user can shorten, into a problem."""
    with blame(NOWHERE):
        try:
            yield
        except Fault as fault:
            if fault.cause.key != "problem.text_overflows":
                raise
            raise Fault(fault.cause, phrase("room.larger_paper")) from None


def too_small(kit: Kit, what: Phrase) -> CardforgeError:
    """The error for paper that has no room for `what`."""
    area = kit.options.page.area
    code = "problem.lesson.no_room" if kit.lesson else "problem.paper_too_small"
    cause = phrase(code, width=round(area.width), height=round(area.height), what=what)
    where = kit.deck.where if kit.lesson and not is_bundled(Path(kit.deck.where.file)) else None
    return CardforgeError(Problem(cause, where))


def type_scale(kit: Kit) -> float:
    """What type sizes are multiplied by."""
    return 1.4 if kit.options.large_print else 1.0


def logo_in(logo: bytes, box: Box) -> Image:
    """As large as fits, against the right of the box."""
    across, down = png_size(logo)
    ratio = across / down
    width = min(box.width, box.height * ratio)
    height = width / ratio
    return Image(Box(box.right - width, box.y + (box.height - height) / 2, width, height), logo)


def logo_and_room(kit: Kit, room: Box, width: float, gap: float, inset: float = 0) -> tuple[list[Item], Box]:
    """The logo, if there is one, at the right of the room and at most that wide; and the room left."""
    if not kit.theme.logo:
        return [], room
    logo = logo_in(kit.theme.logo, Box(room.right - width, room.y, width, room.height).inset(0, inset))
    return [logo], room._replace(width=logo.box.x - gap - room.x)


def _frame_box(page: Page) -> Box:
    area, margin = page.area, min(_READING_MARGIN, min(page.width, page.height) / 19)
    left, top = max(area.x + 1, margin), max(area.y + 0.3, margin)
    bottom = min(area.bottom - 0.3, page.height - margin * 0.75)
    return Box(left, top, page.width - 2 * left, bottom - top)


def credits(kit: Kit) -> list[str]:
    """The deck's author and its terms, where it names them."""
    deck = kit.deck
    return [
        *([kit.wording.say("puzzle.author", author=deck.author)] if deck.author else []),
        *filter(None, [deck.terms]),
    ]


def elided(text: str, font: Font, size: float, width: float, lines: int) -> Block:
    """The text in at most that many lines, cut short with … where it needs more."""
    block = paragraph(" ".join(text.split()), font, size, width, 1.1)
    if len(block.lines) <= lines:
        return block
    last, dots = block.lines[lines - 1], "..." if font.lacks("…") else "…"
    while last and font.width(last + dots, size) > width:
        last = last[:-1]
    return block._replace(lines=(*block.lines[: lines - 1], last.rstrip(" ·") + dots))


def _footer_text(kit: Kit, page: Page) -> Block:
    words = " · ".join(filter(None, [kit.deck.title, kit.theme.school, *credits(kit)]))
    with blame(kit.deck.locate("title")):
        return fit(words, kit.theme.regular, SMALLEST_SIZE, _frame_box(page).width - 32, _TALLEST_FOOTER)


def body_box(kit: Kit, page: Page | None = None) -> Box:
    """The room between heading and footer. `page` is the kit's own unless given, as for a turned one."""
    page = page or kit.options.page
    frame = _frame_box(page)
    footer = max(_footer_text(kit, page).height, 3.6) + 3
    return Box(frame.x, frame.y + _HEADING_HEIGHT, frame.width, frame.height - _HEADING_HEIGHT - footer)


def _heading(kit: Kit, frame: Box, heading: str, note: str) -> list[Item]:
    theme = kit.theme
    items: list[Item] = [
        Use(stick_symbol(theme, kit.options.sticks), frame.x + x, frame.y + 5.6, angle, 1.3)
        for x, angle in ((3.0, -104), (6.4, -68))
    ]
    logo, room = logo_and_room(kit, Box(frame.x + 12, frame.y, frame.right - frame.x - 12, 11.5), 30, 4)
    items += logo
    title = fit(
        heading,
        theme.heading,
        21 if theme.solid else 17,
        room.width * (0.56 if note else 1),
        room.height,
        leading=1.1,
    )
    aside = fit(note, theme.regular, 9, room.width - title.width - 6, room.height)
    rule = Style(stroke=theme.accent, width=0.7 if theme.solid else 0.3, rounded=False)
    return [
        *items,
        *title.within(room, theme.brand, "start"),
        *aside.within(room, theme.muted, "end"),
        shapes.line((frame.x, frame.y + 13), (frame.right, frame.y + 13), rule),
    ]


def framed(
    kit: Kit,
    heading: str,
    body: Sequence[Item],
    *,
    note: str = "",
    number: int = 1,
    of: int | None = 1,
    page: Page | None = None,
) -> Sheet:
    """A page with the body's items, which lie in `body_box`. `note` stands small beside the heading."""
    page = page or kit.options.page
    frame, theme = _frame_box(page), kit.theme
    footer = _footer_text(kit, page)
    items = [*_heading(kit, frame, heading, note), *body]
    items += footer.at(frame.x, frame.bottom - footer.height, theme.muted)
    if of != 1:
        words = phrase("common.page", page=number, pages=of) if of else phrase("answers.page", page=number)
        count = paragraph(kit.wording.say(words), theme.regular, SMALLEST_SIZE, 60)
        items += count.at(frame.right, frame.bottom - count.height, theme.muted, "end")
    return Sheet(page.width, page.height, tuple(items))


def framed_pages(kit: Kit, heading: str, bodies: Iterable[Sequence[Item]], note: str = "") -> Iterable[Sheet]:
    """Numbered pages under one heading. Very many are drawn as they are read, and give no total."""
    rest = iter(bodies)
    first = list(islice(rest, _MAX_COUNTED + 1))
    total = len(first) if len(first) <= _MAX_COUNTED else None
    sheets = (
        framed(kit, heading, body, note=note, number=n, of=total)
        for n, body in enumerate(chain(first, rest), 1)
    )
    return sheets if total is None else list(sheets)
