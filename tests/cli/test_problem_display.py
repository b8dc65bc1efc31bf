import click
import pytest

from cardforge.base.problems import Excerpt, Location
from cardforge.cli.problem_display import display
from tests.support.reading import worded


def shown(problem, encoding="utf-8"):
    return click.unstyle(display(problem, encoding)).split("\n")


def test_place_cause_line_mark_and_hint():
    problem = worded("no such key", Location("d.yaml", 6, 5, 5, "    titel: A"), "try\n+--+", "sum")
    assert shown(problem) == [
        "d.yaml:6:5: error: card sum: no such key",
        "     6 |     titel: A",
        "       |     ^^^^^",
        "  hint: try",
        "        +--+",
    ]


def test_a_cell():
    problem = worded(
        "odd", Excerpt("d.csv", 4, 3, label="row 4, column C", shown="6+?=4", mark=2), severity="warning"
    )
    assert shown(problem) == ["d.csv, row 4, column C: warning: odd", "       | 6+?=4", "       |   ^"]


def test_a_problem_of_a_whole_file_is_one_line():
    assert shown(worded("it is gone", Location("d.yaml"), "find it")) == [
        "d.yaml: error: it is gone; find it"
    ]


@pytest.mark.parametrize(
    ("before", "encoding", "width"),
    [
        ("\t", "utf-8", 4),
        ("日本", "utf-8", 4),
        ("n\u0303", "utf-8", 1),
        ("≠", "ascii", 2),
        ("x" * 500, "utf-8", 43),
    ],
)
def test_the_mark_stands_under_its_character(before, encoding, width):
    lines = shown(worded("odd", Location("d", 1, len(before) + 1, 1, before + "?")), encoding)
    assert lines[2] == "       | " + " " * width + "^"
    assert lines[1].endswith("?")


def test_a_files_text_cannot_steer_the_terminal():
    problem = worded("odd \x1b[2J", Location("\x1b[2J", 1, 1, 1, "\x1b[2J"), "\x1b[2J", "\x1b[2J")
    assert "\x1b[2J" not in display(problem)
