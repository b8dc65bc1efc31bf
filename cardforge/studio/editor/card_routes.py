"""The wall's cards: their pictures, and adding, saving, copying, moving and deleting them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.formats.deck.card_parser import id_node
from cardforge.formats.deck.deck_parser import MAX_CARDS
from cardforge.puzzles.model import LEVELS
from cardforge.source.yaml import editor as yaml_editor
from cardforge.studio.calls import Call, Route, get, post
from cardforge.studio.editor.deck_editor import ClashError, DeckEditor
from cardforge.studio.editor.deck_routes import changed
from cardforge.studio.editor.deck_view import look_of
from cardforge.studio.editor.draft_proof import describe_clash
from cardforge.studio.editor.draft_writer import as_new, require_card, rewritten
from cardforge.studio.editor.drafts import Keys, keys_of
from cardforge.studio.editor.merging import merge
from cardforge.studio.pictures import face_response
from cardforge.studio.snapshot import Entry, Snapshot
from cardforge.studio.workspace import Workspace

_CARDS = ("cards",)
MAX_AT_ONCE = 2000


@dataclass(slots=True)
class _Change:
    """An edit under way. `row` has the file's cards as they now stand, and None for a new one."""

    call: Call
    workspace: Workspace
    snapshot: Snapshot
    text: str
    row: list[Entry | None]
    position: int = 0
    merged: bool = False

    def named(self, call: Call, *, unchanged: bool = False) -> Entry:
        entry = named_entry(call, self.workspace, self.snapshot)
        if entry is None:
            raise ClashError(gone=call.has("handle"))
        if unchanged and entry.fingerprint != call.text("fingerprint"):
            raise ClashError
        return entry

    def chosen(self, *, own: bool = True, unchanged: bool = False) -> list[Entry]:
        """The cards under `chosen`, or else the one that the call names, in the deck's order."""
        call = self.call
        names = (
            [one.part("chosen") for one in call.items("chosen", MAX_AT_ONCE)] if call.has("chosen") else []
        )
        entries = {
            one.position: one for one in (self.named(name, unchanged=unchanged) for name in names or [call])
        }
        if own and (home := next((one.borrowed_from for one in entries.values() if one.node is None), "")):
            raise CardforgeError(Problem(phrase("problem.editor.included", name=home)))
        return [entries[position] for position in sorted(entries)]

    def insert(self, index: int, cards: list[Keys]) -> None:
        if len(self.snapshot.entries) + len(cards) > MAX_CARDS:
            raise CardforgeError(Problem(phrase("problem.editor.full", most=f"{MAX_CARDS:,}")))
        if cards := [require_card(one, self.snapshot) for one in cards]:
            self.text = yaml_editor.insert_item(
                self.text, _CARDS, index, *(as_new(one, self.snapshot) for one in cards)
            )
        self.row[index:index] = [None] * len(cards)
        self.position = index + 1


def routes(editor: DeckEditor) -> list[Route]:
    edits = {"add": _add, "save": _save, "copy": _copy, "move": _move, "delete": _delete, "level": _level}
    return [
        get("/api/faces/{position}", partial(_face, editor.workspace), "slow"),
        *(post(f"/api/cards/{name}", partial(_run, editor, edit)) for name, edit in edits.items()),
    ]


def _run(editor: DeckEditor, make: Callable[[_Change], None], call: Call) -> object:
    outcome: dict[str, object] = {}

    def edit(snapshot: Snapshot, text: str) -> tuple[str, list[str | None]]:
        change = _Change(call, editor.workspace, snapshot, text, [*snapshot.entries[: snapshot.own_count]])
        make(change)
        outcome.update(position=change.position, merged=change.merged)
        return _with_distinct_ids(change.text, change.row), [
            one.handle if one else None for one in change.row
        ]

    # Each edit names its cards, so none minds a change to the rest of the file.
    editor.change_cards(edit)
    return changed(editor, call, **outcome)


def entry_at(call: Call, snapshot: Snapshot) -> Entry:
    position = call.integer("position", 1)
    if position > len(snapshot.entries):
        raise ClashError
    return snapshot.entries[position - 1]


def named_entry(call: Call, workspace: Workspace, snapshot: Snapshot) -> Entry | None:
    """The card with the call's `handle`, or else the nearest to its `position` that has its `fingerprint`."""
    fingerprint = call.text("fingerprint") if call.has("fingerprint") else ""
    if call.has("handle"):
        handle = workspace.handles.resolve_handle(call.text("handle"), fingerprint)
        return next((entry for entry in snapshot.entries if entry.handle == handle), None)
    same = [entry for entry in snapshot.entries if entry.fingerprint == fingerprint]
    return min(same, key=lambda entry: abs(entry.position - call.integer("position")), default=None)


def _face(workspace: Workspace, call: Call) -> object:
    snapshot = workspace.snapshot()
    entry = entry_at(call, snapshot)
    if entry.card is None:
        raise ClashError
    return face_response(snapshot.deck, entry.card, keep=call.text("look") == look_of(snapshot, entry))


def _add(change: _Change) -> None:
    cards = [item.part("cards").values for item in change.call.items("cards", MAX_AT_ONCE)]
    change.insert(len(change.row), cards)


def _copy(change: _Change) -> None:
    entries = change.chosen(own=False)
    change.insert(min(entries[-1].position, len(change.row)), [keys_of(one) for one in entries])


def _save(change: _Change) -> None:
    """`base` has the keys that the edit began from. `choices` hold only for the text that was `seen`."""
    call = change.call
    keys = mine = require_card(call.part("keys").values, change.snapshot)
    is_new = not (call.has("position") or call.has("handle"))
    entry = None if is_new else change.named(call, unchanged=not call.has("base"))
    if entry is None or entry.node is None:
        change.insert(len(change.row), [keys])
        return
    if call.has("base"):
        theirs = keys_of(entry)
        choices = call.part("choices").values if call.values.get("seen") == entry.fingerprint else {}
        keys, clashes = merge(call.part("base").values, mine, theirs, choices, change.snapshot)
        if clashes:
            shown = [describe_clash(change.snapshot, one, mine, theirs, call.wording) for one in clashes]
            raise ClashError(clashes=shown, seen=entry.fingerprint)
    change.text = rewritten(change.text, (*_CARDS, entry.position - 1), entry, keys, change.snapshot)
    change.position, change.merged = entry.position, keys != mine


def _level(change: _Change) -> None:
    level = change.call.choice("level", ("", *LEVELS))
    if indexes := [entry.position - 1 for entry in change.chosen() if keys_of(entry)]:
        change.text = yaml_editor.set_in_items(change.text, _CARDS, indexes, "level", level or None)


def _move(change: _Change) -> None:
    entries, others = _taken_out(change, change.chosen())
    to = min(change.call.integer("to", 1) - 1, len(others))
    change.text = yaml_editor.move_items(change.text, _CARDS, [one.position - 1 for one in entries], to)
    change.row, change.position = [*others[:to], *entries, *others[to:]], to + 1


def _delete(change: _Change) -> None:
    """Never a card with changes that the page has not shown."""
    entries, change.row = _taken_out(change, change.chosen(unchanged=True))
    change.text = yaml_editor.delete_items(change.text, _CARDS, [one.position - 1 for one in entries])


def _taken_out(change: _Change, entries: list[Entry]) -> tuple[list[Entry], list[Entry | None]]:
    positions = {entry.position for entry in entries}
    return entries, [entry for position, entry in enumerate(change.row, 1) if position not in positions]


def _with_distinct_ids(text: str, row: list[Entry | None]) -> str:
    """A card with no id has its number for one, which in its new place may be another card's id."""
    given = [entry.id if entry and entry.node and id_node(entry.node) else None for entry in row]
    taken = set(given)
    seen: set[str] = set()
    for index, own in enumerate(given):
        name = own or str(index + 1)
        if name in (seen if own else taken):
            name = next(free for number in count(2) if (free := f"{name[:90]}-{number}") not in taken)
            text = yaml_editor.set_value(text, (*_CARDS, index, "id"), name)
            taken.add(name)
        seen.add(name)
    return text
