"""The build options, pieces and themes as a front end offers them."""

import os
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from cardforge.base.bundled import names_in
from cardforge.base.fields import parse_value
from cardforge.base.values import Choice
from cardforge.formats.theme_parser import THEMES
from cardforge.kit.registry import PIECES, piece_named
from cardforge.model.build_options import OPTIONS, BuildOptions, Option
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


class OfferedOption(NamedTuple):
    """`default` is spelled as it would be typed, and is "" where there is none."""

    name: str
    declared: Option
    default: str
    can_be_off: bool

    @property
    def flag(self) -> str:
        return _flag_of(self.name)

    @property
    def names(self) -> list[str]:
        """The words that it takes."""
        return list(PIECES if self.declared.takes == "PIECES" else self.declared.names)


def parse_flag(name: str, text: str) -> object:
    """The value of that option. Raises `CardforgeError` for one that it does not take."""
    value = OPTIONS[name].parse(text, _flag_of(name))
    return [*map(piece_named, value)] if OPTIONS[name].takes == "PIECES" else value


def offered_options() -> list[OfferedOption]:
    usual = BuildOptions()
    defaults = {name: None if option.follows else getattr(usual, name) for name, option in OPTIONS.items()}
    return [
        # What the settings file or the deck can switch on, a caller must be able to switch off.
        OfferedOption(name, option, option.spelling(defaults[name]), option.kept or defaults[name] is None)
        for name, option in OPTIONS.items()
    ]


def offered_pieces() -> list[tuple[str, str, bool]]:
    """Each piece's name, what it is, and whether a plain build makes it."""
    return [(name, piece.about, piece.usual) for name, piece in PIECES.items()]


def kept_options() -> tuple[Path, dict[str, str]]:
    """The settings file's path, and its options as text."""
    from cardforge.formats.settings import read_settings, settings_path

    # The Microsoft Store's Python redirects %APPDATA%, and only the real path says where to.
    return Path(os.path.realpath(settings_path())), read_settings()


def copy_theme(path: str | PathLike[str] = "theme.yaml", like: str = "colour") -> Path:
    """Writes a bundled theme to a new file, and returns its path."""
    name = parse_value(Choice(names_in(THEMES)), like, "theme")
    text = (THEMES / f"{name}.yaml").read_text(encoding="utf-8") + _MORE_KEYS
    write_file(Path(path), text.encode(), overwrite=False)
    return Path(path)


def _flag_of(name: str) -> str:
    return OPTIONS[name].flag or name.replace("_", "-")
