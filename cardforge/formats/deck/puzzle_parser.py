"""The keys of a card that make its puzzle."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from cardforge.base.fields import Custom, Field, Report, Values, unread, value_name
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.base.spelling import bare
from cardforge.base.tree import Items, Node, Text, pairs_in
from cardforge.base.values import Choice, Integer, ListOf, Number, items_of, number_in
from cardforge.formats.deck.extra_keys import EACH_STICK, SHADE, with_extras
from cardforge.formats.deck.goal_parser import ASK, GOAL
from cardforge.formats.typed_words import read_written
from cardforge.puzzles.equations.loopholes import ALL_LOOPHOLES, LOOPHOLES, read_shape, unusual_shapes
from cardforge.puzzles.equations.parser import read_equation
from cardforge.puzzles.figures.figure_parser import (
    COORDINATE,
    FIGURE,
    POLYGON,
    STICK_LIST,
    STICKS,
    report_fault,
)
from cardforge.puzzles.figures.sticks import MAX_STICKS
from cardforge.puzzles.model import (
    COIN_LOOKS,
    NO_START,
    Figure,
    Goal,
    Grid,
    Heap,
    Moves,
    Pattern,
    Puzzle,
    Question,
    Result,
    Written,
)
from cardforge.puzzles.registry import faults, goal_families, questions, traits_of
from cardforge.puzzles.traits import OTHER_UNIT

STARTS = ("equation", "figure", "sticks", "polygon", "heap", "pattern", "piles", "repeat")
# Those that give one figure.
DRAWN_STARTS = ("figure", "sticks", "polygon")
_MOVES = ("move", "remove", "add")
_FOR_FIGURES = ("step", "coin", "coin_look", "tilt", "shade")
_FOR_EQUATIONS = ("allow", "digits")
_MAX_FIGURES = 12
_COUNT = Integer(0, MAX_STICKS)
_FIGURES = ListOf(FIGURE, 3, _MAX_FIGURES)


def _equation(node: Node, report: Report, name: str) -> str | None:
    if not isinstance(node, Text):
        report.error(node, phrase("problem.equation_not_text", name=name, found=value_name(node)))
        return None
    try:
        return read_equation(node.text)
    except Fault as fault:
        if re.fullmatch(
            r"[\d\s+\-−–]*(?:(?:[?□☐▢_]|\[ ?\])[\d\s+\-−–=]*|=[\d\s+\-−–]*)+", node.text[:100]
        ) and re.search(r"[?□☐▢_[]", node.text):
            fault.advice = phrase(
                "advice.boxes", row=re.sub(r"[□☐▢]|_+|\[ ?\]", "?", "".join(node.text.split()))
            )
        report_fault(fault, node, report)
        return None


def _written(node: Node, report: Report, name: str) -> Written | None:
    """A start that its family reads from one line. A list of words is that line too."""
    parts = node.items if isinstance(node, Items) and name != "piles" else [node]
    texts = [part.text for part in parts if isinstance(part, Text)]
    if len(texts) < len(parts):
        report.error(node, phrase(f"problem.{name}_not_text", found=value_name(node)))
        return None
    try:
        return Written(name, questions().writers[name].tidied(", ".join(texts)))
    except Fault as fault:
        report_fault(fault, node, report)
        return None


def _step(node: Node, report: Report, name: str) -> float | None:
    step = 0.5 if isinstance(node, Text) and node.text in ("1/2", "½") else number_in(node)
    if step not in (0.5, 1):
        report.error(node, phrase("problem.bad_step", name=name, found=value_name(node)))
        return None
    return step


_LOOPHOLE = Choice(["all", "none", *LOOPHOLES], dict.fromkeys(("no", "false"), "none"))


def _allow(node: Node, report: Report, name: str) -> frozenset[str]:
    """A misspelt name is reported, and the others still hold."""
    names = {
        _LOOPHOLE.read(item, report, name) for item in items_of(node, report, name, 0, 100, commas=True) or ()
    }
    return frozenset(LOOPHOLES.keys() & names | (ALL_LOOPHOLES if "all" in names else set()))


def _digits(node: Node, report: Report, name: str) -> tuple[tuple[str, str], ...] | None:
    """The shapes by digit. A spreadsheet's cell has them as text: `7: abcf, 6: cdefg`."""
    pairs = pairs_in(node)
    if pairs is None:
        report.error(node, phrase("problem.digits_not_pairs", found=value_name(node)))
        return None
    shapes: dict[str, str] = {}
    for digit, places in pairs:
        try:
            if digit.text in shapes:
                raise Fault(phrase("problem.digit_twice", digit=digit.text))
            shapes[digit.text] = read_shape(digit.text, places.text if isinstance(places, Text) else "")
        except Fault as fault:
            report_fault(fault, digit, report)
    return tuple(sorted(shapes.items())) if len(shapes) == len(pairs) else None


def _pattern(node: Node, report: Report, name: str) -> Pattern | None:
    """A list of figures. A spreadsheet's cell has the drawings with blank lines between them."""
    words = [one.text for one in (node.items if isinstance(node, Items) else [node]) if isinstance(one, Text)]
    if re.fullmatch(r"(?i)[a-z][a-z, ]{3,200}", names := ", ".join(words)):
        report.error(node, phrase("problem.pattern_of_names", names=names))
        return None
    if isinstance(node, Text):
        found = islice(re.finditer(r"(?m)(?:^[^\S\n]*\S.*\n?)+", node.text), _MAX_FIGURES + 1)
        # Each drawing keeps its rows, so that a fault in it is pointed at.
        drawings = ["\n" * node.text.count("\n", 0, one.start()) + one[0] for one in found]
        node = Items(node.origin, node.line, node.column, [replace(node, text=one) for one in drawings])
    figures = _FIGURES.read(node, report, name)
    return Pattern.of(figures) if figures else None


ALLOW = Field(
    "allow",
    Custom(_allow, ListOf(_LOOPHOLE, commas=True).schema()),
    "Loopholes that widen the rules of equations, or `all`. "
    + " ".join(f"{name}: {meaning}." for name, meaning in LOOPHOLES.items()),
    mistaken=("loopholes",),
)
DIGITS = Field(
    "digits",
    Custom(
        _digits,
        {"type": "object", "additionalProperties": {"type": "string", "pattern": "^[a-g]{1,7}$"}},
    ),
    "Other shapes for digits, such as {7: abcf}: a is the top, b to f follow clockwise, g is the middle.",
    mistaken=("shapes", "font"),
)
PUZZLE_FIELDS = (
    Field(
        "equation",
        Custom(_equation, {"type": ["string", "integer"]}),
        "The start, in digits or Roman numerals, such as 6+4=4.",
        mistaken=("sum", "puzzle", "problem"),
    ),
    Field(
        "figure",
        FIGURE,
        "The start as a drawing: + for an end, with -- and | or with ---, / and \\.",
        mistaken=("drawing", "picture"),
    ),
    Field(
        "sticks",
        STICKS,
        "The start as a list of [x1, y1, x2, y2], in stick lengths, with y down.",
    ),
    Field(
        "polygon",
        POLYGON,
        "The start by its name, such as hexagon or house; its sides, such as 3-4-5; or {sides, angles}.",
        mistaken=("shape", "outline", "sides"),
    ),
    Field("heap", Integer(1, MAX_STICKS), "The start is so many loose sticks."),
    Field(
        "pattern",
        Custom(_pattern, _FIGURES.schema()),
        "The start is a growing pattern: a list of its first figures, for `ask`.",
        mistaken=("sequence", "figures"),
    ),
    Field(
        "piles",
        Custom(_written, {"type": ["string", "integer"]}),
        "The start is a row of bundles, sticks and boxes, such as 34, 13-5 or 8+?=13, for `ask`.",
        mistaken=("pile", "bundles", "boxes", "tens", "ones"),
    ),
    Field(
        "repeat",
        Custom(_written, {"type": ["string", "array"]}),
        "The start is a repeating pattern: the names of the shapes that are shown, for `ask`.",
        mistaken=("repeating",),
    ),
    SHADE,
    EACH_STICK,
    Field("step", Custom(_step, {"enum": [0.5, 1]}), "0.5 lets sticks lie at half steps."),
    Field("coin", ListOf(COORDINATE, 2, 2, commas=True), "The [x, y] of a coin that never moves."),
    Field("coin_look", Choice(COIN_LOOKS), "What the coin is drawn as. Default: coin."),
    Field(
        "tilt",
        Number(-360, 360),
        "Turns the picture clockwise on the card, in degrees.",
        mistaken=("rotate",),
    ),
    Field("move", _COUNT, "How many sticks are taken and laid elsewhere."),
    Field("remove", _COUNT, "How many sticks are taken away.", mistaken=("take", "delete")),
    Field("add", _COUNT, "How many new sticks are laid.", mistaken=("lay",)),
    GOAL,
    ASK,
    ALLOW,
    DIGITS,
)
ANSWER = Field(
    "answer",
    Custom(unread, {"anyOf": [{"type": ["string", "integer"]}, STICK_LIST.schema()]}),
    "One result, written or drawn. It is checked and leads the key. With `ask: own`, it is any text.",
    mistaken=("solution", "result"),
)


def read_puzzle(
    values: Values, report: Report, deck_allows: frozenset[str], deck_digits: tuple[tuple[str, str], ...] = ()
) -> Puzzle | None:
    """The puzzle of a card, if it is sound enough to be proved."""
    start = _start(values, report)
    if start is None or values.failed(*_MOVES, "goal", "ask", "trick", "digits", "each_stick", *_FOR_FIGURES):
        return None
    moves = Moves(*(values.get(name, 0) for name in _MOVES))
    puzzle = Puzzle(start, moves, values.get("goal"), trick=bool(values.get("trick")), ask=values.get("ask"))
    if isinstance(start, str):
        digits = unusual_shapes(start, (*deck_digits, *values.get("digits", ())))
        puzzle = replace(puzzle, allow=deck_allows | values.get("allow", frozenset()), digits=digits)
    if (whole := with_extras(puzzle, values, report)) is None:
        return None
    found = faults(whole)
    for fault in found:
        report_fault(fault, values.nodes.get(fault.key, values.node), report)
    return None if found else whole


def read_answer(node: Node, puzzle: Puzzle, report: Report) -> Result | None:
    if puzzle.ask and puzzle.ask.answers:
        return puzzle.ask.answers[0]
    written = node.text if isinstance(node, Text) else STICK_LIST.read(node, report, "answer")
    if written is None:
        return None
    try:
        result = read_written(puzzle, written)
    except Fault as fault:
        if (stored := _number_among_words(puzzle, node, report) or _named_rule(puzzle, written)) is None:
            report_fault(fault, node, report)
        return stored
    return (_number_among_words(puzzle, node, report) if result == OTHER_UNIT else None) or result


def _named_rule(puzzle: Puzzle, written: object) -> Result | None:
    """Stored decks may give an `answer` that is a rule any name, as in `count = 3n + 1`."""
    kind, name = traits_of(puzzle).answer_type, r"\s*[^\W\d]+\s*(?:\(\w\))?\s*"
    if kind.typed_as == "rule" and isinstance(written, str):
        with suppress(Fault):
            return kind.read(puzzle, re.sub(f"^{name}=|={name}$", "", written))
    return None


def _number_among_words(puzzle: Puzzle, node: Node, report: Report) -> str | None:
    """Stored decks may have any words round an `answer` that is a number. Only the number is checked."""
    is_count = traits_of(puzzle).answer_type.typed_as == "number"
    text = bare(node.text) if isinstance(node, Text) and is_count else ""
    found = re.fullmatch(
        r"(?i)[^\d.,]*(\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.0*)?(?: \D*|st|nd|rd|th)?",
        text[:121].replace("²", "").replace("m2", "m"),
    )
    if not found:
        return None
    number = str(int(re.sub("[, ]", "", found[1])))
    report.warn(node, phrase("problem.answer_has_words", number=number))
    return number


def _start(values: Values, report: Report) -> str | Figure | Written | None:
    given = [name for name in values.nodes if name in STARTS]
    if not given and values.get("ask") == Question("own"):
        _report_unused_keys("ask: own", values, report)
        return NO_START
    if len(given) > 1:
        report.error(
            values.keys_typed[given[1]], phrase("problem.two_starts", first=given[0], second=given[1])
        )
    elif not given and not values.failed("ask"):
        report.error(values.node, phrase("problem.no_start"))
    if len(given) != 1 or given[0] not in values:
        return None
    start: str | int | Figure | Written = values[given[0]]
    _report_unused_keys(given[0], values, report)
    if isinstance(start, int):
        return Heap.of(start, _grid_for(values.get("goal")))
    if isinstance(start, str | Pattern | Written) or not any(name in values for name in _FOR_FIGURES):
        return start
    looks = {name: values[name] for name in ("coin", "coin_look", "tilt") if name in values}
    return replace(start, half_steps=start.half_steps or values.get("step") == 0.5, **looks)


def _report_unused_keys(start: str, values: Values, report: Report) -> None:
    for name, key in values.keys_typed.items():
        if name in _FOR_EQUATIONS and name in values and start != "equation":
            report.warn(key, phrase("problem.key_for_equations", name=name))
        elif name in _FOR_FIGURES and name in values and start == "equation":
            report.error(key, phrase("problem.key_for_figures", name=name))
        elif name in _FOR_FIGURES and name in values and start not in DRAWN_STARTS:
            report.error(key, phrase("problem.key_not_for_start", name=name, start=start))


def _grid_for(goal: Goal | None) -> Grid:
    """The grid on which the goal's family lays out a heap."""
    grids = (getattr(one, "grid", None) for one in goal_families() if goal and one.name == goal.name)
    return next(grids, None) or "square"
