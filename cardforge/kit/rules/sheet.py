"""The rules sheet, with the game on its front and the puzzles on its back; and the rules in brief."""

from collections.abc import Iterator, Mapping, Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing.scene import Document
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Strip, Typesetter, beside, split_to_fit, stack
from cardforge.kit.layout.page import MIN_LARGE_PRINT, body_box, framed, too_small
from cardforge.kit.layout.panels import two_columns
from cardforge.kit.rules import play, puzzles
from cardforge.kit.rules.play import rules_of_play
from cardforge.kit.rules.puzzles import rules_of_puzzles

_SIDES = 2
_LARGE_PRINT = 14.0  # points
# In ems, between sections.
_TIGHTEST_GAP, _MIN_GAP, _WIDEST_GAP = 0.6, 0.9, 2.4
_NARROWEST_BODY = 75.0

_Side = tuple[str, list[Strip]]

# What a full rules sheet explains, and a pupil can do without. A rule that can make an answer wrong belongs
# here only if each such puzzle prints it as a condition.
_LEFT_OUT = {
    f"rules.{section}.{name}"
    for section, names in {
        "moves": "heads",
        "equations": "shapes",
        "figures": "anywhere rectangles rhombuses equal_sides area regions heap hidden",
        "questions": "sizes rectangles area perimeter mirror pattern sides angles parallel name fences "
        "bundles boxes repeat",
    }.items()
    for name in names.split()
}


def _setters(kit: Kit, body: Box) -> Iterator[Typesetter]:
    """The type settings to try, best first: every size with all the pictures, and then with fewer."""
    side, large = (body.width * body.height) ** 0.5, kit.options.large_print
    floors = (_LARGE_PRINT, MIN_LARGE_PRINT) if large else (SMALLEST_SIZE, SMALLEST_SIZE)
    # The millimetres of the page's side to a point of type, at the most that could fit or that spares ink.
    scales = (19.5 if kit.theme.solid or large else 22.5, 15.5)
    for compact, floor, millimetres in zip((False, True), floors, scales, strict=True):
        halves = range(max(round(2 * side / millimetres), int(2 * floor)), int(2 * floor) - 1, -1)
        yield from (Typesetter(kit, half / 2, compact) for half in halves)


def _sides(setter: Typesetter, body: Box) -> list[_Side]:
    """Each side's heading and sections. The game and the puzzles get a side each, or else run on."""
    play, puzzles = rules_of_play(setter, body.width), rules_of_puzzles(setter, body.width)
    gap = (_TIGHTEST_GAP if setter.compact else _MIN_GAP) * setter.em
    runs = [[*split_to_fit(sections, body.height, gap)] for sections in (play, puzzles, play + puzzles)]
    if len(runs[0]) == len(runs[1]) == 1:
        return [("rules.heading", runs[0][0]), ("rules.puzzles", runs[1][0])]
    return [("rules.heading", run) for run in runs[2]]


def _lay_out(kit: Kit, body: Box) -> tuple[Typesetter, list[_Side]]:
    """The type and the sides: two if any size of type allows it, or else as few as the smallest takes."""
    for setter in _setters(kit, body):
        sides = _sides(setter, body)
        is_whole = all(section.height <= body.height for _, run in sides for section in run)
        if is_whole and len(sides) <= _SIDES and (setter.compact or sides[-1][0] == "rules.puzzles"):
            break
    if not is_whole:
        raise too_small(kit, phrase("problem.noun.rules"))
    return setter, sides


def rules(kit: Kit) -> Document:
    body, say = body_box(kit), kit.wording.say
    if body.width < _NARROWEST_BODY:
        raise too_small(kit, phrase("problem.noun.rules"))
    setter, sides = _lay_out(kit, body)
    sheets = []
    for number, (heading, sections) in enumerate(sides, 1):
        spare = body.height - sum(section.height for section in sections)
        gap = min(spare / max(1, len(sections) - 1), _WIDEST_GAP * setter.em)
        items = [stack(sections, gap).at(body.x, body.y)]
        sheets.append(framed(kit, say(heading), items, number=number, of=len(sides)))
    is_one_sheet = len(sheets) <= _SIDES
    advice = phrase("rules.how_to_print." + ("one_sheet" if is_one_sheet else "more"), n=len(sheets))
    return Document(kit.title_of("rules.heading"), sheets, advice)


def symbol_shapes(setter: Typesetter, width: float) -> Strip:
    """The digits and signs as they must be laid; nothing where no card has digits."""
    if not puzzles.has_digits(setter.kit):
        return NOTHING
    room = min(10 * setter.em, width / 4)
    lead = setter.text(
        phrase("rules.equations.shapes"), room - setter.em, bold=True, colour=setter.kit.theme.brand
    )
    symbols = "0123456789+-=" + "x/" * setter.kit.has_times_or_divide()
    return beside(lead, puzzles.alphabet(setter, symbols, width - room, 3), room, centred=True)


def _paragraphs(setter: Typesetter, points: Mapping[str, Sequence[Phrase]], width: float) -> Strip:
    """A paragraph for each topic that has points, after its name in bold."""
    say = setter.kit.wording.say
    texts = {
        phrase(f"lesson.rules.lead.{name}"): text
        for name, group in points.items()
        if (text := " ".join(say(one) for one in group if one.key not in _LEFT_OUT))
    }
    return two_columns(
        setter, width, lambda room: [setter.run_in(lead, text, room) for lead, text in texts.items()]
    )


def _game(setter: Typesetter, width: float) -> Strip:
    kit, rules = setter.kit, setter.kit.deck.rules
    way = kit.planned.way
    order = [phrase(f"rules.order.in_turn.{point}") for point in ("first", "second")] * (way == "in_turn")
    points = {
        "start": [] if kit.planned.seating.teams else [phrase(f"lesson.rules.start.{way}"), *order],
        "judge": [phrase("lesson.rules.judge"), phrase("lesson.rules.key")]
        * bool(kit.planned.seating.tables),
        "teams": [phrase("lesson.whole.scoring"), phrase("lesson.whole.smaller_team")] * (way == "whole"),
        "leading": [phrase("lesson.whole.leading")] * (way == "led"),
        "clock": play.clock_points(kit),
        "bells": play.bell_points(kit),
        "winning": [
            *play.winning_points(rules, kit.planned.seating.tokens),
            phrase("lesson.rules.time_left"),
        ],
        "time": [phrase("lesson.rules.time")],
    }
    body = play.turn_plates(setter, width, 2.3), _paragraphs(setter, points, width)
    return setter.section(phrase(f"rules.turn.{rules.way}.heading"), width, *body)


def _puzzles(setter: Typesetter, width: float) -> Strip:
    kit = setter.kit
    points = {
        "moves": puzzles.move_points(kit),
        **{name: puzzles.rule_points(kit, name) for name in ("equations", "roman", "figures", "questions")},
    }
    body = symbol_shapes(setter, width), _paragraphs(setter, points, width), puzzles.credit(setter, width)
    return setter.section(phrase("rules.puzzles"), width, *body)


def brief_rules(setter: Typesetter, width: float) -> list[Strip]:
    """For a class kit, where the rules share one page with the record of the game."""
    return [_game(setter, width), _puzzles(setter, width)]
