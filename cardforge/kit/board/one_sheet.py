"""A board that is drawn smaller to fit one sheet, with its tokens on a strip at the side."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.drawing import icons, shapes
from cardforge.drawing.icons import token
from cardforge.drawing.scene import Group, Item, Sheet, Style, Use
from cardforge.drawing.sticks import stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, centred_on, fit
from cardforge.drawing.theme import WHITE
from cardforge.export.tiles import Surface
from cardforge.game.board import Board
from cardforge.kit.board.layout import END, PLAIN, BoardLayout, Road, footprints_of, has_room, spread
from cardforge.kit.board.sheet import bell_space, finish_space, road, ropes, start_space
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame, logo_and_room, too_small
from cardforge.model.paper import Page

# In the millimetres of a full-size board.
_PITCH, _GAP = 48.0, 2.2
_SIDE, _ABOVE, _BELOW = 33.0, 62.0, 35.0
# Below the least scale, a bell's caption no longer fits its plate in legible type.
_MIN_SCALE, _MAX_SCALE = 0.66, 1.15
_STRIP, _TOKEN = 20.0, 16.5


class _Track(NamedTuple):
    """A road on a board of that size. Its spaces lie from `start` to `end` along it."""

    road: Road
    start: float
    end: float
    width: float
    height: float
    scale: float


def _track(board: Board, page: Page) -> _Track | None:
    """That with the fewest rows, and so the largest spaces; None where the board is too long."""
    paper_width, paper_height = Surface(page, sideways=True).size
    footprints = footprints_of(board)
    for rows in count(2):
        scale = min(_MAX_SCALE, paper_height / (_ABOVE + (rows - 1) * _PITCH + _BELOW))
        if scale < _MIN_SCALE:
            break
        width, height = (paper_width - _STRIP - 1.5) / scale, paper_height / scale
        pitch = min(1.4 * _PITCH, (height - _ABOVE - _BELOW) / (rows - 1))
        top, inset = (height + _ABOVE - _BELOW - (rows - 1) * pitch) / 2, _SIDE + pitch / 2
        way, overhang = Road(inset, width - inset, top, rows, pitch), inset - 15 - END.width / 2
        if has_room(way, footprints, -overhang, way.length + overhang, _GAP):
            return _Track(way, -overhang, way.length + overhang, width, height, scale)
    return None


def fits_one_sheet(board: Board, page: Page) -> bool:
    return _track(board, page) is not None


def _layout(board: Board, track: _Track) -> BoardLayout:
    footprints = footprints_of(board)
    spots = tuple(spread(track.road, footprints, track.start, track.end, _GAP, ()) or ())
    centres = tuple(map(track.road.point, spots))
    return BoardLayout(track.width, track.height, track.road, spots, centres, footprints)


def _spaces(kit: Kit, layout: BoardLayout, scale: float) -> list[Item]:
    """Plain spaces are white with their number inside, which saves ink and the room for a label."""
    board, theme = kit.deck.board, kit.theme
    ring = shapes.circle((0, 0), PLAIN.radius - 0.6, Style(WHITE, theme.accent, 1.2 if theme.solid else 0.5))
    groups: list[Item] = []
    for space, (x, y) in enumerate(layout.centres):
        if space in (0, board.finish):
            items = (finish_space if space else start_space)(kit, scale)
        elif bell := board.bell_at(space):
            items = bell_space(kit, bell, scale)
        else:
            items = (ring, centred_on((0, 0), str(space), theme.bold, 19, theme.brand))
        groups.append(Group(items, x, y))
    return groups


def _header(kit: Kit, box: Box, label: str) -> list[Item]:
    theme, stick = kit.theme, stick_symbol(kit.theme, kit.options.sticks)
    size, middle = box.height / 10, box.centre[1]
    items: list[Item] = [
        Use(stick, box.x + size * x, middle + size * drop, angle, size * 0.95)
        for x, drop, angle in ((1.9, 0.3, -110), (3.4, 0, -90), (4.9, 0.3, -70))
    ]
    logo, room = logo_and_room(kit, Box(box.x + 8 * size, box.y, box.width - 8 * size, box.height), 26, 3)
    items += logo
    with blame(kit.deck.locate("title")):
        title = fit(
            kit.deck.title, theme.heading, 2.2 * box.height, 0.58 * room.width, box.height, leading=1.05
        )
        aside = "\n".join(filter(None, [label, theme.school or kit.wording.say("board.tagline")]))
        note = fit(aside, theme.regular, 11, room.width - title.width - 6, box.height, leading=1.15)
    return [*items, *title.within(room, theme.brand, "start"), *note.within(room, theme.muted, "end")]


def _token_strip(kit: Kit, box: Box, tokens: int) -> list[Item]:
    """One long cut takes the strip off, and one more frees each token."""
    theme = kit.theme
    ends = [box.y + (index + 1) * box.width for index in range(tokens)]
    cuts = [((box.x, box.y), (box.x, box.bottom)), *(((box.x, y), (box.right, y)) for y in ends)]
    discs = [
        icons.placed(token(theme, index), (box.centre[0], y - box.width / 2), _TOKEN)
        for index, y in enumerate(ends)
    ]
    room = Box(0, 0, box.bottom - ends[-1] - 4, box.width - 2)
    items: list[Item] = [
        shapes.lines(cuts, Style(stroke=theme.ink, width=0.2, dash=(1.5, 1), rounded=False)),
        *discs,
    ]
    # Where the tokens leave no room for the words, the dashes say enough.
    with suppress(Fault):
        advice = kit.wording.say("lesson.board.tokens")
        words = fit(advice, theme.regular, SMALLEST_SIZE + 1, room.width, room.height)
        items.append(Group(words.within(room, theme.muted, "start"), box.right - 1, ends[-1] + 3, angle=90))
    return items


def token_sheet(kit: Kit, tokens: int) -> Sheet:
    """The strip alone, for a board that takes several sheets."""
    surface = Surface(kit.options.page, sideways=True)
    return surface.sheet(_token_strip(kit, Box(0.2, 0.2, _STRIP - 0.2, surface.size[1] - 0.4), tokens))


def one_sheet_board(kit: Kit, tokens: int, label: str) -> Sheet:
    """`label` says whose board it is. Cutting the tokens off takes `tokens + 1` cuts."""
    surface, fitted = Surface(kit.options.page, sideways=True), _track(kit.deck.board, kit.options.page)
    if fitted is None:
        raise too_small(kit, phrase("problem.noun.class_kit"))
    (width, height), layout, scale = surface.size, _layout(kit.deck.board, fitted), fitted.scale
    track = (ropes(kit, layout), road(kit.theme, layout), *_spaces(kit, layout, scale))
    header = Box(16 * scale, 12.5 * scale, (layout.width - 32) * scale, 21 * scale)
    strip = Box(width - _STRIP, 0.2, _STRIP - 0.2, height - 0.4)
    return surface.sheet(
        [Group(track, scale=scale), *_header(kit, header, label), *_token_strip(kit, strip, tokens)]
    )
