"""The settings file: the options that belong to a school and its printer, and go for every build."""

import os
from collections.abc import Mapping
from pathlib import Path

from cardforge.base.fields import Field, Record, Report, Values
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Problem
from cardforge.base.tree import Tree, plain, tree_of
from cardforge.formats.format_version import ENCODING, FORMAT_VERSION, VERSION, read_root
from cardforge.formats.theme_parser import THEMES, find_theme
from cardforge.model.build_options import OPTIONS, BuildOptions, option_problem, parse_options
from cardforge.source.encodings import FOR_FEW_WORDS, decode, saved_like
from cardforge.source.files import explained, is_file, lock_for, read_bytes, write_file
from cardforge.source.yaml.reader import clean_yaml, read_short_yaml

_NEW_FILE = f"""\
# Cardforge's settings. Each key is an option of `cardforge build`, and the command line wins over it.
cardforge: {FORMAT_VERSION}
"""


def settings_path() -> Path:
    """In `CARDFORGE_HOME`, or else where the system keeps a user's settings."""
    if not (folder := os.environ.get("CARDFORGE_HOME")):
        from click import get_app_dir

        folder = get_app_dir("cardforge")
    return Path(folder, "settings.yaml")


def read_settings() -> dict[str, str]:
    """The kept options, as text that any build takes."""
    settings = _settings(Report())
    return {name: _as_text(name, plain(settings.nodes[name]), value) for name, value in settings.items()}


def resolve_options(choices: Mapping[str, object]) -> BuildOptions:
    """The options of a build: the choices, then the settings, then the defaults."""
    chosen, report = parse_options(choices), Report()
    settings = _settings(report)
    locations = {name: settings.nodes[name].where for name in settings if name not in chosen}
    origins = {"chosen": frozenset(chosen), "locations": locations, "notices": report.notices()}
    return BuildOptions.from_values({**settings, **chosen, **origins})


def keep_settings(options: Mapping[str, object]) -> Path:
    """Puts the options in the settings file, whose other lines stay as they are. Returns its path."""
    from cardforge.source.yaml.editor import set_value

    path, values = settings_path(), parse_options(options)
    if unkept := [name for name in values if not OPTIONS[name].kept]:
        raise CardforgeError(*(Problem(phrase("problem.option_not_kept", name=name)) for name in unkept))
    with explained("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)  # the lock lies in it
    with lock_for(path):
        saved = read_bytes(path) if is_file(path) else b""
        text = clean_yaml(decode(saved, str(path), FOR_FEW_WORDS), str(path))
        text = text if text.strip() else _NEW_FILE
        for name, value in values.items():
            try:
                typed = _absolute(name, _as_text(name, options[name], value), Path())
            except Fault as fault:
                raise CardforgeError(option_problem(name, fault)) from None
            text = set_value(text, (name,), value if OPTIONS[name].is_switch else typed)
        write_file(path, saved_like(saved, text, str(path), FOR_FEW_WORDS))
    return path


def _as_text(name: str, given: object, value: object) -> str:
    """As it was typed, if it was."""
    return given if isinstance(given, str) and not isinstance(value, str) else OPTIONS[name].spelling(value)


def _absolute(name: str, text: str, folder: Path) -> str:
    """The whole path of a file that an option names; any other value as it is."""
    if OPTIONS[name].takes != "FILE" or not text or (name == "theme" and find_theme(text).parent == THEMES):
        return text
    return str((folder / text.replace("\\", "/")).absolute())


_SETTINGS = Record(
    phrase("problem.noun_settings"),
    VERSION,
    ENCODING,
    *(Field(name, option.kind) for name, option in OPTIONS.items() if option.kept),
    example="paper: long",
)


def _settings(report: Report) -> Values:
    """The options in the settings file, with each file's whole path. Raises `CardforgeError`."""
    path = settings_path()
    values = read_root(read_short_yaml(path) if is_file(path) else Tree(tree_of({})), _SETTINGS, report)
    for name, value in list(values.items()):
        # Unlike in a card's title, YAML's words for nothing mean nothing here.
        if name not in OPTIONS or value in ("null", "~"):
            del values[name]
        elif isinstance(value, str):
            with report.catching(values.nodes[name].where):
                values[name] = _absolute(name, value.strip(), path.parent)
    report.raise_errors()
    return values
