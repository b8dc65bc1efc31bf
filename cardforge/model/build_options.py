"""Every option of a build. The flags, the settings file, the API and the studio's form are made from this."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from os import PathLike
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, get_args

from cardforge.base.bundled import TEMPLATES, USUAL_CURRICULUM, names_in
from cardforge.base.fields import Kind, Report, Schema, parse_value
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Location, Problem
from cardforge.base.spelling import quoted, suggestion
from cardforge.base.tree import Items, Node, Text, spelled
from cardforge.base.values import AsTyped, Choice, Flag, Integer, value_fault
from cardforge.base.wording import languages
from cardforge.game.pace import SolveRate
from cardforge.model.measures import (
    HANDLING,
    MINUTES,
    SHARE,
    SOLVE_RATE,
    TOKENS,
    Length,
    Margins,
    Pair,
    Scale,
    Shift,
    Size,
)
from cardforge.model.paper import Page
from cardforge.puzzles.chance import LOTS
from cardforge.puzzles.model import LEVELS

Backs = Literal["hand", "hand-reversed", "duplex", "fold", "none"]
Flip = Literal["long", "short"]
Sticks = Literal["match", "popsicle"]
Names = tuple[str, ...]
Section = Literal["what", "printer", "cards", "look", "lesson", "pace", "extras"]
# An option's value as a caller gives it. A length is millimetres, or text with a unit: "0.25in".
# None leaves the option unchosen.
Given: TypeAlias = (
    str | float | PathLike[str] | Sequence[str | float | PathLike[str]] | Mapping[str, float] | None
)

POKER = (63.5, 88.9)
GRADE = Integer(1, 10)
_MIN_ROOM = 85.0
_CURRICULA = tuple(names_in(TEMPLATES / "curricula"))
_THEME = AsTyped(words=tuple(names_in(TEMPLATES / "themes")))


class _NameList(NamedTuple):
    """A list, or a text with commas between. A listed name of a file may hold a comma."""

    kind: Kind = AsTyped()
    are_files: bool = False

    def read(self, node: Node, report: Report, name: str) -> Names:
        items = node.items if isinstance(node, Items) else [node]
        if not (self.are_files and isinstance(node, Items)):
            items = [part for item in items for part in _between_commas(item)]
        return tuple(self.kind.read(item, report, name) for item in items)

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "string"}, {"type": "array", "items": self.kind.schema()}]}


def _between_commas(node: Node) -> list[Node]:
    if not isinstance(node, Text):
        return [node]
    return [replace(node, text=part.strip()) for part in node.text.split(",") if part.strip()]


class _Amount(NamedTuple):
    """A whole number, with or without a word that matches `unit`.

    One with no `limits` is refused where it is planned, with what would work.
    """

    unit: str
    limits: Integer | None = None

    def read(self, node: Node, report: Report, name: str) -> int | None:
        if isinstance(node, Text):
            node = replace(node, text=re.sub(rf"(?i)(?<=\d)\s*(?:{self.unit})\.?\s*$", "", node.text))
        if self.limits:
            return self.limits.read(node, report, name)
        if (number := _ANY.read(node, Report(), name)) is None:
            report.error(node, value_fault("not_an_amount", name, node))
        return number

    def schema(self) -> Schema:
        return (self.limits or _ANY).schema()


_ANY = Integer(0, 10**6)
_MINUTES, _PUPILS = r"m|min\w*", r"(?:na )?(?:pupil|student|learner|child|kid|bata|mag-?aaral|estudyante)\w*"
_STICKS = r"(?:na )?(?:popsicle )?(?:stick|match|palito|pc)\w*"

_TAKES: Mapping[type, str] = {
    Integer: "N",
    _Amount: "N",
    Length: "MM",
    Margins: "MM",
    Scale: "MM",
    Size: "WxH",
    Shift: "X,Y",
}


class Option(NamedTuple):
    """`placeholder` stands for its value in the help, where its kind has none.

    A `kept` option may stand in the settings file, and the studio folds away all but the `common` ones.
    The default of one that `follows` depends on other options. One with `pieces` changes only those.
    """

    section: Section
    help: str
    kind: Kind = Flag()
    placeholder: str = ""
    flag: str = ""
    kept: bool = False
    common: bool = False
    follows: bool = False
    pieces: tuple[str, ...] = ()

    @property
    def is_switch(self) -> bool:
        return isinstance(self.kind, Flag)

    @property
    def names(self) -> Sequence[str]:
        """The words that it takes."""
        return getattr(self.kind, "words", ())

    @property
    def takes(self) -> str:
        """What stands for any other value that it takes; "" where there is none."""
        return self.placeholder or _TAKES.get(type(self.kind), "")

    def parse(self, given: object, name: str = "") -> Any:
        """Raises `CardforgeError`."""
        is_one_file = isinstance(given, PathLike) and isinstance(self.kind, _NameList)
        return parse_value(self.kind, [given] if is_one_file else given, name)

    def spelling(self, value: object) -> str:
        """Text that reads back as this value: its name where it has one, and "" for no value."""
        if isinstance(value, tuple):
            parts = value[:1] if isinstance(self.kind, Margins) else value
            unnamed = getattr(self.kind, "between", ",").join(map(spelled, parts))
        else:
            unnamed = str(value) if isinstance(value, bool) else spelled(value)
        return next((name for name in self.names if self.parse(name) == value), unnamed)


# fmt: off
@dataclass(frozen=True, kw_only=True)
class BuildOptions:
    """The options of one build, settled. Lengths are in millimetres. A new option is one more field."""

    only: Annotated[Names, Option("what", "Build just these pieces.", _NameList(), "PIECES")] = ()
    also: Annotated[Names, Option("what", "Build these pieces as well.", _NameList(), "PIECES")] = ()
    cards: Annotated[Names, Option(
        "what", "Use just these cards, by id, number or level: 1-9,fish,hard.", _NameList(), "LIST")] = ()
    copies: Annotated[int, Option("what", "Sets of cards in cards.pdf.", Integer(1, 100))] = 1
    language: Annotated[str | None, Option(
        "what", "Instead of the deck's language.", Choice(languages()), common=True)] = None
    strict: Annotated[bool, Option("what", "Stop at a warning too.")] = False

    paper: Annotated[Pair, Option(
        "printer", "The paper; long is 8.5x13in.",
        Size(100, 2000, "papers"), kept=True, common=True)] = (210, 297)
    margin: Annotated[Pair, Option(
        "printer", "The edge that takes no ink; inkjet leaves 15 mm at the foot.",
        Margins(0, 40, "margins"), kept=True)] = (6.35, 6.35)
    foot: Annotated[float | None, Option(
        "printer", "Another margin for the foot of the page.", Length(0, 40), kept=True)] = None
    backs: Annotated[Backs, Option(
        "printer", "How the backs get on the cards.", Choice(get_args(Backs)), kept=True, common=True
    )] = "hand"
    flip: Annotated[Flip, Option(
        "printer", "The edge on which a sheet turns over.", Choice(get_args(Flip)), kept=True)] = "long"
    offset: Annotated[Pair, Option(
        "printer", "Move the backs right and down, in mm.", Shift(-10, 10), kept=True)] = (0, 0)
    scale: Annotated[float, Option(
        "printer", "How long this printer makes a 100 mm line.", Scale(90, 110), kept=True)] = 100

    card_size: Annotated[Pair, Option(
        "cards", "The cards' size: poker, or large in large print.",
        Size(45, 300, "cards"), kept=True, follows=True)] = POKER
    gutter: Annotated[float, Option(
        "cards", "The gap between cards; with none they share cuts.", Length(0, 30), kept=True)] = 0
    bleed: Annotated[float, Option(
        "cards", "Run the cards' colour this far past the cut.", Length(0, 10), kept=True)] = 0
    answers_on_back: Annotated[bool, Option("cards", "Print each card's answer on its back.")] = False

    theme: Annotated[str, Option(
        "look", "Colours and fonts.", _THEME, "FILE", kept=True, common=True)] = "colour"
    school: Annotated[str | None, Option(
        "look", "The school's name, printed on the kit.", AsTyped(), "NAME", kept=True)] = None
    logo: Annotated[str | None, Option(
        "look", "The school's logo: a PNG, JPEG or SVG.", AsTyped(), "FILE", kept=True)] = None
    font: Annotated[str | None, Option(
        "look", "A font for all the kit's text: TTF, OTF or TTC.", AsTyped(), "FILE", kept=True)] = None
    large_print: Annotated[bool, Option("look", "Larger type and larger cards.", kept=True)] = False
    sticks: Annotated[Sticks, Option(
        "look", "What the sticks look like.", Choice(get_args(Sticks)), kept=True)] = "match"
    stick_length: Annotated[float, Option(
        "look", "The real sticks' length, for the mat.",
        Length(20, 200, "sticks"), kept=True, follows=True)] = 45

    class_size: Annotated[int | None, Option(
        "lesson", "Pupils in the class. Alone, it adds a teacher's sheet.", _Amount(_PUPILS), flag="class"
    )] = None
    lesson: Annotated[int | None, Option(
        "lesson", "A game day of N minutes, as one file to print: class.pdf.", _Amount(_MINUTES)
    )] = None
    keep_game: Annotated[bool, Option(
        "lesson", "Keep the deck's rules and times, and any board of its own.")] = False
    whole_class: Annotated[bool, Option("lesson", "One board for the room, in place of tables.")] = False
    projector: Annotated[bool, Option("lesson", "The whole class reads the puzzles from a screen.")] = False
    grade: Annotated[int | None, Option(
        "lesson", "Only cards that suit this grade. With no deck, they are dealt for it.", GRADE)] = None
    week: Annotated[int | None, Option(
        "lesson", "The grade's cards for this week, 1 to 8. Each week has its own.", Integer(1, LOTS))] = None
    topic: Annotated[str | None, Option(
        "lesson", "Only cards on this topic, such as perimeter.", AsTyped(200), "TOPIC")] = None
    curriculum: Annotated[str, Option(
        "lesson", "Whose grades are meant.", Choice(_CURRICULA))] = USUAL_CURRICULUM
    levels: Annotated[Names, Option(
        "lesson", "A level for each table: easy,medium,hard, or mixed.",
        _NameList(Choice((*LEVELS, "mixed"))), "LIST")] = ()
    add_cards: Annotated[bool, Option("lesson", "Generate the cards that the lesson lacks.")] = False
    stick_supply: Annotated[int | None, Option(
        "lesson", "How many sticks you have in all.", _Amount(_STICKS, Integer(1, 100_000)))] = None
    desk: Annotated[Pair, Option(
        "lesson", "The desk on which a figure must fit.", Size(200, 5000, "desks"), kept=True)] = (1200, 500)

    minutes: Annotated[int | None, Option(
        "pace", "Fit the board to this many minutes of play.", _Amount(_MINUTES, MINUTES))] = None
    players: Annotated[int | None, Option(
        "pace", "Tokens on the fitted board.", TOKENS)] = None
    together: Annotated[bool | None, Option("pace", "Everyone tries the same card at once.")] = None
    solve_rate: Annotated[SolveRate | None, Option(
        "pace", "The share of cards solved: 0.6, or one for each seat or level.", SOLVE_RATE, "RATE"
    )] = field(default=None, hash=False)
    solve_time: Annotated[float | None, Option(
        "pace", "The share of its time that a solved card takes.", SHARE, "SHARE")] = None
    handling: Annotated[int | None, Option(
        "pace", "Seconds between one card and the next.", HANDLING)] = None
    pace_from: Annotated[Names, Option(
        "pace", "Take the pace from these hosted games.", _NameList(are_files=True), "FILES")] = ()

    variants: Annotated[int, Option(
        "extras", "Versions of the worksheet.", Integer(1, 60), pieces=("worksheet",))] = 1
    seed: Annotated[int, Option(
        "extras", "Deal the versions, or a grade's cards, another way.", Integer(0, 10**9),
        pieces=("worksheet", "class"))] = 0
    dpi: Annotated[int, Option(
        "extras", "Pixels to an inch in pictures.", Integer(36, 600), pieces=("pictures", "tabletop"))] = 300
    # fmt: on

    # The paper with its margins, as `from_values` works it out.
    page: Page = field(default=Page("a4", 210, 297))
    # The options that the caller chose, and the line of each that came from the settings file.
    chosen: frozenset[str] = field(default=frozenset(), compare=False)
    locations: Mapping[str, Location] = field(default_factory=dict, compare=False)
    notices: tuple[Problem, ...] = field(default=(), compare=False)  # on how that file was read

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> "BuildOptions":
        """These values over the defaults, with all that follows from them. Raises where they clash."""
        given = cls(**values)
        if given.answers_on_back and given.backs == "none":
            raise CardforgeError(Problem(phrase("problem.answers_need_backs")))
        following = {
            "card_size": OPTIONS["card_size"].parse("large" if given.large_print else "poker"),
            "stick_length": OPTIONS["stick_length"].parse(given.sticks),
        }
        following = {name: value for name, value in following.items() if name not in values}
        return replace(given, **following, gutter=max(given.gutter, 2 * given.bleed), page=_page(given))


OPTIONS: Mapping[str, Option] = {
    one.name: get_args(one.type)[1] for one in fields(BuildOptions) if hasattr(one.type, "__metadata__")
}


def parse_options(choices: Mapping[str, object]) -> dict[str, Any]:
    """The value of each option that was chosen. Raises `CardforgeError` with every fault."""
    values, problems = {}, []
    for name, choice in choices.items():
        if name not in OPTIONS:
            cause = phrase("problem.unknown_option", typed=quoted(name))
            problems.append(Problem(cause, advice=suggestion(name, OPTIONS)))
        elif choice is not None:
            try:
                values[name] = OPTIONS[name].parse(choice, name)
            except CardforgeError as error:
                problems += error.problems
    if problems:
        raise CardforgeError(*problems)
    return values


def option_problem(name: str, fault: Fault) -> Problem:
    return Problem(phrase("problem.bad_option", option=name, cause=fault.cause), advice=fault.advice)


def _page(options: BuildOptions) -> Page:
    width, height = sorted(options.paper)
    name = OPTIONS["paper"].spelling((width, height))
    margin, foot = options.margin
    foot = foot if options.foot is None else options.foot
    # What a printer shrinks is written larger, and must still lie on the page.
    least = height / 2 * (1 - options.scale / 100)
    name = name if name in OPTIONS["paper"].names else "custom"
    page = Page(name, width, height, max(margin, least), max(foot, least))
    if min(page.area.width, page.area.height) < _MIN_ROOM:
        room = {"width": round(page.area.width), "height": round(page.area.height)}
        raise CardforgeError(Problem(phrase("problem.margins_too_wide", **room)))
    return page
