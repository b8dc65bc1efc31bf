"""Decks as files: the list of them, a copy, an empty one, and those that are brought in or taken away."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardforge.app.decks import open_deck
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem, raise_errors
from cardforge.base.tree import Items, Node, Pairs
from cardforge.formats.deck.writer import deck_to_sheet, deck_to_yaml
from cardforge.formats.format_version import FORMAT_VERSION
from cardforge.model.deck import Card
from cardforge.source.encodings import decode, saved_like
from cardforge.source.files import files_in, refuse_if_large
from cardforge.source.yaml.reader import clean_yaml
from cardforge.source.yaml.spans import typed_value
from cardforge.source.yaml.writer import to_yaml
from cardforge.studio.calls import Call, Route, attachment, get, post
from cardforge.studio.editor.card_routes import MAX_AT_ONCE, named_entry
from cardforge.studio.editor.deck_editor import ClashError, DeckEditor
from cardforge.studio.editor.deck_list import (
    ENDINGS,
    OpenDecks,
    decks_in,
    file_stem,
    has_cards,
    keep_deck,
    keep_once,
)
from cardforge.studio.editor.deck_routes import changed, retitled
from cardforge.studio.editor.deck_view import shown_title
from cardforge.studio.editor.offer_routes import ready_decks
from cardforge.studio.snapshot import Snapshot
from cardforge.studio.workspace import Workspace, deck_key

_MEDIA_TYPES = {
    "yaml": "application/yaml",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def routes(editor: DeckEditor, decks: OpenDecks) -> list[Route]:
    workspace = editor.workspace
    ways = {"copy": _copy, "new": _new, "open": _open, "upload": _upload, "extract": _extract}

    def switch(way: str, call: Call) -> object:
        opened = decks.open(ways[way](workspace, call))
        if not call.deck:
            decks.usual = opened
        return changed(opened, call)

    return [
        get("/api/decks", partial(_list, workspace), "slow"),
        post("/api/deck/download", partial(_download, workspace), "slow"),
        *(post(f"/api/deck/{way}", partial(switch, way)) for way in ways),
    ]


def _list(workspace: Workspace, call: Call) -> object:
    times = files_in(workspace.folder)

    def mine(path: Path) -> object:
        opened = open_deck(path, confined=True)
        cards = max(len(opened.deck.cards), len(opened.keys.get("cards", ())) if opened.keys else 0)
        facts = {"title": shown_title(opened.deck), "cards": cards, "changed": times.get(path, 0)}
        return {"key": deck_key(path), "name": path.name, **facts}

    lists: dict[str, Callable[[], object]] = {
        "mine": lambda: [*map(mine, decks_in(workspace, with_sheets=True))],
        "ready": lambda: ready_decks(call),
    }
    return {name: lists[name]() for name in ([call.choice("only", lists)] if call.has("only") else lists)}


def _copy(workspace: Workspace, call: Call) -> Path:
    """A `title` may be anything, and names the file too. A `name` is just the file's."""
    snapshot = workspace.snapshot()
    data = _as_yaml(snapshot) if workspace.origin == "spreadsheet" else snapshot.data
    if not call.has("title"):
        return keep_deck(workspace, data, call.text("name").strip().removesuffix(".yaml"), exact=True)
    title, name = _title(call), snapshot.path.name
    text = retitled(snapshot, clean_yaml(decode(data, name), name), title)
    return keep_deck(workspace, saved_like(data, text, name), title)


def _new(workspace: Workspace, call: Call) -> Path:
    keys = {"cardforge": FORMAT_VERSION, "title": _title(call), "language": call.language, "cards": []}
    return keep_deck(workspace, to_yaml(keys).encode(), _title(call))


def _extract(workspace: Workspace, call: Call) -> Path:
    """A copy with just the chosen cards."""
    snapshot = workspace.snapshot()
    named = (
        named_entry(one.part("chosen"), workspace, snapshot) for one in call.items("chosen", MAX_AT_ONCE)
    )
    cards = []
    for entry in named:
        if entry is None:
            raise ClashError(gone=True)
        if entry.card is None:
            raise CardforgeError(
                Problem(phrase("problem.editor.faulty_card", n=entry.position), card=entry.id)
            )
        cards.append(entry.card)
    deck = replace(snapshot.deck, title=_title(call), translations=(), cards=tuple(_renumbered(cards)))
    return keep_deck(workspace, deck_to_yaml(deck).encode(), deck.title)


def _title(call: Call) -> str:
    return " ".join(call.text("title", 200).split()) or call.wording.say("studio.decks.untitled")


def _renumbered(cards: Iterable[Card]) -> Iterator[Card]:
    for number, card in enumerate(cards, 1):
        yield replace(card, number=number, id=str(number) if card.id.isdecimal() else card.id)


def _open(workspace: Workspace, call: Call) -> Path:
    return workspace.folder / call.choice("name", [one.name for one in decks_in(workspace, with_sheets=True)])


def _upload(workspace: Workspace, call: Call) -> Path:
    """A deck with faults is taken, so that it can be mended."""
    name, data = call.upload()
    refuse_if_large(len(data), name.name)
    stem, ending = file_stem(name.stem), name.suffix.lower()
    if ending not in ENDINGS:
        raise CardforgeError(Problem(phrase("problem.editor.not_a_deck", name=name.name)))
    path = workspace.folder / (stem + ending)
    opened = open_deck(path, data, confined=True)
    if not has_cards(opened):
        reasons = () if opened.keys else opened.problems
        raise CardforgeError(Problem(phrase("problem.editor.not_a_deck", name=name.name)), *reasons)
    return keep_once(workspace, data, stem, ending)


def _download(workspace: Workspace, call: Call) -> object:
    """YAML is the file itself, comments and faults included, unless it needs other files beside it.

    One that goes back `in_place` has those beside it.
    """
    kind, snapshot = call.choice("format", _MEDIA_TYPES), workspace.snapshot()
    opened = snapshot.opened
    if kind == "yaml" and (len(opened.files) == 1 or call.flag("in_place")) and snapshot.data:
        data = _as_yaml(snapshot) if workspace.origin == "spreadsheet" else snapshot.data
    else:
        raise_errors([problem for problem in opened.problems if problem.code != "no_cards"])
        data = (
            deck_to_yaml(opened.deck).encode() if kind == "yaml" else deck_to_sheet(opened.deck, f".{kind}")
        )
    return attachment(f"{workspace.path.stem}.{kind}", data, _MEDIA_TYPES[kind])


def _as_yaml(sheet: Snapshot) -> bytes:
    """A spreadsheet's cells as they were typed, so that a faulty row is kept and can be mended."""
    if sheet.keys is None:
        too_faulty = Problem(phrase("problem.editor.no_rows"), Location(str(sheet.path)))
        raise CardforgeError(too_faulty, *sheet.opened.problems)
    keys = {name: _typed(node) for name, node in sheet.keys.nodes.items() if name != "encoding"}
    return to_yaml({"cardforge": FORMAT_VERSION, "title": sheet.deck.title, **keys}).encode()


def _typed(node: Node) -> object:
    if isinstance(node, Pairs):
        return {typed_value(key.text): _typed(value) for key, value in (*node.merged, *node.pairs)}
    return [*map(_typed, node.items)] if isinstance(node, Items) else typed_value(getattr(node, "text", ""))
