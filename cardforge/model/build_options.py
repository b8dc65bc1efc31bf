"""Every option of a build. The flags, the settings file, the API and the studio's form are made from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Literal, get_args

from cardforge.base.bundled import TEMPLATES, names_in
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Location, Problem
from cardforge.base.spelling import quoted, suggestion
from cardforge.base.wording import languages
from cardforge.game.pace import SolveRate
from cardforge.game.rules import FEWEST_TOKENS, MOST_TOKENS
from cardforge.model import measures
from cardforge.model.option import Option, count, length, names_of, one_of, size
from cardforge.model.paper import Page
from cardforge.model.shares import read_share, read_solve_rate

Backs = Literal["hand", "hand-reversed", "duplex", "fold", "none"]
Flip = Literal["long", "short"]
Sticks = Literal["match", "popsicle"]
Pair = tuple[float, float]
Names = tuple[str, ...]

POKER = (63.5, 88.9)
_LEAST_ROOM = 85.0
# A class or a lesson that can't work is refused where it is planned, with what would.
_ANY = 10**6


def _themes() -> list[str]:
    return names_in(TEMPLATES / "themes")


# fmt: off
@dataclass(frozen=True, kw_only=True)
class BuildOptions:
    """The options of one build, settled. Lengths are in millimetres. A new option is one more field."""

    only: Annotated[Names, Option("what", "Build just these pieces.", measures.items, "PIECES")] = ()
    also: Annotated[Names, Option("what", "Build these pieces as well.", measures.items, "PIECES")] = ()
    cards: Annotated[Names, Option(
        "what", "Use just these cards, by id, number or level: 1-9,fish,hard.", measures.items, "LIST")] = ()
    copies: Annotated[int, count("what", "Sets of cards in cards.pdf.", 1, 100)] = 1
    language: Annotated[str | None, one_of(
        "what", "Instead of the deck's language.", languages, common=True)] = None
    strict: Annotated[bool, Option("what", "Stop at a warning too.")] = False

    paper: Annotated[Pair, size(
        "printer", "The paper; long is 8.5x13in.", 100, 2000, "papers", common=True)] = (210, 297)
    margin: Annotated[Pair, Option(
        "printer", "The edge that takes no ink; inkjet leaves 15 mm at the foot.",
        measures.margins, "MM", names_of("margins"), kept=True)] = (6.35, 6.35)
    foot: Annotated[float | None, length("printer", "Another margin for the foot of the page.", 0, 40)] = None
    backs: Annotated[Backs, one_of(
        "printer", "How the backs get on the cards.", lambda: get_args(Backs), kept=True, common=True
    )] = "hand"
    flip: Annotated[Flip, one_of(
        "printer", "The edge on which a sheet turns over.", lambda: get_args(Flip), kept=True)] = "long"
    offset: Annotated[Pair, Option(
        "printer", "Move the backs right and down, in mm.", measures.shift, "X,Y", kept=True)] = (0, 0)
    scale: Annotated[float, Option(
        "printer", "How long this printer makes a 100 mm line.", measures.scale, "MM", kept=True)] = 100

    card_size: Annotated[Pair, size(
        "cards", "The cards' size: poker, or large in large print.", 45, 300, "cards", follows=True)] = POKER
    gutter: Annotated[float, length("cards", "The gap between cards; with none they share cuts.", 0, 30)] = 0
    bleed: Annotated[float, length("cards", "Run the cards' colour this far past the cut.", 0, 10)] = 0
    answers_on_back: Annotated[bool, Option("cards", "Print each card's answer on its back.")] = False

    theme: Annotated[str, Option(
        "look", "Colours and fonts.", str, "FILE", _themes, kept=True, common=True)] = "colour"
    school: Annotated[str | None, Option(
        "look", "The school's name, printed on the kit.", str, "NAME", kept=True)] = None
    logo: Annotated[str | None, Option(
        "look", "The school's logo: a PNG, JPEG or SVG.", str, "FILE", kept=True)] = None
    font: Annotated[str | None, Option(
        "look", "A font for all the kit's text: TTF, OTF or TTC.", str, "FILE", kept=True)] = None
    large_print: Annotated[bool, Option("look", "Larger type and larger cards.", kept=True)] = False
    sticks: Annotated[Sticks, one_of(
        "look", "What the sticks look like.", lambda: get_args(Sticks), kept=True)] = "match"
    stick_length: Annotated[float, length(
        "look", "The real sticks' length, for the mat.", 20, 200, "sticks", follows=True)] = 45

    class_size: Annotated[int | None, count(
        "lesson", "Pupils in the class. Alone, it adds a teacher's sheet.", 0, _ANY, flag="class")] = None
    lesson: Annotated[int | None, count(
        "lesson", "Minutes from bell to bell. It adds class.pdf: all the class's paper.", 0, _ANY)] = None
    whole_class: Annotated[bool, Option("lesson", "One board for the room, in place of tables.")] = False
    projector: Annotated[bool, Option("lesson", "The whole class reads the puzzles from a screen.")] = False
    grade: Annotated[int | None, count(
        "lesson", "The grade, which chooses a deck if none is named.", 1, 10)] = None
    levels: Annotated[Names, Option(
        "lesson", "A level for each table: easy,medium,hard, or mixed.", measures.items, "LIST")] = ()
    add_cards: Annotated[bool, Option("lesson", "Generate the cards that the lesson lacks.")] = False
    stick_supply: Annotated[int | None, count(
        "lesson", "How many sticks you have in all.", 1, 100_000)] = None
    desk: Annotated[Pair, size(
        "lesson", "The desk on which a figure must fit.", 200, 5000, "desks")] = (1200, 500)

    minutes: Annotated[int | None, count(
        "pace", "Fit the board to this many minutes of play.", 1, 600)] = None
    players: Annotated[int | None, count(
        "pace", "Tokens on the fitted board.", FEWEST_TOKENS, MOST_TOKENS)] = None
    together: Annotated[bool | None, Option("pace", "Everyone tries the same card at once.")] = None
    solve_rate: Annotated[SolveRate | None, Option(
        "pace", "The share of cards solved: 0.6, or one for each seat or level.", read_solve_rate, "RATE"
    )] = field(default=None, hash=False)
    solve_time: Annotated[float | None, Option(
        "pace", "The share of its time that a solved card takes.", read_share, "SHARE")] = None
    handling: Annotated[int | None, count("pace", "Seconds between one card and the next.", 0, 3600)] = None
    pace_from: Annotated[Names, Option(
        "pace", "Take the pace from these hosted games.", measures.items, "FILES")] = ()

    variants: Annotated[int, count("extras", "Versions of the worksheet.", 1, 60, pieces=("worksheet",))] = 1
    seed: Annotated[int, count(
        "extras", "Deal the versions another way.", 0, 10**9, pieces=("worksheet",))] = 0
    dpi: Annotated[int, count(
        "extras", "Pixels to an inch in pictures.", 36, 600, pieces=("pictures", "tabletop"))] = 300
    # fmt: on

    # The paper with its margins, as `from_values` works it out.
    page: Page = field(default=Page("a4", 210, 297))
    # The options that the caller chose, and the line of each that came from the settings file.
    chosen: frozenset[str] = field(default=frozenset(), compare=False)
    locations: Mapping[str, Location] = field(default_factory=dict, compare=False)

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> "BuildOptions":
        """These values over the defaults, with all that follows from them. Raises where they clash."""
        given = cls(**values)
        if given.answers_on_back and given.backs == "none":
            raise CardforgeError(Problem(phrase("problem.answers_need_backs")))
        following = {
            "card_size": OPTIONS["card_size"].read("large" if given.large_print else "poker"),
            "stick_length": OPTIONS["stick_length"].read(given.sticks),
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
                values[name] = OPTIONS[name].read(OPTIONS[name].typed(choice))
            except Fault as fault:
                problems.append(option_problem(name, fault))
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
    name = name if name in measures.named("papers") else "custom"
    page = Page(name, width, height, max(margin, least), max(foot, least))
    if min(page.area.width, page.area.height) < _LEAST_ROOM:
        room = {"width": round(page.area.width), "height": round(page.area.height)}
        raise CardforgeError(Problem(phrase("problem.margins_too_wide", **room)))
    return page
