"""The board editor: the board's picture, how long a game on it lasts, and changes to it and to the rules."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import get_args

from starlette.routing import BaseRoute

from cardforge.api.simulating import fit, simulate
from cardforge.content.board_reading import FEWEST_SPACES, MOST_SPACES, RULES
from cardforge.content.deck import Deck
from cardforge.content.fields import Report
from cardforge.content.writing import board_to_mapping
from cardforge.game.board import CLASSIC_BOARD, Bell, Board
from cardforge.game.pace import LESSON_MINUTES, USUAL_SOLVE_RATE, Pace
from cardforge.game.rules import FEWEST_TOKENS, MOST_TOKENS, USUAL_TOKENS, Finish
from cardforge.pieces.board import board_sheet
from cardforge.pieces.board_layout import board_layout
from cardforge.source import yaml_editor
from cardforge.source.tree import tree_of
from cardforge.studio.calls import Call, get, post
from cardforge.studio.deck_routes import changed
from cardforge.studio.lanes import DRAWING, SEARCHING
from cardforge.studio.pictures import as_address, screen_kit
from cardforge.studio.saving import Saver
from cardforge.studio.snapshot import Snapshot
from cardforge.studio.workspace import Workspace


def routes(saver: Saver) -> list[BaseRoute]:
    edits = {"length": _resized, "bell": _with_bell, "classic": lambda *_: CLASSIC_BOARD, "fit": _fitted}
    return [
        get("/api/board", partial(_describe, saver.workspace), DRAWING),
        get("/api/board/estimate", partial(_estimate, saver.workspace), SEARCHING),
        post("/api/board/rules", partial(_change_rules, saver)),
        *(
            post(f"/api/board/{name}", partial(_change, saver, edit), SEARCHING)
            for name, edit in edits.items()
        ),
    ]


def _as_printed(workspace: Workspace) -> Deck:
    """A deck that has `minutes` is printed with a board fitted to them."""
    deck = workspace.snapshot().reading.deck
    return deck if deck.minutes is None else fit(deck).deck


def _describe(workspace: Workspace, _: Call) -> object:
    deck = _as_printed(workspace)
    board, layout = deck.board, board_layout(deck.board)
    lesson = {"minutes": deck.minutes or LESSON_MINUTES, "players": deck.players or USUAL_TOKENS}
    return {
        **asdict(board),
        "picture": as_address(board_sheet(screen_kit(deck))),
        "size": (layout.width, layout.height),
        "boxes": [layout.box(space) for space in range(board.spaces)],
        "is_classic": board == CLASSIC_BOARD,
        "fitted_to": deck.minutes,
        "lesson": {**lesson, "rate": round(100 * USUAL_SOLVE_RATE)},
        "limits": {
            "spaces": (FEWEST_SPACES, MOST_SPACES),
            "players": (FEWEST_TOKENS, MOST_TOKENS),
            "finishes": get_args(Finish),
        },
    }


def _players(call: Call) -> int:
    return call.integer("players", FEWEST_TOKENS, MOST_TOKENS)


def _pace(call: Call) -> Pace:
    return Pace(call.integer("rate", 0, 100) / 100)


def _estimate(workspace: Workspace, call: Call) -> object:
    deck = replace(_as_printed(workspace), minutes=None)
    game = simulate(deck, _players(call), _pace(call))
    if game.minutes is None or game.cards is None:
        return {"ends": False}
    return {"ends": True, "usual": game.minutes.median, "long": game.minutes.p90, "cards": game.cards.median}


def _resized(call: Call, deck: Deck) -> Board:
    spaces = call.integer("spaces", FEWEST_SPACES, MOST_SPACES)
    return Board(spaces, tuple(bell for bell in deck.board.bells if bell.space < spaces - 1))


def _with_bell(call: Call, deck: Deck) -> Board:
    board = deck.board
    space, kind = (
        call.integer("space", 1, board.finish - 1),
        call.choice("kind", ("none", "start", "back", "forward")),
    )
    bells = [bell for bell in board.bells if bell.space != space]
    if kind == "start":
        bells.append(Bell(space, "start"))
    elif kind != "none":
        bells.append(
            Bell(space, "back" if kind == "back" else "forward", call.integer("steps", 1, MOST_SPACES))
        )
    return Board(board.spaces, tuple(sorted(bells, key=lambda bell: bell.space)))


def _fitted(call: Call, deck: Deck) -> Board:
    return fit(deck, call.integer("minutes", 1, 600), _players(call), _pace(call)).deck.board


def _change(saver: Saver, make: Callable[[Call, Deck], Board], call: Call) -> object:
    board = make(call, _as_printed(saver.workspace))

    def edit(_: Snapshot, text: str) -> str:
        for key, value in board_to_mapping(board).items():
            text = yaml_editor.set_value(text, ("board", key), value)
        if call.has("players"):
            text = yaml_editor.set_value(text, ("players",), _players(call))
        # The board on the screen is the one that prints, so it may not be fitted again unasked.
        return yaml_editor.delete(text, ("minutes",))

    saver.change(call.text("version"), edit)
    return changed(saver, call, spaces=board.spaces, bells=len(board.bells))


def _change_rules(saver: Saver, call: Call) -> object:
    wanted, report = call.part("rules").values, Report()
    rules = RULES.kind.read(tree_of(wanted), report, "rules")
    report.raise_errors()

    def edit(_: Snapshot, text: str) -> str:
        for key, value in asdict(rules).items():
            text = yaml_editor.set_value(text, ("rules", key), value) if key in wanted else text
        return text

    saver.change(call.text("version"), edit)
    return changed(saver, call)
