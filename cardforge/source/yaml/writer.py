"""Plain values as YAML that is pleasant to edit by hand, and that any YAML reader takes the same way."""

import re
from collections.abc import Mapping, Sequence

from yaml import ScalarNode
from yaml.resolver import Resolver

from cardforge.base.tree import spelled

WIDTH = 100
_MAX_KEYS_ON_A_LINE = 3

# Curly quotes count as quotes in a deck, and "#" is never left bare, so that no reader has to guess.
_NEEDS_QUOTES = re.compile(r"""^[\s?:,\[\]{}&*!|>'"%@`“”‘’„«»]|^-(?![0-9IVXLCDM])|^\.\.\.|\s$|:(\s|$)|#""")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
_NUMBER_IN_YAML_1_2 = re.compile(r"[-+]?(0o[0-7]+|(\.\d+|\d+\.?\d*)([eE][-+]?\d+)?)")
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}


def to_yaml(mapping: Mapping[str, object]) -> str:
    """A whole document. Values are text, numbers, flags, lists and mappings."""
    return "".join(entry(key, value) + "\n" for key, value in mapping.items())


def entry(key: object, value: object, indent: int = 0) -> str:
    """`key: value` for a key that stands `indent` columns in. The first line comes without its indent."""
    name = inline(key, in_brackets=False)
    return f"{name}:{after_colon(value, indent, indent + len(name) + 2)}"


def item(value: object, indent: int = 0) -> str:
    """`- value` for a dash that stands `indent` columns in."""
    if isinstance(value, Mapping) and value:
        return "- " + _below(indent + 2).join(entry(*pair, indent + 2) for pair in value.items())
    return f"-{after_colon(value, indent, indent + 2)}"


def after_colon(value: object, indent: int, column: int) -> str:
    """What follows the colon of a key at `indent`, where a value on the same line would start at `column`."""
    below = _below(indent + 2)
    if isinstance(value, str) and _suits_a_block(value):
        rows = "".join(below + row if row else "\n" for row in value.removesuffix("\n").split("\n"))
        return f" {'|' if value.endswith(chr(10)) else '|-'}{rows}"
    if isinstance(value, Mapping) and not _suits_one_line(value, column):
        return "".join(below + entry(*pair, indent + 2) for pair in value.items())
    if isinstance(value, list | tuple) and value:
        if any(map(_needs_its_own_lines, value)):
            return "".join(below + item(one, indent + 2) for one in value)
        return f" {_wrapped(value, column)}"
    return f" {inline(value, in_brackets=False)}"


def inline(value: object, in_brackets: bool = True) -> str:
    """Any value on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(key)}: {inline(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, str):
        return value if _can_stand_bare(value, in_brackets) else f'"{"".join(map(_escaped, value))}"'
    return "" if value is None else spelled(value)


def _below(indent: int) -> str:
    return "\n" + " " * indent


def _can_stand_bare(text: str, in_brackets: bool) -> bool:
    if not text.isprintable() or _NEEDS_QUOTES.search(text) or _NUMBER_IN_YAML_1_2.fullmatch(text):
        return False
    if in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(text):
        return False
    tag: str = Resolver().resolve(ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return tag == Resolver.DEFAULT_SCALAR_TAG


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if character.isprintable():
        return character
    return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"


def _suits_a_block(text: str) -> bool:
    rows = text.removesuffix("\n").split("\n")
    is_clean = all(row.isprintable() and row == row.rstrip() for row in rows)
    return "\n" in text and is_clean and bool(rows[0][:1].strip() and rows[-1])


def _needs_its_own_lines(value: object) -> bool:
    """A mapping, a drawing or a list of lists."""
    if isinstance(value, list | tuple):
        return any(isinstance(one, list | tuple) for one in value)
    return isinstance(value, Mapping) or (isinstance(value, str) and _suits_a_block(value))


def _suits_one_line(mapping: Mapping[object, object], column: int) -> bool:
    values = mapping.values()
    if any(isinstance(one, Mapping) or (isinstance(one, str) and "\n" in one) for one in values):
        return False
    return len(mapping) <= _MAX_KEYS_ON_A_LINE and column + len(inline(mapping)) <= WIDTH


def _wrapped(values: Sequence[object], column: int) -> str:
    rows = [""]
    for word in map(inline, values):
        if rows[-1] and column + len(rows[-1]) + len(word) + 2 > WIDTH:
            rows.append("")
        rows[-1] += f"{word}, "
    return "[" + _below(column + 1).join(row.rstrip() for row in rows).removesuffix(",") + "]"
