"""The games in the studio's folder, named after their decks: `deck.game.yaml`, `deck.game-2.yaml`."""

import re
from contextlib import suppress
from pathlib import Path

from cardforge.app.games.game_file import deck_path
from cardforge.app.includes import find_deck
from cardforge.base.bundled import is_bundled
from cardforge.base.problems import CardforgeError
from cardforge.formats.recording import Recording
from cardforge.formats.recording_parser import parse_recording
from cardforge.source.files import files_in, is_file, read_bytes

_NAME = re.compile(r"(.+)\.game(?:-([0-9]{1,6}))?\.yaml", re.IGNORECASE)


def game_name(name: str) -> tuple[str, int] | None:
    """The stem of its deck and its number; None where that is no game's name."""
    found = _NAME.fullmatch(name)
    return (found[1], int(found[2] or 1)) if found else None


def games_in(folder: Path) -> dict[Path, tuple[str, int]]:
    """Every game with its `game_name`, the last played first."""
    times = files_in(folder)
    return {
        path: named
        for path in sorted(times, key=times.__getitem__, reverse=True)
        if (named := game_name(path.name))
    }


def game_paths(stem: str, folder: Path) -> dict[int, Path]:
    """The games of one deck by number, the newest first."""
    own = ((number, path) for path, (of, number) in games_in(folder).items() if of.lower() == stem.lower())
    return dict(sorted(own, reverse=True))


def next_game(stem: str, folder: Path) -> tuple[int, Path]:
    """The number and the file for a new game."""
    number = max(game_paths(stem, folder), default=0) + 1
    return number, folder / (f"{stem}.game-{number}.yaml" if number > 1 else f"{stem}.game.yaml")


def record_of(game: Path) -> Recording | None:
    """None where the file is faulty."""
    with suppress(CardforgeError):
        return parse_recording(read_bytes(game), str(game))
    return None


def deck_of(record: Recording, game: Path) -> Path:
    """The deck that the game names, which may be gone."""
    return (deck_path(record.deck, game) or find_deck(None)).resolve()


def is_at_hand(deck: Path, folder: Path) -> bool:
    """Whether a studio in that folder can open it."""
    return is_file(deck) and (is_bundled(deck) or deck.parent == folder)
