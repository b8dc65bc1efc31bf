"""Reading a theme: its colours, its fonts, and the school's name and logo."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import cache
from pathlib import Path
from typing import Any, get_args

from cardforge.base.bundled import TEMPLATES, names_in
from cardforge.base.fields import Custom, Field, Record, Report, Values, value_name
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Location, Problem
from cardforge.base.spelling import bare, folded, nearest, quoted
from cardforge.base.tree import Node, Text
from cardforge.base.values import Choice, Flag, ListOf, Words
from cardforge.drawing.fonts import Font, Weight, bundled_font
from cardforge.drawing.text import printable
from cardforge.drawing.theme import WHITE, Theme, contrast
from cardforge.formats.format_version import ENCODING, VERSION, read_root
from cardforge.game.rules import MAX_TOKENS
from cardforge.model.build_options import BuildOptions, option_problem
from cardforge.source.files import read_bytes
from cardforge.source.yaml.reader import read_short_yaml

THEMES = TEMPLATES / "themes"
_WEIGHTS: tuple[Weight, ...] = get_args(Weight)
_HEX = re.compile(r"#?([0-9A-F]{6})|#([0-9A-F]{3})")
# Text is set in these, on white paper.
_TEXT_COLOURS, _MIN_CONTRAST = ("ink", "muted", "brand"), 2
_LARGEST_FILE = 40 * 2**20
_LONGEST_NAME = 120


def _read_colour(node: Node, report: Report, name: str) -> str | None:
    found = _HEX.fullmatch(bare(node.text).upper()) if isinstance(node, Text) else None
    if not found:
        report.error(node, phrase("problem.not_a_colour", name=name, found=value_name(node)))
        return None
    colour = "#" + (found[1] or "".join(2 * digit for digit in found[2]))
    if name in _TEXT_COLOURS and contrast(colour, WHITE) < _MIN_CONTRAST:
        report.error(node, phrase("problem.colour_too_pale", name=name))
    return colour


_COLOUR = Custom(_read_colour, {"type": "string"})
_COLOURS = [field.name for field in fields(Theme) if field.type is str and field.name != "school"]
_THEME = Record(
    phrase("problem.noun_theme"),
    VERSION,
    ENCODING,
    Field("base", Choice(names_in(THEMES), {"color": "colour"})),
    Field("solid", Flag()),
    Field(
        "colours",
        Record(
            phrase("problem.noun_colours"),
            *(Field(name, _COLOUR) for name in _COLOURS),
            example='brand: "#14426B"',
        ),
        mistaken=("colors",),
    ),
    Field("tokens", ListOf(_COLOUR, MAX_TOKENS, MAX_TOKENS, commas=True)),
    Field(
        "fonts",
        Record(
            phrase("problem.noun_fonts"),
            *(Field(name, Words()) for name in _WEIGHTS),
            example="regular: MyFont.ttf",
        ),
        mistaken=("font",),
    ),
    Field("school", Words(120)),
    Field("logo", Words()),
)


def find_theme(name_or_path: str | Path) -> Path:
    """A bundled theme's name, or else a file. Raises `Fault`."""
    names, path = names_in(THEMES), Path(name_or_path)
    name = folded(str(name_or_path)).replace("color", "colour")
    if name in names:
        return THEMES / f"{name}.yaml"
    if path.suffix or len(path.parts) > 1:
        return path
    cause = phrase("problem.unknown_theme", typed=quoted(str(name_or_path)), names=", ".join(names))
    near = nearest(name, names)
    raise Fault(cause, phrase("problem.did_you_mean", word=near) if near else None)


def load_theme(name_or_path: str | Path = "colour") -> Theme:
    """What a theme's file leaves out is as in its `base`. Raises `CardforgeError`."""
    with _reported(report := Report(), "theme"):
        path = find_theme(name_or_path)
    report.raise_errors()
    return _bundled(path) if path.parent == THEMES else _parse_theme(path)


def chosen_theme(options: BuildOptions) -> Theme:
    """The options' theme, with their font, school and logo in place of its own. Raises `CardforgeError`."""
    theme, report = load_theme(options.theme), Report()
    if options.font:
        with _reported(report, options.locations.get("font", "font")):
            fonts: dict[str, Any] = {one: _read_font(Path(options.font), one) for one in _WEIGHTS}
            theme = replace(theme, **fonts)
    if options.school is not None:
        with _reported(report, options.locations.get("school", "school")):
            theme = replace(theme, school=_checked_school(options.school, theme))
    if options.logo is not None:
        with _reported(report, options.locations.get("logo", "logo")):
            theme = replace(theme, logo=_read_logo(Path(options.logo), theme) if options.logo else None)
    report.raise_errors()
    if theme.logo and theme.is_grey:
        from cardforge.formats.logo_files import in_grey

        theme = replace(theme, logo=in_grey(theme.logo))
    return theme


@contextmanager
def _reported(report: Report, at: Location | str) -> Iterator[None]:
    """Adds a fault to the report. `at` is where the value stands, or the option that gave it."""
    try:
        yield
    except Fault as fault:
        report.extend([option_problem(at, fault) if isinstance(at, str) else fault.problem(at)])


@cache
def _bundled(path: Path) -> Theme:
    return _parse_theme(path)


def _fonts(given: Values, folder: Path, report: Report) -> dict[str, Any]:
    """A weight that is left out comes from the file of the next lighter one that was given."""
    fonts: dict[str, Any] = {}
    last = None
    for weight in _WEIGHTS:
        last = weight if weight in given else last
        if last:
            with report.catching(given.nodes[last].where):
                fonts[weight] = _read_font(_beside(folder, given[last]), weight)
    return fonts


def _beside(folder: Path, typed: str) -> Path:
    return folder / typed.replace("\\", "/")


def _parse_theme(path: Path) -> Theme:
    report = Report()
    values = read_root(read_short_yaml(path), _THEME, report)
    parts: dict[str, Any] = {weight: bundled_font(weight) for weight in _WEIGHTS}
    # A bundled theme that names no base stands alone.
    if base := values.get("base", None if path.parent == THEMES else "colour"):
        inherited = _bundled(THEMES / f"{base}.yaml")
        parts = {field.name: getattr(inherited, field.name) for field in fields(Theme)}
    parts |= {name: values[name] for name in ("solid", "tokens") if name in values} | values.get(
        "colours", {}
    )
    if "fonts" in values:
        parts |= _fonts(values["fonts"], path.parent, report)
    if missing := tuple(name for name in ("solid", *_COLOURS, "tokens") if name not in parts):
        raise CardforgeError(
            *report.problems, Problem(phrase("problem.theme_lacks", keys=missing), Location(str(path)))
        )
    theme = Theme(**parts)
    if "school" in values:
        with report.catching(values.nodes["school"].where):
            theme = replace(theme, school=_checked_school(values["school"], theme))
    if "logo" in values:
        with report.catching(values.nodes["logo"].where):
            theme = replace(theme, logo=_read_logo(_beside(path.parent, values["logo"]), theme))
    report.raise_errors()
    return replace(theme, notices=report.notices())


def _read_font(path: Path, weight: Weight) -> Font:
    from cardforge.formats.font_files import parse_font

    return parse_font(path.name, _file_bytes(path), weight)


def _read_logo(path: Path, theme: Theme) -> bytes:
    from cardforge.formats.logo_files import parse_logo

    return parse_logo(path.name, _file_bytes(path), theme.brand)


def _checked_school(name: str, theme: Theme) -> str:
    """The name as it is printed."""
    if len(name) > _LONGEST_NAME:
        raise Fault(phrase("problem.school_too_long", length=len(name), most=_LONGEST_NAME))
    return " ".join(printable(name, theme.regular).split())


def _file_bytes(path: Path) -> bytes:
    try:
        return read_bytes(path, _LARGEST_FILE)
    except CardforgeError as error:
        [problem] = error.problems
        cause = phrase("problem.theme_file", path=str(path), cause=problem.cause)
        raise Fault(cause, problem.advice or problem.cause.hint) from None
