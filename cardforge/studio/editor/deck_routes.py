"""The open deck as a whole: what it holds, its title, language and credit, undo, and mending its lines."""

import re
from functools import partial

from cardforge.app.validate import unprintable
from cardforge.base.wording import languages
from cardforge.formats.deck.deck_parser import DECK
from cardforge.model.deck import Deck
from cardforge.source.yaml.editor import delete, set_value
from cardforge.studio.calls import Call, Route, get, post
from cardforge.studio.editor.deck_editor import ClashError, DeckEditor, Way, text_as_typed
from cardforge.studio.editor.deck_view import describe_deck, describe_findings, settings_of, shown_title
from cardforge.studio.snapshot import Snapshot

_MAX_EACH_WAY = 20
_TOP_KEY = re.compile(r"([^\s#-][^:]*):")
_CARD = re.compile(r" {0,4}- ")


def routes(editor: DeckEditor) -> list[Route]:
    workspace = editor.workspace
    return [
        get("/api/deck", lambda call: describe_deck(editor, call.wording)),
        get("/api/deck/version", lambda _: workspace.snapshot().version),
        get("/api/deck/findings", lambda call: describe_findings(workspace, call.wording), "slow"),
        get("/api/deck/lines", lambda call: _lines_around(workspace.snapshot(), call.integer("line"))),
        get("/api/printable", _unprintable),
        post("/api/deck/lines", partial(_change_lines, editor)),
        post("/api/deck/settings", partial(_change_settings, editor)),
        post("/api/deck/undo", partial(_undo_or_redo, editor, "undo")),
        post("/api/deck/redo", partial(_undo_or_redo, editor, "redo")),
    ]


def changed(editor: DeckEditor, call: Call, **more: object) -> object:
    """The answer to every change."""
    return {"deck": describe_deck(editor, call.wording), **more}


def _unprintable(call: Call) -> object:
    """The problems that a name would give the kit, so that it is not taken."""
    return [one.to_json(call.wording) for one in unprintable(Deck(call.text("text"), ()))]


def retitled(snapshot: Snapshot, text: str, title: str) -> str:
    if not title or title == shown_title(snapshot.deck):
        return text
    # A deck's translations hold only its title, and would keep the old one alive in other languages.
    return delete(set_value(text, ("title",), title), ("translations",))


def _change_settings(editor: DeckEditor, call: Call) -> object:
    """With `base`, the settings as the page saw them, only one that was also changed elsewhere is a clash."""
    wanted = {key: call.text(key, 200).strip() for key in ("title", "author", "terms") if call.has(key)}
    wanted |= {"language": call.choice("language", languages())} if call.has("language") else {}

    def edit(snapshot: Snapshot, text: str) -> str:
        now = settings_of(snapshot.deck)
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
    editor.change_as_typed(lambda text: _replaced(text, first, old, new))
    return changed(editor, call)


def _undo_or_redo(editor: DeckEditor, way: Way, call: Call) -> object:
    editor.undo_or_redo(call.text("version"), way)
    return changed(editor, call)


def _lines_around(snapshot: Snapshot, line: int) -> dict[str, object]:
    """The setting or the card on that line, which `is_whole` unless it is very long or holds the cards.

    For a misspelt key, `mended` is the same text with the key that was meant.
    """
    rows = text_as_typed(snapshot).removesuffix("\n").split("\n")
    at = min(max(line, 1), len(rows)) - 1
    tops = {row: found[1] for row, text in enumerate(rows) if (found := _TOP_KEY.match(text))}
    key = tops.get(max((row for row in tops if row <= at), default=-1), "")
    holds_cards = (DECK.known(key) or DECK.meant(key)) == "cards"
    starts = [row for row, text in enumerate(rows) if row in tops or (holds_cards and _CARD.match(text))]
    first = max((row for row in starts if row <= at), default=0)
    end = min((row for row in starts if row > at), default=len(rows))
    while end > at + 1 and rows[end - 1].lstrip()[:1] in ("", "#"):
        end -= 1
    shown = range(max(first, at - _MAX_EACH_WAY), min(end, at + _MAX_EACH_WAY))
    text = "\n".join(rows[shown.start : shown.stop])
    meant = None if at not in tops or DECK.known(key) else DECK.meant(key)
    return {
        "first": shown.start + 1,
        "text": text,
        "is_whole": shown == range(first, end) and not (holds_cards and first in tops),
        "mended": meant + text[len(key) :] if meant and meant not in map(DECK.known, tops.values()) else None,
    }


def _replaced(text: str, first: int, old: str, new: str) -> str:
    """The text with `new` for the lines `old`, which began on line `first` but may have moved."""
    rows, gone = text.split("\n"), old.split("\n")
    places = [at for at, row in enumerate(rows) if row == gone[0] and rows[at : at + len(gone)] == gone]
    if first - 1 not in places and len(places) != 1:
        raise ClashError
    at = first - 1 if first - 1 in places else places[0]
    return "\n".join([*rows[:at], *new.splitlines(), *rows[at + len(gone) :]])
