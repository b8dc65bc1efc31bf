"""The routes of the projector view. The game's file is the only state, so a restart loses nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cardforge.app.games.host import GameHost
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.base.values import Number
from cardforge.formats.recording_parser import LONGEST_NAME
from cardforge.game.pace import USUAL_CLASS
from cardforge.game.rules import DIE, HINT_SECONDS, MAX_TOKENS, MIN_TOKENS, USUAL_TOKENS
from cardforge.planning.classroom import MAX_PUPILS, teams
from cardforge.source.files import lock_for
from cardforge.studio.calls import Call, RequestError, Route, get, post
from cardforge.studio.game_files import next_game
from cardforge.studio.projector import saved_routes, solve_routes
from cardforge.studio.projector.game_view import board_picture, game_json, token_pictures
from cardforge.studio.workspace import Workspace
from cardforge.views.screen import Json

# What still fits a team's plate on the screen.
_LONGEST_NAME = 20
_MAX_SECONDS = 100_000

# One that returns a mapping adds it to the answer.
Action = Callable[[GameHost, Call], object]


def routes(workspace: Workspace) -> list[Route]:
    games = _Games(workspace)
    actions: dict[str, Action] = {
        "roll": _roll,
        "attempt": _attempt,
        "check": _check,
        "lesson-over": lambda host, _: host.end_lesson(),
        "undo": lambda host, _: host.take_back(),
        "clock": lambda host, call: host.start_clock() if call.flag("running") else host.stop_clock(),
        "pause": lambda host, call: host.pause(call.flag("paused")),
        "hint": lambda host, _: host.hint(),
        "answer": lambda host, _: host.show_answer(),
        "call": lambda host, _: host.call_number(),
        "mark": lambda host, call: host.mark(call.choice("team", host.state.waiting), call.flag("solved")),
    }
    return [
        get("/api/play", games.describe, "slow"),
        get("/api/play/teams", partial(_teams, workspace)),
        post("/api/play/new", games.begin, "slow"),
        *(post(f"/api/play/{name}", partial(games.act, action)) for name, action in actions.items()),
        *saved_routes.routes(workspace),
        *solve_routes.routes(workspace),
    ]


@dataclass(frozen=True)
class _Games:
    workspace: Workspace

    def describe(self, call: Call) -> object:
        deck, wording = self.workspace.proved().deck, call.wording
        with self.workspace.lock:
            host = self._open(call)
            number = self._number(call)
        game = host and game_json(host, wording) | {
            "board": board_picture(host.state.board, wording),
            "number": number,
        }
        return {
            "title": deck.in_language(call.language).title,
            "together": deck.rules.together,
            "led": deck.rules.led,
            "tokens": token_pictures(wording),
            "fewest": MIN_TOKENS,
            "usual": deck.players or USUAL_TOKENS,
            "longestName": _LONGEST_NAME,
            "longestGameName": LONGEST_NAME,
            "pupils": {"usual": USUAL_CLASS, "least": MIN_TOKENS, "most": MAX_PUPILS},
            "hintSeconds": HINT_SECONDS,
            "game": game,
        }

    def begin(self, call: Call) -> object:
        workspace = self.workspace
        players = [item.text("players", _LONGEST_NAME) for item in call.items("players", MAX_TOKENS)]
        cards, together = workspace.proved(), call.flag("together")
        with workspace.lock, lock_for(workspace.beside(".game.yaml")):
            number, path = next_game(workspace.path.stem, workspace.folder)
            host = GameHost.new(
                path,
                players,
                cards,
                together=together,
                name=call.text("name", LONGEST_NAME) if call.has("name") else "",
                pupils=call.integer("pupils", MIN_TOKENS, MAX_PUPILS) if call.has("pupils") else None,
                clock=workspace.clock,
            )
        return game_json(host, call.wording) | {"number": number}

    def act(self, action: Action, call: Call) -> object:
        """`file` and `step` name the game as the teacher saw it, so that a second click changes nothing.

        `left` is the time at which the page's countdown stood still, though the host was never told.
        """
        with self.workspace.lock:
            host, step = self._open(call), call.integer("step")
            if not host or (host.path.name, len(host.record.events)) != (call.text("file"), step):
                raise RequestError(409, phrase("problem.game.moved_on"))
            if call.has("seed") and call.values["seed"] != host.record.seed:
                raise RequestError(409, phrase("problem.game.gone"))
            if call.has("left"):
                host.stop_clock_at(call.read("left", Number(0, _MAX_SECONDS)))
            more = action(host, call)
        happenings = [one for event in host.history[step:] for one in event]
        return game_json(host, call.wording, happenings) | (more if isinstance(more, dict) else {})

    def _number(self, call: Call) -> int:
        """The game that the call names, or else the newest."""
        return call.integer("game") if call.has("game") else max(self.workspace.games(), default=0)

    def _open(self, call: Call) -> GameHost | None:
        """None where the file is gone or faulty. A game that was typed in is opened only by its number."""
        workspace, cards = self.workspace, self.workspace.proved()
        path = workspace.games().get(self._number(call))
        try:
            host = path and GameHost.resume(path, cards, clock=workspace.clock)
        except CardforgeError:
            return None
        if not host or not (host.record.seed or call.has("game")):
            return None
        host.wording = call.wording
        return host


def _teams(workspace: Workspace, call: Call) -> object:
    """How a whole class is parted: the pupils and the groups of each team."""
    parted = teams(call.integer("pupils", MIN_TOKENS, MAX_PUPILS), most=workspace.snapshot().deck.most_teams)
    return {"teams": [{"pupils": team.pupils, "groups": len(team.groups)} for team in parted]}


def _roll(host: GameHost, call: Call) -> None:
    """A real die's number is one team's. The game's own die is rolled for all who are awaited."""
    host.roll_all([call.integer("value", DIE[0], DIE[-1])] if call.has("value") else None)


def _attempt(host: GameHost, call: Call) -> None:
    trying = host.state.waiting or host.state.players
    host.judge_all([item.choice("solved", trying) for item in call.items("solved", MAX_TOKENS)])


def _check(host: GameHost, call: Call) -> Json:
    """A right answer moves the token, unless the card is shared or the host objects."""
    verdict = solve_routes.verdict_on(host.card_in_play(), call)
    objection = host.objection if verdict.verdict == "right" else None
    if verdict.verdict == "right" and not objection and not host.state.rules.together:
        host.attempt(solved=True)
    note = call.wording.say(f"play.objection.{objection}") if objection else None
    return {"checked": verdict.to_json(call.wording) | {"note": note}}
