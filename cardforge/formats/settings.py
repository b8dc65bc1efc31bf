"""The settings file: the options that belong to a school and its printer, and go for every build."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardforge.base.fields import Custom, Field, Record, Report, value_name
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Location, Problem
from cardforge.base.tree import Node, plain
from cardforge.formats.format_version import FORMAT_VERSION, VERSION, read_root
from cardforge.formats.theme_parser import THEMES, find_theme
from cardforge.model.build_options import OPTIONS, BuildOptions, parse_options
from cardforge.source.encodings import decode
from cardforge.source.files import is_file, lock_for, read_bytes, write_file
from cardforge.source.text_style import saved_like
from cardforge.source.yaml_reader import clean_yaml, read_yaml_strictly

_NEW_FILE = f"""\
# Cardforge's settings. Each key is an option of `cardforge build`, and the command line wins over it.
cardforge: {FORMAT_VERSION}
"""


class _Setting(NamedTuple):
    text: str
    value: Any
    where: Location


def settings_path(platform: str = sys.platform) -> Path:
    """In `CARDFORGE_HOME`, or else where the system keeps a user's settings."""
    if chosen := os.environ.get("CARDFORGE_HOME"):
        return Path(chosen, "settings.yaml")
    home = os.path.expanduser("~")  # noqa: PTH111 - unlike Path.home, it never raises
    if platform.startswith("win"):
        folder = os.environ.get("APPDATA", home)
    elif platform == "darwin":
        folder = f"{home}/Library/Application Support"
    else:
        folder = os.environ.get("XDG_CONFIG_HOME", f"{home}/.config")
    return Path(folder, "cardforge", "settings.yaml")


def read_settings() -> dict[str, str]:
    """The kept options, as text that any build takes."""
    return {name: setting.text for name, setting in _settings().items()}


def settle(choices: Mapping[str, object]) -> BuildOptions:
    """The options of a build: the choices, then the settings, then the defaults."""
    chosen = parse_options(choices)
    settings = {name: setting for name, setting in _settings().items() if name not in chosen}
    values = {name: setting.value for name, setting in settings.items()}
    locations = {name: setting.where for name, setting in settings.items()}
    return BuildOptions.from_values({**values, **chosen, "chosen": frozenset(chosen), "locations": locations})


def keep_settings(options: Mapping[str, object]) -> Path:
    """Puts the options in the settings file, whose other lines stay as they are. Returns its path."""
    from cardforge.source.yaml_editor import set_value

    path, values = settings_path(), parse_options(options)
    if unkept := [name for name in values if not OPTIONS[name].kept]:
        raise CardforgeError(*(Problem(phrase("problem.option_not_kept", name=name)) for name in unkept))
    with lock_for(path):
        saved = read_bytes(path) if is_file(path) else b""
        text = clean_yaml(decode(saved, str(path)), str(path))
        text = text if text.strip() else _NEW_FILE
        for name, value in values.items():
            typed = _absolute(name, OPTIONS[name].typed(options[name]), Path())
            text = set_value(text, (name,), value if OPTIONS[name].is_switch else typed)
        write_file(path, saved_like(saved, text))
    return path


def _absolute(name: str, text: str, folder: Path) -> str:
    """The whole path of a file that an option names; any other value as it is."""
    if OPTIONS[name].takes != "FILE" or not text or (name == "theme" and find_theme(text).parent == THEMES):
        return text
    return str((folder / text.replace("\\", "/")).absolute())


def _read_setting(node: Node, report: Report, name: str) -> _Setting | None:
    option, given = OPTIONS[name], plain(node)
    try:
        if not (isinstance(given, str) or (option.takes in ("X,Y", "WxH") and isinstance(given, list))):
            raise Fault(phrase("problem.setting_not_one_value", found=value_name(node)))
        text = _absolute(name, option.typed(given).strip(), settings_path().parent)
        return _Setting(text, option.read(text), node.where)
    except Fault as fault:
        report.error(node, phrase("problem.bad_setting", name=name, cause=fault.cause), fault.advice)
        return None


_SETTINGS = Record(
    phrase("problem.noun_settings"),
    VERSION,
    *(Field(name, Custom(_read_setting, {})) for name, option in OPTIONS.items() if option.kept),
    example="paper: long",
)


def _settings() -> dict[str, _Setting]:
    path, report = settings_path(), Report()
    if not is_file(path):
        return {}
    values = read_root(read_yaml_strictly(path), _SETTINGS, report)
    report.raise_errors()
    return {name: setting for name, setting in values.items() if name in OPTIONS}
