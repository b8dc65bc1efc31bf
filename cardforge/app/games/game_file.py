"""A game's file, and how it names its deck."""

import os
from dataclasses import dataclass
from pathlib import Path

from cardforge.base.bundled import DECKS, names_in
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.formats.recording import Recording, drawn_to_mapping, event_to_mapping, recording_to_yaml
from cardforge.source.encodings import decode, saved_like
from cardforge.source.files import is_file, lock_for, read_bytes, write_file
from cardforge.source.yaml import editor as yaml_editor
from cardforge.source.yaml.reader import clean_yaml


@dataclass(slots=True)
class GameFile:
    """`data` are the bytes that were last read or written. One that isn't kept is never written."""

    path: Path
    data: bytes
    is_kept: bool = True

    def save(self, old: Recording, new: Recording) -> None:
        """Raises `CardforgeError`, and writes nothing, where the file no longer holds `old`."""
        if not self.is_kept:
            return
        data = saved_like(self.data, self._text(old, new), str(self.path))
        with lock_for(self.path):
            if is_file(self.path) and read_bytes(self.path) != self.data:
                raise CardforgeError(Problem(phrase("problem.game.changed"), Location(str(self.path))))
            write_file(self.path, data)
        self.data = data

    def _text(self, old: Recording, new: Recording) -> str:
        """A file that someone has typed in keeps its comments and layout."""
        if self.data == recording_to_yaml(old).encode():
            return recording_to_yaml(new)
        text = clean_yaml(decode(self.data, str(self.path)), str(self.path))
        for index in reversed(range(len(new.events), len(old.events))):
            text = yaml_editor.delete(text, ("events", index))
        if added := new.events[len(old.events) :]:
            text = yaml_editor.insert_item(text, ("events",), None, *map(event_to_mapping, added))
        for count in sorted({*old.drawn, *new.drawn}):
            if old.drawn.get(count) != new.drawn.get(count):
                card = new.drawn.get(count)
                text = _with(text, ("drawn", str(count)), card and drawn_to_mapping(card))
        if old.drawn and not new.drawn:
            text = yaml_editor.delete(text, ("drawn",))
        return text if old.paused == new.paused else _with(text, ("paused",), new.paused)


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
    """The deck that a game's file names; None for the classic deck."""
    if name in names_in(DECKS):
        return DECKS / f"{name}.yaml"
    return game.resolve().parent / name if name else None
