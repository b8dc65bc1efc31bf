"""The printed kit's own board and tokens, as pictures for the screen."""

from dataclasses import replace

from cardforge.base.geometry import bounds
from cardforge.base.wording import Wording
from cardforge.drawing.colour import WHITE, mix
from cardforge.drawing.icons import ICON_SIZE
from cardforge.drawing.scene import Group, Sheet, Text, Use
from cardforge.drawing.text import cap_height
from cardforge.drawing.tokens import TOKEN_SYMBOLS, token
from cardforge.export.svg import svg_text
from cardforge.formats.theme_parser import load_theme
from cardforge.game.board import Board
from cardforge.kit.board.layout import board_layout
from cardforge.kit.board.sheet import board_sheet
from cardforge.kit.kit import Kit
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Deck

# Round the centres of the spaces, for their own size and the tokens on them.
_MARGIN = (31.0, 29.0)
# The screen has its own title and prompts, and larger numbers.
_LEFT_OUT = ("ropes", "header", "numbers")
_NUMBER_SIZE = 31
# A token on a bell stands this much higher, and leaves the caption in view.
_ONTO_GONG = 7


def board_picture(board: Board, wording: Wording) -> dict[str, object]:
    """The track alone, and where on it a token stands for each space."""
    theme, centres = load_theme("colour"), board_layout(board).centres
    # Paler spaces let the tokens stand out from the back of the room.
    theme = replace(theme, accent=mix(theme.accent, WHITE, 0.5))
    sheet = board_sheet(Kit(Deck("", (), board=board), (), BuildOptions(), theme, wording))
    track = [item for item in sheet.items if not (isinstance(item, Group) and item.role in _LEFT_OUT)]
    for space, (x, y) in enumerate(centres[1:-1], 1):
        if not board.bell_at(space):
            size = _NUMBER_SIZE if space < 100 else _NUMBER_SIZE * 0.8
            track.append(Text(x, y + cap_height(size) / 2, str(space), theme.bold, size, theme.ink, "middle"))
    box = bounds(centres).inset(-_MARGIN[0], -_MARGIN[1])
    return {
        "picture": svg_text(Sheet(box.width, box.height, (Group(tuple(track), -box.x, -box.y),))),
        "size": [box.width, box.height],
        "centres": [
            [round(x - box.x, 1), round(y - box.y - (_ONTO_GONG if board.bell_at(space) else 0), 1)]
            for space, (x, y) in enumerate(centres)
        ],
    }


def token_pictures(wording: Wording) -> list[dict[str, str]]:
    """Each with the name of a team that chose none."""
    theme, radius = load_theme("colour"), ICON_SIZE / 2
    return [
        {
            "name": wording.say(f"play.team.{symbol}"),
            "picture": svg_text(Sheet(ICON_SIZE, ICON_SIZE, (Use(token(theme, index), radius, radius),))),
        }
        for index, symbol in enumerate(TOKEN_SYMBOLS)
    ]
