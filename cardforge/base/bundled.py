"""Where the bundled decks and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the two folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DECKS = _ROOT / "decks"
TEMPLATES = _ROOT / "templates"
USUAL_CURRICULUM = "ph"
WEB = _PACKAGE / "web"


def names_in(folder: Path) -> list[str]:
    """The names by which the YAML files of a bundled folder are chosen."""
    return sorted(path.stem for path in folder.glob("*.yaml"))


def is_bundled(path: Path) -> bool:
    return any(path.resolve().is_relative_to(folder.resolve()) for folder in (DECKS, TEMPLATES))
