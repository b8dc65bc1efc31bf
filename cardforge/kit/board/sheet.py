"""The board: whole, and in tiles for home paper."""

from itertools import pairwise

from cardforge.base.geometry import turned
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.colour import WHITE, mix
from cardforge.drawing.scene import Command, Document, Group, Item, Path, Sheet, Style, Text, Use
from cardforge.drawing.text import cap_height
from cardforge.drawing.theme import Theme
from cardforge.drawing.track import ROAD_WIDTH, Footprint, clearance
from cardforge.kit.board import border
from cardforge.kit.board import spaces as board_spaces
from cardforge.kit.board.layout import PLAIN, BoardLayout, board_layout
from cardforge.kit.board.tiles import tiled
from cardforge.kit.kit import Kit

_CHEVRON = ((-0.9, -2.6), (0.9, 0), (-0.9, 2.6))
_CHEVRON_PITCH = 9.0
_DOT = Footprint(0, 0, 0)


def _chevrons(layout: BoardLayout, style: Style) -> Path:
    """Arrowheads on the road, in every gap between two spaces."""
    commands: list[Command] = []
    for before, after in pairwise(range(len(layout.spots))):
        along = (layout.spots[before] + layout.spots[after]) / 2
        for _ in range(2):
            behind, ahead = (
                clearance(_DOT, layout.road.point(along), layout.footprints[space], layout.centres[space])
                for space in (before, after)
            )
            along += (ahead - behind) / 2
        number = max(1, int((behind + ahead) / _CHEVRON_PITCH))
        for index in range(number):
            spot = along + (index - (number - 1) / 2) * _CHEVRON_PITCH
            (x, y), heading = layout.road.point(spot), layout.road.heading(spot)
            corners = [turned(corner, heading) for corner in _CHEVRON]
            commands += shapes.polyline([(x + across, y + down) for across, down in corners], style).commands
    return Path(tuple(commands), style)


def road(theme: Theme, layout: BoardLayout) -> Group:
    line = layout.road.commands(layout.spots[0], layout.spots[-1])
    surface, kerb = (mix(theme.laid, WHITE, 0.86), 0.8) if theme.solid else (WHITE, 0.3)
    items = (
        Path(line, Style(stroke=theme.brand if theme.solid else theme.line, width=ROAD_WIDTH)),
        Path(line, Style(stroke=surface, width=ROAD_WIDTH - 2 * kerb)),
        _chevrons(layout, Style(stroke=theme.brand, width=0.9 if theme.solid else 0.4)),
    )
    return Group(items, role="road")


def _spaces(kit: Kit, layout: BoardLayout) -> list[Item]:
    board, say = kit.deck.board, kit.wording.say
    bells = {bell.space: bell for bell in board.bells}
    plain: tuple[Item, ...] = (Use(board_spaces.plain_space(kit.theme)),)
    groups: list[Item] = []
    for space, (x, y) in enumerate(layout.centres):
        if space == 0:
            kind, items, label = "start", board_spaces.start_space(kit), say("board.start")
        elif space == board.finish:
            kind, items, label = "finish", board_spaces.finish_space(kit), say("board.finish")
        elif bell := bells.get(space):
            kind, items = "bell", board_spaces.bell_space(kit, bell)
            label = say("board.label.bell", space=space, caption=board_spaces.bell_caption(bell))
        else:
            kind, items, label = "plain", plain, say("board.label.plain", space=space)
        groups.append(Group(items, x, y, role=f"space {kind}", label=label))
    return groups


def _numbers(kit: Kit, layout: BoardLayout) -> Group:
    theme, size = kit.theme, 14 if kit.options.large_print else 10
    font, height = theme.bold if theme.solid else theme.regular, cap_height(size)
    numbers = []
    for space in (space for space, footprint in enumerate(layout.footprints) if footprint is PLAIN):
        x, y = layout.beside(space, Footprint(font.width(str(space), size), height, 0))
        numbers.append(Text(x, y + height / 2, str(space), font, size, theme.muted, "middle"))
    return Group(tuple(numbers), role="numbers")


def board_sheet(kit: Kit) -> Sheet:
    """The whole board at its true size."""
    layout = board_layout(kit.deck.board)
    items = (
        border.ropes(kit, layout),
        border.header(kit, layout),
        road(kit.theme, layout),
        *_spaces(kit, layout),
        _numbers(kit, layout),
    )
    return Sheet(layout.width, layout.height, items)


def board(kit: Kit) -> Document:
    name = kit.wording.say("board.title")
    sheets = tiled(kit, board_sheet(kit), name)
    advice = phrase("board.how_to_print.joined" if len(sheets) > 1 else "board.how_to_print.whole")
    return Document(f"{kit.deck.title}: {name}", sheets, advice)
