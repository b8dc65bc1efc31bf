"""The routes for saved games: listing, downloading, removing and reporting on them."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from cardforge.app.deck_files import deck_file
from cardforge.app.decks import open_deck
from cardforge.app.games.replays import replay
from cardforge.app.report import GamesReport, read_report
from cardforge.app.report_files import MEDIA_TYPES, report_bytes
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.source.files import files_in, lock_for, read_bytes, remove_file
from cardforge.studio.calls import Call, Reply, RequestError, Route, attachment, get, post
from cardforge.studio.game_files import deck_of, games_in, is_at_hand, record_of
from cardforge.studio.workspace import Workspace, deck_key
from cardforge.views.screen import Json

_MAX_IN_A_REPORT = 500
_MAX_PROBLEMS = 3


def routes(workspace: Workspace) -> list[Route]:
    return [
        get("/api/play/games", partial(_list, workspace), "slow"),
        post("/api/play/download", partial(_download, workspace)),
        post("/api/play/remove", partial(_remove, workspace)),
        post("/api/play/report", partial(_report, workspace), "print"),
        post("/api/play/next-deck", partial(_next_deck, workspace), "slow"),
    ]


def _list(workspace: Workspace, call: Call) -> object:
    """The newest first. A file that can't be read is listed with its problems."""
    changed = files_in(workspace.folder)
    games = [
        {"number": number, "file": path.name, "changed": changed.get(path)} | _summary(path, call)
        for number, path in workspace.games().items()
    ]
    return {"games": games, "elsewhere": _of_other_decks(workspace, call)}


def _of_other_decks(workspace: Workspace, call: Call) -> list[Json]:
    """Each other deck that has games, with their names. Its `key` is None where it is gone."""
    names: dict[Path, list[str]] = {}
    own = {*workspace.games().values()}
    for path, (_, number) in games_in(workspace.folder).items():
        if path not in own and (record := record_of(path)):
            name = record.name or call.wording.say("play.saved.unnamed", n=number)
            names.setdefault(deck_of(record, path), []).append(name)

    def deck(path: Path) -> Json:
        if not is_at_hand(path, workspace.folder):
            return {"key": None, "title": path.name}
        found = replace(open_deck(path, confined=True).deck, cards=())
        return {"key": deck_key(path), "title": found.in_language(call.language).title or path.name}

    return [deck(path) | {"games": games} for path, games in names.items()]


def _download(workspace: Workspace, call: Call) -> Reply:
    path = _path(workspace, call.integer("game"))
    return attachment(path.name, read_bytes(path), "application/yaml")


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
    if number not in (paths := workspace.games()):
        raise RequestError(409, phrase("problem.game.gone"))
    return paths[number]


def _remove(workspace: Workspace, call: Call) -> object:
    """A removed game's number is given out again, so `seed` says which game the teacher saw."""
    with workspace.lock, lock_for(workspace.beside(".game.yaml")):
        if path := workspace.games().get(call.integer("game")):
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
    data = report_bytes(
        _chosen(workspace, call), kind, call.wording, call.text("paper") if call.has("paper") else None
    )
    return attachment(workspace.beside(f"-report.{kind}").name, data, MEDIA_TYPES[kind])


def _next_deck(workspace: Workspace, call: Call) -> Reply:
    deck = _chosen(workspace, call).next_deck(progress=call.progress)
    return attachment(workspace.beside("-next.yaml").name, deck_file(deck), "application/yaml")
