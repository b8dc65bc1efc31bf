"""The Board page: the board's picture, how long a game on it lasts, and all changes to the game.

What the page shows is what prints. So the first change to a deck that has `minutes` writes down the board
that was on the screen, with `keep_board`, and after that only the user changes the board.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from typing import get_args

from cardforge.app.simulate import fit, simulate
from cardforge.base.fields import Report
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.tree import tree_of
from cardforge.formats.deck.board_parser import BOARD, MAX_SPACES, MIN_SPACES, RULES
from cardforge.formats.deck.writer import board_to_mapping
from cardforge.game.bells import BELL_KINDS, Bell
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.pace import LESSON_MINUTES, MAX_PER_STICK
from cardforge.game.rules import MAX_TOKENS, MIN_TOKENS, Finish
from cardforge.kit.board.layout import board_layout
from cardforge.kit.board.sheet import board_sheet
from cardforge.model.deck import Deck
from cardforge.planning.classroom import MIN_SPARE
from cardforge.planning.fitting import as_printed
from cardforge.source.yaml.editor import set_value
from cardforge.source.yaml.writer import inline
from cardforge.studio.calls import Call, Route, get, post
from cardforge.studio.editor.deck_editor import DeckEditor
from cardforge.studio.editor.deck_routes import changed
from cardforge.studio.pictures import as_address, screen_kit
from cardforge.studio.snapshot import Snapshot
from cardforge.studio.workspace import Workspace

_USUAL_MINUTES = LESSON_MINUTES - MIN_SPARE
_MAX_MINUTES = 600


def routes(editor: DeckEditor) -> list[Route]:
    edits = {
        "length": _Length().resized,
        "bell": _with_bell,
        "classic": lambda call, deck: replace(deck, board=CLASSIC_BOARD),
        "fit": _fitted,
        "lesson": _with_lesson,
        "rules": _with_rules,
    }
    return [
        get("/api/board", partial(_describe, editor.workspace), "slow"),
        get("/api/board/estimate", partial(_estimate, editor.workspace), "slow"),
        *(post(f"/api/board/{name}", partial(_change, editor, edit), "slow") for name, edit in edits.items()),
    ]


def as_shown(deck: Deck) -> Deck:
    """The deck as it prints. Where no board fits its `minutes`, it has its own, so that it can be mended."""
    with suppress(CardforgeError):
        return as_printed(deck)
    return deck


def _describe(workspace: Workspace, _: Call) -> object:
    deck = as_shown(workspace.snapshot().deck)
    board, layout, rate = deck.board, board_layout(deck.board), deck.pace.solve_rate
    return {
        **asdict(board),
        "picture": as_address(board_sheet(screen_kit(deck))),
        "size": (layout.width, layout.height),
        "boxes": [layout.box(space) for space in range(board.spaces)],
        "kinds": {name: kind.usual_steps for name, kind in BELL_KINDS.items()},
        "is_classic": board == CLASSIC_BOARD,
        "fitted_to": deck.minutes,
        "is_kept": deck.keep_board or not deck.minutes,
        "lesson": {
            "minutes": deck.minutes or _USUAL_MINUTES,
            "players": deck.players or deck.rules.table_tokens,
            # None where the file has a rate for each seat or level.
            "rate": round(100 * rate) if isinstance(rate, int | float) else None,
            "per_stick": deck.pace.per_stick,
        },
        "limits": {
            "spaces": (MIN_SPACES, MAX_SPACES),
            "players": (MIN_TOKENS, MAX_TOKENS),
            "finishes": get_args(Finish),
        },
    }


def _with_lesson(call: Call, deck: Deck) -> Deck:
    """The deck with those of the lesson's values that the call gives."""
    pace = deck.pace
    if call.has("rate"):
        pace = replace(pace, solve_rate=call.integer("rate", 0, 100) / 100)
    if call.has("per_stick"):
        pace = replace(pace, per_stick=call.integer("per_stick", 0, MAX_PER_STICK))
    return replace(
        deck,
        minutes=call.integer("minutes", 1, _MAX_MINUTES) if call.has("minutes") else deck.minutes,
        players=call.integer("players", MIN_TOKENS, MAX_TOKENS) if call.has("players") else deck.players,
        pace=pace,
    )


def _estimate(workspace: Workspace, call: Call) -> object:
    """Refuses, as Print does, a deck whose `minutes` no board fits."""
    deck = _with_lesson(call, as_printed(workspace.snapshot().deck))
    game = simulate(replace(deck, keep_board=True), deck.players or deck.rules.table_tokens)
    if game.minutes is None or game.cards is None:
        return {"ends": False}
    return {"ends": True, "usual": game.minutes.median, "long": game.minutes.p90, "cards": game.cards.median}


class _Length:
    """Changes a board's length. Bells that a shorter board has no room for come back when it grows again."""

    def __init__(self) -> None:
        self._left_at: int | None = None
        self._cut_off: tuple[Bell, ...] = ()

    def resized(self, call: Call, deck: Deck) -> Deck:
        spaces = call.integer("spaces", MIN_SPACES, MAX_SPACES)
        bells = deck.board.bells + (self._cut_off if self._left_at == deck.board.spaces else ())
        self._left_at, self._cut_off = spaces, tuple(bell for bell in bells if bell.space >= spaces - 1)
        return replace(deck, board=Board(spaces, tuple(bell for bell in bells if bell.space < spaces - 1)))


def _with_bell(call: Call, deck: Deck) -> Deck:
    board = deck.board
    space, kind = call.integer("space", 1, board.finish - 1), call.choice("kind", ("none", *BELL_KINDS))
    if call.flag("is_new") and board.bell_at(space):
        raise CardforgeError(Problem(phrase("problem.space_has_a_bell", space=space)))
    bells = [bell for bell in board.bells if bell.space != space]
    if kind != "none":
        steps = call.integer("steps", 1, MAX_SPACES) if BELL_KINDS[kind].usual_steps else 0
        bells.append(Bell(space, kind, steps))
    return replace(deck, board=Board(board.spaces, tuple(sorted(bells, key=lambda bell: bell.space))))


def _fitted(call: Call, deck: Deck) -> Deck:
    deck = _with_lesson(call, deck)
    return fit(deck, deck.minutes or _USUAL_MINUTES).deck


def _with_rules(call: Call, deck: Deck) -> Deck:
    wanted, report = call.part("rules").values, Report()
    rules = RULES.kind.read(tree_of(wanted), report, "rules")
    report.raise_errors()
    given = {key: value for key, value in asdict(rules).items() if key in wanted}
    return replace(deck, rules=replace(deck.rules, **given))


def _keys(deck: Deck) -> dict[tuple[str, ...], object]:
    """All that this page can change, by its path in the file."""
    groups = {"board": board_to_mapping(deck.board), "rules": asdict(deck.rules), "pace": asdict(deck.pace)}
    return {
        **{(group, key): value for group, values in groups.items() for key, value in values.items()},
        **{(key,): getattr(deck, key) for key in ("minutes", "players", "keep_board")},
    }


def _board_errors(snapshot: Snapshot) -> list[Problem]:
    keys, report = snapshot.opened.keys, Report()
    if keys and "board" in keys.nodes:
        BOARD.kind.read(keys.nodes["board"], report, "board")
    return [problem for problem in report.problems if problem.severity == "error"]


def _change(editor: DeckEditor, make: Callable[[Call, Deck], Deck], call: Call) -> object:
    shown = as_shown(editor.workspace.snapshot().deck)
    deck = make(call, shown)
    deck = replace(deck, keep_board=deck.keep_board or deck.minutes is not None)

    def edit(snapshot: Snapshot, text: str) -> str:
        saved = snapshot.deck
        if deck.board != saved.board and (errors := _board_errors(snapshot)):
            # What could not be read is not on the screen, and writing the board would drop it.
            raise CardforgeError(*errors)
        if deck.board != saved.board and saved.board not in (shown.board, CLASSIC_BOARD):
            own = inline(board_to_mapping(saved.board))
            text = f"{text.rstrip()}\n# {call.wording.say('studio.board.replaced')}\n# board: {own}\n"
        before = _keys(saved)
        for path, value in _keys(deck).items():
            # A board is written whole: one that names no bells has none.
            if value != before[path] or (path[0] == "board" and deck.board != saved.board):
                text = set_value(text, path, value)
        return text

    editor.change(call.text("version"), edit)
    cut_off = sum(bell.space >= deck.board.finish for bell in shown.board.bells)
    return changed(editor, call, spaces=deck.board.spaces, bells=len(deck.board.bells), cut_off=cut_off)
