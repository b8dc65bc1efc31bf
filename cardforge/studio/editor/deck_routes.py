"""The open deck as a whole: what it holds, its title, language and credit, undo, and mending its lines."""

from functools import partial

from cardforge.base.wording import languages
from cardforge.source.yaml_editor import delete, set_value
from cardforge.studio.calls import Call, Route, get, post
from cardforge.studio.editor import deck_lines
from cardforge.studio.editor.deck_editor import ClashError, DeckEditor, Way
from cardforge.studio.editor.deck_view import describe_deck, describe_findings, settings_of, shown_title
from cardforge.studio.snapshot import Snapshot


def routes(editor: DeckEditor) -> list[Route]:
    workspace = editor.workspace
    return [
        get("/api/deck", lambda call: describe_deck(editor, call.wording)),
        get("/api/deck/version", lambda _: workspace.snapshot().version),
        get("/api/deck/findings", lambda call: describe_findings(workspace, call.wording), "slow"),
        get("/api/deck/lines", lambda call: deck_lines.around(workspace.snapshot(), call.integer("line"))),
        post("/api/deck/lines", partial(_change_lines, editor)),
        post("/api/deck/settings", partial(_change_settings, editor)),
        post("/api/deck/undo", partial(_undo_or_redo, editor, "undo")),
        post("/api/deck/redo", partial(_undo_or_redo, editor, "redo")),
    ]


def changed(editor: DeckEditor, call: Call, **more: object) -> object:
    """The answer to every change."""
    return {"deck": describe_deck(editor, call.wording), **more}


def retitled(snapshot: Snapshot, text: str, title: str) -> str:
    if not title or title == shown_title(snapshot.parsed.deck):
        return text
    # A deck's translations hold only its title, and would keep the old one alive in other languages.
    return delete(set_value(text, ("title",), title), ("translations",))


def _change_settings(editor: DeckEditor, call: Call) -> object:
    """With `base`, the settings as the page saw them, only one that was also changed elsewhere is a clash."""
    wanted = {key: call.text(key, 200).strip() for key in ("title", "author", "terms") if call.has(key)}
    wanted |= {"language": call.choice("language", languages())} if call.has("language") else {}

    def edit(snapshot: Snapshot, text: str) -> str:
        now = settings_of(snapshot.parsed.deck)
        base = call.part("base").values if call.has("base") else now
        for key, value in wanted.items():
            if value in (base.get(key), now[key]):
                continue
            if now[key] != base.get(key):
                raise ClashError(
                    clashes=[{"key": key, "mine": {"text": value}, "theirs": {"text": now[key]}}]
                )
            if key == "title":
                text = retitled(snapshot, text, value)
            else:
                text = set_value(text, (key,), value) if value else delete(text, (key,))
        return text

    editor.change(None if call.has("base") else call.text("version"), edit)
    return changed(editor, call)


def _change_lines(editor: DeckEditor, call: Call) -> object:
    first, old, new = call.integer("first", 1), call.text("old", 100_000), call.text("new", 100_000)
    editor.change_as_typed(lambda text: deck_lines.replaced(text, first, old, new))
    return changed(editor, call)


def _undo_or_redo(editor: DeckEditor, way: Way, call: Call) -> object:
    editor.undo_or_redo(call.text("version"), way)
    return changed(editor, call)
