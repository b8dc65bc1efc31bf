"""Copying a theme out, to be changed."""

from os import PathLike
from pathlib import Path

from cardforge.base.bundled import names_in
from cardforge.base.problems import CardforgeError, Fault
from cardforge.formats.theme_parser import THEMES
from cardforge.model.build_options import option_problem
from cardforge.model.measures import word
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
    try:
        name = word(like, names_in(THEMES))
    except Fault as fault:
        raise CardforgeError(option_problem("theme", fault)) from None
    text = (THEMES / f"{name}.yaml").read_text(encoding="utf-8") + _MORE_KEYS
    write_file(Path(path), text.encode(), overwrite=False)
    return Path(path)
