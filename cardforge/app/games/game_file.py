"""A game's file, and how it names its deck."""

import os
from dataclasses import dataclass
from pathlib import Path

from cardforge.app.decks import OpenedDeck, open_deck
from cardforge.app.includes import deck_named
from cardforge.base.bundled import DECKS, names_in
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem, has_errors
from cardforge.formats.recording import Recording, drawn_to_mapping, event_to_mapping, recording_to_yaml
from cardforge.source.encodings import decode, saved_like
from cardforge.source.files import is_file, lock_for, read_bytes, write_file
from cardforge.source.yaml import editor as yaml_editor
from cardforge.source.yaml.abridged import Abridged
from cardforge.source.yaml.reader import clean_yaml


@dataclass(slots=True)
class GameFile:
    """`data` are the bytes that were last read or written. One that isn't kept is never written."""

    path: Path
    data: bytes
    is_kept: bool = True
    # The text of a file that someone has typed in, as it was last saved.
    _typed: Abridged | None = None

    def save(self, old: Recording, new: Recording) -> None:
        """Raises `CardforgeError`, and writes nothing, where the file no longer holds `old`."""
        if not self.is_kept:
            return
        is_as_written = not self._typed and self.data == recording_to_yaml(old).encode()
        typed = None if is_as_written else self._edited(old, new)
        data = saved_like(self.data, typed.whole if typed else recording_to_yaml(new), str(self.path))
        with lock_for(self.path):
            if is_file(self.path) and read_bytes(self.path) != self.data:
                raise CardforgeError(Problem(phrase("problem.game.changed"), Location(str(self.path))))
            write_file(self.path, data)
        self.data, self._typed = data, typed

    def _edited(self, old: Recording, new: Recording) -> Abridged:
        """A file that someone has typed in keeps its comments and layout."""
        changed = sorted(n for n in {*old.drawn, *new.drawn} if old.drawn.get(n) != new.drawn.get(n))

        def has_all(typed: Abridged) -> bool:
            # An event that is deleted takes the comment above it along, so the one before must be there too.
            needed = {"events": range(len(new.events) - 1, len(old.events)), "drawn": changed}
            return all(
                typed.left_out.get(key, frozenset()).isdisjoint(map(str, needed[key])) for key in needed
            )

        typed = self._typed
        if not (typed and has_all(typed)):
            whole = clean_yaml(decode(self.data, str(self.path)), str(self.path))
            typed = shorter if has_all(shorter := Abridged.of(whole)) else Abridged(whole, {}, {})
        text, skipped = typed.text, len(typed.left_out.get("events", ()))
        for index in reversed(range(len(new.events), len(old.events))):
            text = yaml_editor.delete(text, ("events", index - skipped))
        if added := new.events[len(old.events) :]:
            text = yaml_editor.insert_item(text, ("events",), None, *map(event_to_mapping, added))
        for count in changed:
            card = new.drawn.get(count)
            text = _with(text, ("drawn", str(count)), card and drawn_to_mapping(card))
        if old.drawn and not new.drawn:
            text = yaml_editor.delete(text, ("drawn",))
        return typed._replace(text=text if old.paused == new.paused else _with(text, ("paused",), new.paused))


def _with(text: str, path: tuple[str, ...], value: object) -> str:
    return yaml_editor.set_value(text, path, value) if value else yaml_editor.delete(text, path)


def deck_name(deck: Path | None, game: Path) -> str:
    """How a game's file names its deck, so that the two can be moved together."""
    if deck is None:
        return ""
    deck = deck.resolve()
    if deck.parent == DECKS.resolve():
        return deck.stem
    try:
        return Path(os.path.relpath(deck, game.resolve().parent)).as_posix()
    except ValueError:  # on another drive
        return deck.as_posix()


def deck_path(name: str, game: Path) -> Path | None:
    """The deck that a game's file names, found as a command would find it; None for the classic deck."""
    if name in names_in(DECKS):
        return DECKS / f"{name}.yaml"
    folder = game.resolve().parent
    return (deck_named(name, folder) or folder / name) if name else None


def open_its_deck(name: str, game: Path) -> OpenedDeck:
    """Raises `CardforgeError`, naming both files, where it is gone or faulty."""
    opened = open_deck(deck_path(name, game))
    if has_errors(opened.problems):
        cause = phrase("problem.game.deck_unread", deck=name)
        raise CardforgeError(Problem(cause, Location(str(game))), *opened.problems)
    return opened
