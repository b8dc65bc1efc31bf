"""The printed kit's own board and tokens, as pictures for the screen."""

from cardforge.content.deck import Deck
from cardforge.content.options import PrintOptions
from cardforge.content.theme import load_theme
from cardforge.content.wording import Wording
from cardforge.drawing.icons import ICON_SIZE
from cardforge.drawing.scene import Group, Sheet, Use
from cardforge.drawing.tokens import TOKEN_SYMBOLS, token
from cardforge.export.svg import svg_text
from cardforge.game.board import Board
from cardforge.geometry import bounds
from cardforge.pieces.board import board_sheet
from cardforge.pieces.board_layout import board_layout
from cardforge.pieces.kit import Kit

# Round the centres of the spaces, for their own size and their numbers.
_MARGIN = (31.0, 27.0)
# The screen has its own title and prompts, and needs the room.
_TRIM = ("ropes", "header")


def board_picture(board: Board, wording: Wording) -> dict[str, object]:
    """The track alone, and the centre of each space within it."""
    kit = Kit(Deck("", (), board=board), (), PrintOptions(large_print=True), load_theme("colour"), wording)
    track = [item for item in board_sheet(kit).items if not (isinstance(item, Group) and item.role in _TRIM)]
    centres = board_layout(board).centres
    box = bounds(centres).inset(-_MARGIN[0], -_MARGIN[1])
    return {
        "picture": svg_text(Sheet(box.width, box.height, (Group(tuple(track), -box.x, -box.y),))),
        "size": [box.width, box.height],
        "centres": [[round(x - box.x, 1), round(y - box.y, 1)] for x, y in centres],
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
