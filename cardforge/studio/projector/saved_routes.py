"""The routes for a deck's saved games: listing, removing and reporting on them."""

import re
from functools import partial
from pathlib import Path

from cardforge.app.deck_files import deck_file
from cardforge.app.games.replays import replay
from cardforge.app.report import GamesReport, read_report
from cardforge.app.report_files import MEDIA_TYPES, report_bytes
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.source.files import files_in, lock_for, remove_file
from cardforge.studio.calls import Call, Reply, RequestError, Route, attachment, get, post
from cardforge.studio.workspace import Workspace
from cardforge.views.screen import Json

_MAX_IN_A_REPORT = 500
_MAX_PROBLEMS = 3


def routes(workspace: Workspace) -> list[Route]:
    return [
        get("/api/play/games", partial(_list, workspace), "slow"),
        post("/api/play/remove", partial(_remove, workspace)),
        post("/api/play/report", partial(_report, workspace), "print"),
        post("/api/play/next-deck", partial(_next_deck, workspace), "slow"),
    ]


def game_paths(workspace: Workspace) -> dict[int, Path]:
    """The games of the studio's deck by number, the newest first: `deck.game-2.yaml`, `deck.game.yaml`."""
    name = re.compile(re.escape(workspace.beside(".game").name) + r"(?:-([0-9]{1,6}))?\.yaml", re.IGNORECASE)
    found = ((name.fullmatch(path.name), path) for path in files_in(workspace.folder))
    return dict(sorted(((int(match[1] or 1), path) for match, path in found if match), reverse=True))


def next_game(workspace: Workspace) -> tuple[int, Path]:
    """The number and the file for a new game."""
    number = max(game_paths(workspace), default=0) + 1
    return number, workspace.beside(f".game-{number}.yaml" if number > 1 else ".game.yaml")


def _list(workspace: Workspace, call: Call) -> object:
    """The newest first. A file that can't be read is listed with its problems."""
    changed = files_in(workspace.folder)
    games = [
        {"number": number, "file": path.name, "changed": changed.get(path)} | _summary(path, call)
        for number, path in game_paths(workspace).items()
    ]
    return {"games": games}


def _summary(path: Path, call: Call) -> Json:
    try:
        game = replay(path)
    except CardforgeError as error:
        problems = [problem.to_json(call.wording) for problem in error.problems[:_MAX_PROBLEMS]]
        return {"seed": None, "problems": problems}
    state, record = game.state, game.record
    return {
        "seed": record.seed,
        "name": record.name,
        "date": record.date,
        "isOver": state.needs is None,
        "standing": call.wording.say(state.heading if state.needs else state.prompt),
        "teams": [{"name": name, "space": state.space_of(name)} for name in state.players],
    }


def _path(workspace: Workspace, number: int) -> Path:
    if number not in (paths := game_paths(workspace)):
        raise RequestError(409, phrase("problem.game.gone"))
    return paths[number]


def _remove(workspace: Workspace, call: Call) -> object:
    """A removed game's number is given out again, so `seed` says which game the teacher saw."""
    with workspace.lock, lock_for(workspace.beside(".game.yaml")):
        if path := game_paths(workspace).get(call.integer("game")):
            if _summary(path, call)["seed"] != call.values.get("seed"):
                raise RequestError(409, phrase("problem.game.gone"))
            remove_file(path)
    return _list(workspace, call)


def _chosen(workspace: Workspace, call: Call) -> GamesReport:
    numbers = sorted(item.integer("games") for item in call.items("games", _MAX_IN_A_REPORT))
    paths = [_path(workspace, number) for number in numbers]
    return read_report(paths, workspace.proved().deck, call.language)


def _report(workspace: Workspace, call: Call) -> Reply:
    kind = call.choice("format", MEDIA_TYPES)
    data = report_bytes(_chosen(workspace, call), kind, call.wording)
    return attachment(workspace.beside(f"-report.{kind}").name, data, MEDIA_TYPES[kind])


def _next_deck(workspace: Workspace, call: Call) -> Reply:
    deck = _chosen(workspace, call).next_deck(progress=call.progress)
    return attachment(workspace.beside("-next.yaml").name, deck_file(deck), "application/yaml")
