"""YAML as people save it, read into a located tree."""

from pathlib import Path

import yaml

from cardforge.problems import CardforgeError, Problem
from cardforge.source.decoding import decode, with_plain_line_ends
from cardforge.source.files import read_bytes
from cardforge.source.lines import Lines
from cardforge.source.tree import Tree
from cardforge.source.yaml_tree import compose


def read_yaml(path: Path) -> Tree:
    """Raises `CardforgeError` only where nothing can be read; other faults are the tree's `problems`."""
    return parse_yaml(read_text(path), str(path))


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def parse_yaml(text: str, name: str) -> Tree:
    lines = Lines(name, with_plain_line_ends(text))
    try:
        return compose(lines)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise CardforgeError(Problem(str(error.problem), lines.spot(mark.line, mark.column))) from None


def clean_yaml(text: str, name: str) -> str:
    """The same lines as valid YAML that any reader takes as we do. Raises where they can't be mended."""
    parse_yaml(text, name)
    return with_plain_line_ends(text)
