"""Copying a theme out, to be changed."""

from os import PathLike
from pathlib import Path

from cardforge.base.bundled import names_in
from cardforge.base.fields import parse_value
from cardforge.base.values import Choice
from cardforge.formats.theme_parser import THEMES
from cardforge.source.files import write_file

_MORE_KEYS = """
# To use a line below, take away its #. Files are looked for beside this one.
#school: Rizal Elementary School
#logo: logo.png
#fonts:
#  regular: MyFont-Regular.ttf
#  bold: MyFont-Bold.ttf
#  display: MyFont-Black.ttf
"""


def copy_theme(path: str | PathLike[str] = "theme.yaml", like: str = "colour") -> Path:
    """Writes a bundled theme to a new file, and returns its path."""
    name = parse_value(Choice(names_in(THEMES)), like, "theme")
    text = (THEMES / f"{name}.yaml").read_text(encoding="utf-8") + _MORE_KEYS
    write_file(Path(path), text.encode(), overwrite=False)
    return Path(path)
