"""The font, logo and name that a school brings, checked before anything is drawn. Each raises `Fault`."""

from pathlib import Path

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault
from cardforge.drawing.fonts import Font, Weight
from cardforge.drawing.text import printable
from cardforge.drawing.theme import Theme
from cardforge.source.files import read_bytes

_LARGEST_FILE = 40 * 2**20
_LONGEST_NAME = 120


def read_font(path: Path, weight: Weight) -> Font:
    from cardforge.formats.font_files import parse_font

    return parse_font(path.name, _read(path), weight)


def read_logo(path: Path, theme: Theme) -> bytes:
    from cardforge.formats.logo_files import parse_logo

    return parse_logo(path.name, _read(path), theme.brand)


def checked_school(name: str, theme: Theme) -> str:
    """The name as it is printed."""
    if len(name) > _LONGEST_NAME:
        raise Fault(phrase("problem.school_too_long", length=len(name), most=_LONGEST_NAME))
    return " ".join(printable(name, theme.regular).split())


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path, _LARGEST_FILE)
    except CardforgeError as error:
        [problem] = error.problems
        cause = phrase("problem.theme_file", path=str(path), cause=problem.cause)
        raise Fault(cause, problem.advice or problem.cause.hint) from None
