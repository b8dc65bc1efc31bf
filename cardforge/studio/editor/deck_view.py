"""The open deck as the page is told of it."""

from contextlib import suppress
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path

from cardforge.app.validate import overflowing, unprintable
from cardforge.base.problems import CardforgeError, Problem, has_errors
from cardforge.base.tree import plain
from cardforge.base.wording import Wording
from cardforge.model.deck import Deck
from cardforge.puzzles.model import LEVELS
from cardforge.source.yaml.reader import clean_yaml
from cardforge.studio.card_handles import digest
from cardforge.studio.editor.deck_editor import DeckEditor, text_as_typed
from cardforge.studio.editor.deck_list import decks_in, free_path
from cardforge.studio.pictures import in_words
from cardforge.studio.snapshot import Entry, Snapshot
from cardforge.studio.workspace import Workspace, deck_key

_MAX_NEIGHBOURS = 3


def describe_deck(editor: DeckEditor, wording: Wording) -> dict[str, object]:
    """It proves nothing, so it comes at once."""
    workspace = editor.workspace
    snapshot = workspace.snapshot()
    deck, folder = snapshot.deck, workspace.folder
    stem = "my-deck" if workspace.is_bundled else snapshot.path.stem
    neighbours = islice(decks_in(workspace), _MAX_NEIGHBOURS) if workspace.is_bundled else ()
    return {
        "key": workspace.key,
        "folder_key": deck_key(folder / "-")[:-1],
        "version": snapshot.version,
        "name": snapshot.path.name,
        "folder": str(folder),
        "origin": workspace.origin,
        "name_for_copy": free_path(workspace, stem).stem,
        "neighbours": [path.name for path in neighbours],
        "can_undo": editor.can("undo", snapshot),
        "can_redo": editor.can("redo", snapshot),
        **settings_of(deck),
        "rules": asdict(deck.rules),
        "levels": LEVELS,
        "is_empty": snapshot.keys is not None and not snapshot.entries,
        "cards": [_describe_card(snapshot, entry, wording) for entry in snapshot.entries],
    }


def settings_of(deck: Deck) -> dict[str, str]:
    return {"title": shown_title(deck), "language": deck.language, "author": deck.author, "terms": deck.terms}


def shown_title(deck: Deck) -> str:
    return replace(deck, cards=()).in_language(deck.language).title


def look_of(snapshot: Snapshot, entry: Entry) -> str:
    """Changes with anything in the deck that bears on the card's picture."""
    deck = snapshot.deck
    return digest(entry.card, deck.language, deck.rules.seconds, deck.author, deck.terms)


def _describe_card(snapshot: Snapshot, entry: Entry, wording: Wording) -> dict[str, object]:
    common = {**entry.name, "id": entry.id, "borrowed_from": entry.borrowed_from}
    if entry.card:
        face = f"/api/faces/{entry.position}?look={look_of(snapshot, entry)}"
        return {**common, **in_words(entry.card, snapshot.deck, wording), "face": face}
    typed = plain(entry.node) if entry.node else None
    title = typed.get("title", "") if isinstance(typed, dict) else ""
    return {**common, "title": str(title), "equation": "", "task": "", "face": None}


def describe_findings(workspace: Workspace, wording: Wording) -> dict[str, object]:
    snapshot = workspace.snapshot()
    # The empty wall says how to get cards, and does so without speaking of YAML.
    problems = [one for one in snapshot.proved_deck.problems if one.code != "no_cards"]
    # Errors here, since the card's picture can't be drawn either.
    problems += [replace(one, severity="error") for one in unprintable(snapshot.deck)]
    problems += overflowing(snapshot.deck, snapshot.proved_deck.cards)
    positions = snapshot.positions_of(problems)
    levels = {one.card.number: one.level for one in snapshot.proved_deck.cards}
    is_editable = workspace.origin != "own" or not has_errors(problems) or _is_well_formed(snapshot)
    gravest: dict[int | None, str] = {}
    for problem, position in zip(problems, positions, strict=True):
        # A notice is about the whole file, and marks no card.
        if problem.severity != "notice" and gravest.get(position) != "error":
            gravest[position] = problem.severity
    return {
        "version": snapshot.version,
        "problems": [
            {**problem.to_json(wording), **_way_to_mend(problem, position, snapshot, is_editable)}
            for problem, position in zip(problems, positions, strict=True)
        ],
        "cards": [
            {"level": entry.card and levels[entry.card.number], "severity": gravest.get(entry.position)}
            for entry in snapshot.entries
        ],
    }


def _is_well_formed(snapshot: Snapshot) -> bool:
    with suppress(CardforgeError):
        clean_yaml(text_as_typed(snapshot), "")
        return True
    return False


def _way_to_mend(
    problem: Problem, position: int | None, snapshot: Snapshot, is_editable: bool
) -> dict[str, object]:
    """On its card, or else `by_lines` of the file, or `in_deck`: the key of the included deck that has it."""
    file = Path(problem.where.file) if problem.where and problem.where.file else snapshot.path
    is_here = file == snapshot.path
    return {
        "file": problem.where and file.name,
        "position": position,
        "handle": position and snapshot.entries[position - 1].handle,
        "by_lines": is_here and bool(snapshot.data) and not (position and is_editable),
        "in_deck": deck_key(file) if not is_here and file.parent == snapshot.path.parent else None,
    }
