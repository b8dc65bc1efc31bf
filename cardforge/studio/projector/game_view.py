"""A game, its board and its tokens as the projector view takes them, with every sentence already worded."""

from collections.abc import Sequence
from dataclasses import replace

from cardforge.app.games.host import GameHost
from cardforge.base.geometry import bounds
from cardforge.base.wording import Wording
from cardforge.drawing.icons import ICON_SIZE, TOKEN_SYMBOLS, token
from cardforge.drawing.scene import Group, Sheet, Text, Use
from cardforge.drawing.text import cap_height
from cardforge.drawing.theme import WHITE, mix
from cardforge.export.svg import svg_text
from cardforge.formats.theme_parser import load_theme
from cardforge.game.board import Board
from cardforge.game.events import Happening
from cardforge.game.state import State
from cardforge.kit.board.layout import board_layout
from cardforge.kit.board.sheet import bell_caption, board_sheet
from cardforge.kit.kit import Kit
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Deck
from cardforge.views.screen import on_screen

# Round the centres of the spaces, for their own size and the tokens on them.
_MARGIN = (31.0, 29.0)
# The screen has its own title and prompts, and larger numbers.
_LEFT_OUT = ("ropes", "header", "numbers")
_NUMBER_SIZE = 31
# A token on a bell stands this much higher, and leaves the caption in view.
_ONTO_GONG = 7


def game_json(host: GameHost, wording: Wording, happenings: Sequence[Happening] = ()) -> dict[str, object]:
    """`happenings` are those still to be acted out. A team is known by its index in `teams`."""
    state, card = host.state, host.card
    marks = host.notes.marks if card else ()
    all_roll = state.stage == "roll" and len(state.waiting) > 1
    last = host.history[-1] if host.history else ()
    return {
        "file": host.path.name,
        "name": host.record.name,
        "pupils": host.record.pupils,
        "callsNumbers": host.calls_numbers,
        "led": state.rules.led,
        "endsAtTheBell": host.ends_at_the_bell,
        "seed": host.record.seed,
        "step": len(host.record.events),
        "stage": state.stage,
        "round": state.round,
        "lastRound": state.lesson_over,
        "together": state.rules.together,
        "cardsDrawn": state.cards_drawn,
        "teams": [_team(state, name) | {"marked": name in marks} for name in state.players],
        "order": [state.players.index(name) for name in state.order or state.players],
        "prompt": wording.say("play.everyone_rolls" if all_roll else state.prompt),
        "recent": wording.say(last[-1].words) if last else "",
        "paused": host.is_paused,
        "turn": card and _turn(host),
        "card": card and on_screen(card, wording),
        "stake": _stake(state, wording) if card else "",
        "happenings": [_happening(state, one, wording) for one in happenings],
    }


def _turn(host: GameHost) -> dict[str, object]:
    """How the card in play stands."""
    clock, notes = host.countdown, host.notes
    return {
        "limit": clock.limit,
        "left": clock.left,
        "running": clock.is_running,
        "waitsForGo": host.waits_for_go,
        "called": notes.called,
        "hints": notes.hints or 0,
        "answerShown": notes.answer_shown,
    }


def _team(state: State, name: str) -> dict[str, object]:
    in_turn = state.rules.together or (state.stage == "card" and name in state.waiting)
    return {
        "name": name,
        "space": state.positions[name],
        "roll": state.tie_rolls.get(name)
        or (state.rolls.get(name) if in_turn and name in state.to_move else None),
        "place": state.finished.index(name) + 1 if name in state.finished else None,
        "waiting": name in state.waiting,
    }


def _stake(state: State, wording: Wording) -> str:
    """What the card in play is worth to the first who tries it."""
    player = state.waiting[0]
    bell = state.board.bell_at(state.space_of(player))
    if state.stage == "bell" and bell:
        return wording.say("play.stake.bell", caption=wording.say(bell_caption(bell)).lower())
    return wording.say("play.stake.card", n=state.rolls[player])


def _happening(state: State, happening: Happening, wording: Wording) -> dict[str, object]:
    return {
        "kind": happening.kind,
        "team": state.players.index(happening.player) if happening.player else None,
        "number": happening.number,
        "start": happening.start,
        "path": _path(happening, state.board.finish),
        "words": wording.say(happening.words),
    }


def _path(happening: Happening, finish: int) -> list[int]:
    """The spaces that a token touches on its way."""
    start, end = happening.start, happening.end
    if start is None or end is None:
        return [] if end is None else [end]
    turn = finish if happening.kind == "bounced" else max(start, end)
    return [*range(start + 1, turn + 1), *range(turn - 1, end - 1, -1)]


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
