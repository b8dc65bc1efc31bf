"""The rules in brief, for a class kit, where they share one page with the record of the game."""

from collections.abc import Mapping, Sequence

from cardforge.base.phrase import Phrase, phrase
from cardforge.kit.layout.flow import NOTHING, Strip, beside
from cardforge.kit.layout.puzzle_art import has_times_or_divide
from cardforge.kit.layout.typography import Setter
from cardforge.kit.rules import play, puzzles
from cardforge.kit.rules.panels import two_columns

# What a full rules sheet explains, and a pupil can do without.
_LEFT_OUT = {
    "rules.moves.heads",
    "rules.equations.shapes",
    "rules.figures.anywhere",
    "rules.figures.pictures",
}


def symbol_shapes(setter: Setter, width: float) -> Strip:
    """The digits and signs as they must be laid; nothing where no card has digits."""
    if not puzzles.has_digits(setter.kit):
        return NOTHING
    room = min(10 * setter.em, width / 4)
    lead = setter.text(
        phrase("rules.equations.shapes"), room - setter.em, bold=True, colour=setter.kit.theme.brand
    )
    symbols = "0123456789+-=" + "x/" * has_times_or_divide(setter.kit)
    return beside(lead, puzzles.alphabet(setter, symbols, width - room, 3), room, centred=True)


def _paragraphs(setter: Setter, points: Mapping[str, Sequence[Phrase]], width: float) -> Strip:
    """A paragraph for each topic that has points, after its name in bold."""
    say = setter.kit.wording.say
    texts = {
        phrase(f"lesson.rules.lead.{name}"): " ".join(say(one) for one in group if one.key not in _LEFT_OUT)
        for name, group in points.items()
        if group
    }
    return two_columns(
        setter, width, lambda room: [setter.run_in(lead, text, room) for lead, text in texts.items()]
    )


def _game(setter: Setter, width: float) -> Strip:
    kit, rules = setter.kit, setter.kit.deck.rules
    is_whole_class = bool(kit.plan and kit.plan.seating.teams)
    order = (
        [] if rules.together else [phrase(f"rules.order.in_turn.{point}") for point in ("first", "second")]
    )
    points = {
        "start": [] if is_whole_class else [phrase(f"lesson.rules.start.{rules.way}"), *order],
        "teams": [phrase("lesson.whole.scoring"), phrase("lesson.whole.smaller_team")] * is_whole_class,
        "clock": play.clock_points(),
        "bells": play.bell_points(kit),
        "winning": [
            phrase(f"rules.end.finish.{rules.finish}"),
            *[phrase("rules.end.same_round")] * rules.together,
            phrase("lesson.rules.play_on"),
        ],
        "time": [phrase("lesson.rules.time")],
    }
    body = play.turn_plates(setter, width, 2.3), _paragraphs(setter, points, width)
    return setter.section(phrase(f"rules.turn.{rules.way}.heading"), width, *body)


def _puzzles(setter: Setter, width: float) -> Strip:
    kit = setter.kit
    points = {
        "moves": puzzles.move_points(kit),
        "equations": puzzles.rule_points(kit, "equations") if puzzles.has_digits(kit) else [],
        **{section: puzzles.rule_points(kit, section) for section in ("roman", "figures", "questions")},
    }
    body = symbol_shapes(setter, width), _paragraphs(setter, points, width), puzzles.credit(setter, width)
    return setter.section(phrase("rules.puzzles"), width, *body)


def brief_rules(setter: Setter, width: float) -> list[Strip]:
    return [_game(setter, width), _puzzles(setter, width)]
