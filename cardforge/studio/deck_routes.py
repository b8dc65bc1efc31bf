"""The deck as a whole: what it holds, its title and language, undo, and opening another."""

from functools import partial

from starlette.routing import BaseRoute

from cardforge.content.wording import languages
from cardforge.source.yaml_editor import delete, set_value
from cardforge.studio.calls import Call, get, post
from cardforge.studio.copying import decks_in, open_copy
from cardforge.studio.describing import describe_deck, describe_findings, shown_title
from cardforge.studio.lanes import SEARCHING
from cardforge.studio.saving import Saver, Way
from cardforge.studio.snapshot import Snapshot


def routes(saver: Saver) -> list[BaseRoute]:
    workspace = saver.workspace
    return [
        get("/api/deck", lambda call: describe_deck(saver, call.wording)),
        get("/api/deck/version", lambda _: workspace.snapshot().version),
        get("/api/deck/findings", lambda _: describe_findings(workspace.snapshot()), SEARCHING),
        post("/api/deck/settings", partial(_change_settings, saver)),
        post("/api/deck/undo", partial(_travel, saver, "undo")),
        post("/api/deck/redo", partial(_travel, saver, "redo")),
        post("/api/deck/copy", partial(_copy, saver)),
        post("/api/deck/open", partial(_open, saver)),
    ]


def changed(saver: Saver, call: Call, **more: object) -> object:
    """The answer to every change."""
    return {"deck": describe_deck(saver, call.wording), **more}


def _change_settings(saver: Saver, call: Call) -> object:
    title, language = call.text("title", 200).strip(), call.choice("language", languages())

    def edit(snapshot: Snapshot, text: str) -> str:
        deck = snapshot.reading.deck
        if title and title != shown_title(deck):
            # A deck's translations hold only its title, and would keep the old one alive in other languages.
            text = delete(set_value(text, ("title",), title), ("translations",))
        return text if language == deck.language else set_value(text, ("language",), language)

    saver.change(call.text("version"), edit)
    return changed(saver, call)


def _travel(saver: Saver, way: Way, call: Call) -> object:
    saver.travel(call.text("version"), way)
    return changed(saver, call)


def _copy(saver: Saver, call: Call) -> object:
    open_copy(saver.workspace, call.text("name"))
    return changed(saver, call)


def _open(saver: Saver, call: Call) -> object:
    folder = saver.workspace.folder
    saver.workspace.open(folder / call.choice("name", decks_in(folder)))
    return changed(saver, call)
