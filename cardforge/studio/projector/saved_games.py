"""The games that are saved beside the studio's deck."""

import re
from pathlib import Path

from cardforge.source.files import files_in
from cardforge.studio.workspace import Workspace


def game_paths(workspace: Workspace) -> dict[int, Path]:
    """The games of the studio's deck by number, the newest first: `deck.game-2.yaml`, `deck.game.yaml`."""
    name = re.compile(re.escape(workspace.beside(".game").name) + r"(?:-([0-9]{1,6}))?\.yaml", re.IGNORECASE)
    found = ((name.fullmatch(path.name), path) for path in files_in(workspace.folder))
    return dict(sorted(((int(match[1] or 1), path) for match, path in found if match), reverse=True))


def next_game(workspace: Workspace) -> tuple[int, Path]:
    """The number and the file for a new game."""
    number = max(game_paths(workspace), default=0) + 1
    return number, workspace.beside(f".game-{number}.yaml" if number > 1 else ".game.yaml")
