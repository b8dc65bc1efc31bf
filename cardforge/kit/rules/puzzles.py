"""The back of the rules sheet: what makes an answer right, for the kinds of card that the deck has."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from cardforge.base.bundled import DECKS
from cardforge.base.geometry import Box, Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import icons
from cardforge.drawing.scene import Item
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Strip, Typesetter, beside
from cardforge.kit.layout.panels import Drawing, Panel, bullet_columns, captioned_row, step_plates
from cardforge.kit.layout.picture_art import picture_extent
from cardforge.kit.layout.puzzle_art import draw_pair, draw_picture
from cardforge.puzzles.equations.picture import symbol_picture
from cardforge.puzzles.equations.symbols import pretty
from cardforge.puzzles.figures.plane import congruent, likely_maps
from cardforge.puzzles.model import Picture
from cardforge.puzzles.registry import traits_of
from cardforge.views.card import result_picture

_MAX_CARDS_NAMED = 6
_CHANGES = {"move": ("2", "3"), "remove": ("9", "3"), "add": ("5", "6")}
_SQUARE: tuple[Stick, ...] = ((0, 0, 1, 0), (0, 1, 1, 1), (0, 0, 0, 1), (1, 0, 1, 1))
_WINDOW = tuple(
    dict.fromkeys((a + x, b + y, c + x, d + y) for x in (0, 1) for y in (0, 1) for a, b, c, d in _SQUARE)
)
# The order of the points on the sheet. Any other that a family declares follows these.
_ORDER = {
    "equations": ("shapes", "own_shapes", "boxes", "equal", "zero", "times", "value"),
    "roman": ("letters", "usual"),
    "figures": (
        *("sizes", "one_size", "loose", "spare", "rectangles", "area", "regions", "heap", "anywhere"),
        *("slanted", "hidden", "half_steps", "coin", "cherry"),
    ),
    "questions": ("still", "sizes", "rectangles", "area", "perimeter", "mirror", "pattern", "rule"),
}
# A rule, and what stands in for it where some card is an exception.
_WITH_EXCEPTION = {"figures.sizes": "figures.one_size", "figures.loose": "figures.spare"}


def _pictures_width(setter: Typesetter, width: float) -> float:
    """The part of a section's width that goes to pictures beside its points."""
    return width * (0.25 if setter.compact else 0.33)


def _change(kit: Kit, old: str, new: str) -> Drawing:
    def marked(symbol: str, other: str) -> Picture:
        sticks, kept = symbol_picture(symbol).sticks, symbol_picture(other).sticks
        return Picture(sticks, frozenset(index for index, stick in enumerate(sticks) if stick not in kept))

    return partial(draw_pair, kit, marked(old, new), marked(new, old), bold=True)


def _digit_shapes(kit: Kit) -> set[tuple[tuple[str, str], ...]]:
    """The unusual shapes of each card that is written in digits."""
    return {one.card.puzzle.digits for one in kit.cards if traits_of(one.card.puzzle).numerals.isdigit()}


def _changes(kit: Kit) -> list[str]:
    """Those of move, remove and add that some card asks for."""
    moves = [one.card.puzzle.moves for one in kit.cards]
    return [name for name in _CHANGES if any(getattr(one, name) for one in moves)]


def move_points(kit: Kit) -> list[Phrase]:
    """No points where no card has sticks to move."""
    traits = kit.traits()
    if all(one.is_still for one in traits):
        return []
    moves = [one.card.puzzle.moves for one in kit.cards]
    applies = {
        "whole": True,
        "fewer": any(one.move and one.taken + one.add > 1 for one in moves),
        "exactly": any(one.remove or one.add for one in moves),
        "heads": True,
        "any_answer": True,
        "trick": any(one.is_trick for one in traits),
    }
    return [phrase(f"rules.moves.{name}") for name, is_so in applies.items() if is_so]


def rule_points(kit: Kit, section: str) -> list[Phrase]:
    """Those of one section that the kit's cards need, in their order."""
    needed = kit.rule_points()
    if len(_digit_shapes(kit)) > 1:
        needed.add("equations.own_shapes")
    needed -= {plain for plain, wider in _WITH_EXCEPTION.items() if wider in needed}
    if kit.plan and kit.plan.is_lesson:
        # It speaks of the mat, which a class kit doesn't have.
        needed.discard("figures.slanted")
    ranked = dict.fromkeys([*(f"{section}.{name}" for name in _ORDER[section]), *sorted(needed)])
    return [phrase(f"rules.{key}") for key in ranked if key in needed and key.startswith(f"{section}.")]


def _shapes_in_use(kit: Kit) -> dict[str, str]:
    """The unusual digit shapes that all the kit's equations share, by digit."""
    shapes = _digit_shapes(kit)
    return dict(*shapes) if len(shapes) == 1 else {}


def has_digits(kit: Kit) -> bool:
    return bool(_digit_shapes(kit))


def _moves(setter: Typesetter, width: float) -> list[Strip]:
    if not (points := move_points(setter.kit)):
        return []
    panels = [
        (
            phrase(f"rules.moves.{name}.title"),
            Panel(_change(setter.kit, *_CHANGES[name]), phrase(f"rules.moves.{name}.words")),
        )
        for name in _changes(setter.kit)
    ]
    body = step_plates(setter, panels, width, 4) if panels else NOTHING, bullet_columns(setter, points, width)
    return [setter.section(phrase("rules.moves.heading"), width, *body)]


def _drawn(kit: Kit, picture: Picture, tall: float, box: Box) -> list[Item]:
    """The picture, scaled so that `tall` sticks fill the box. So pictures in a row share one scale."""
    content = picture_extent(picture)
    room = content.inset(0, min(0, content.height - tall) / 2)
    return [draw_picture(kit, picture, box, content=room)]


def _loose_stick(kit: Kit, box: Box) -> list[Item]:
    side = min(box.width, box.height)
    cross = icons.placed(icons.cross(kit.theme.restart), (box.centre[0] + side / 4, box.centre[1]), side / 4)
    return [*_drawn(kit, Picture((*_SQUARE, (1, 1, 2, 1))), 2.2, box), cross]


def alphabet(setter: Typesetter, symbols: str, width: float, tall: float) -> Strip:
    """Each symbol in sticks, over its printed form."""
    shapes = _shapes_in_use(setter.kit)
    pictures = [symbol_picture(symbol, shapes) for symbol in symbols]
    sticks = max(picture_extent(picture).height for picture in pictures)
    panels = [
        Panel(partial(_drawn, setter.kit, picture, sticks), pretty(symbol))
        for symbol, picture in zip(symbols, pictures, strict=True)
    ]
    return captioned_row(setter, panels, width, 2, tall)


def _illustrated(
    setter: Typesetter, picture: Strip, points: Sequence[Phrase], width: float, at: float
) -> Strip:
    return beside(picture, setter.bullets(points, width - at), at, centred=True)


def _equations(setter: Typesetter, width: float) -> list[Strip]:
    if not (points := rule_points(setter.kit, "equations")):
        return []
    signs, room = "+-=" + "x/" * setter.kit.has_times_or_divide(), _pictures_width(setter, width)
    rest = _illustrated(
        setter, alphabet(setter, signs, room - setter.em, 2.4 if setter.compact else 4.2), points, width, room
    )
    tall = 3.2 if setter.compact else 4.6
    digits = alphabet(setter, "0123456789", width, tall) if has_digits(setter.kit) else NOTHING
    return [setter.section(phrase("rules.equations.heading"), width, digits, rest)]


def _roman(setter: Typesetter, width: float) -> list[Strip]:
    if not (points := rule_points(setter.kit, "roman")):
        return []
    large = any("M" in traits.numerals for traits in setter.kit.traits())
    values = dict(zip("IVXLCDM" if large else "IVXL", (1, 5, 10, 50, 100, 500, 1000), strict=False))
    room = width / 2 if large else _pictures_width(setter, width)
    panels = [
        Panel(partial(_drawn, setter.kit, symbol_picture(letter), 1.2), str(value))
        for letter, value in values.items()
    ]
    letters = captioned_row(setter, panels, room - setter.em, 2, 2.4)
    return [
        setter.section(
            phrase("rules.roman.heading"), width, _illustrated(setter, letters, points, width, room)
        )
    ]


def _has_the_window(kit: Kit) -> bool:
    """Whether the example of 5 squares would give a card away: as its question, or as its answer."""
    pictures = (result_picture(one.card.puzzle, one.answer) for one in kit.cards if one.answer)
    sticks = (picture.sticks for picture in pictures if len(picture.sticks) == len(_WINDOW))
    return any(congruent(one, _WINDOW, likely_maps(one, _WINDOW, mirrors=False)) for one in sticks)


def _figures(setter: Typesetter, width: float) -> list[Strip]:
    kit, points = setter.kit, rule_points(setter.kit, "figures")
    if not points:
        return []
    if setter.compact or "figures.sizes" not in kit.rule_points() or _has_the_window(kit):
        return [setter.section(phrase("rules.figures.heading"), width, bullet_columns(setter, points, width))]
    panels = [
        Panel(partial(_drawn, kit, Picture(_WINDOW), 2.2), phrase("rules.figures.five")),
        Panel(partial(_loose_stick, kit), phrase("rules.figures.stray")),
    ]
    room = _pictures_width(setter, width)
    examples = captioned_row(setter, panels, room - setter.em, 4.5, 5)
    return [
        setter.section(
            phrase("rules.figures.heading"), width, _illustrated(setter, examples, points, width, room)
        )
    ]


def _questions(setter: Typesetter, width: float) -> Strip:
    if not (points := rule_points(setter.kit, "questions")):
        return NOTHING
    return setter.section(phrase("rules.questions.heading"), width, bullet_columns(setter, points, width))


def credit(setter: Typesetter, width: float) -> Strip:
    """Where the game comes from. The deck's own author and terms are in the footer of every page."""
    path = setter.kit.deck.path
    key = "rules.credit.bundled" if path and path.parent == DECKS else "rules.credit.rules"
    words = phrase(key, game=phrase("rules.credit.game"))
    return Typesetter(setter.kit, SMALLEST_SIZE).text(words, width, colour=setter.kit.theme.muted)


def _loopholes(setter: Typesetter, width: float) -> Strip:
    cards: dict[Phrase, list[int]] = defaultdict(list)
    for proved in setter.kit.cards:
        for loophole in traits_of(proved.card.puzzle).allowances:
            cards[loophole].append(proved.card.number)
    sharing: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for loophole, numbers in cards.items():
        sharing[tuple(numbers)].append(setter.kit.wording.say(loophole))
    points = [
        phrase(
            f"rules.loopholes.{'few' if len(numbers) <= _MAX_CARDS_NAMED else 'many'}",
            rule="; ".join(names),
            cards=numbers,
            n=len(numbers),
        )
        for numbers, names in sharing.items()
    ]
    if not points:
        return NOTHING
    if setter.compact:
        return setter.run_in(
            phrase("rules.loopholes.lead"), " ".join(map(setter.kit.wording.say, points)), width
        )
    lead = setter.text(phrase("rules.loopholes.some"), width)
    return setter.section(
        phrase("rules.loopholes.heading"), width, lead, bullet_columns(setter, points, width)
    )


def rules_of_puzzles(setter: Typesetter, width: float) -> list[Strip]:
    return [
        *_moves(setter, width),
        *_equations(setter, width),
        *_roman(setter, width),
        *_figures(setter, width),
        _questions(setter, width),
        _loopholes(setter, width),
        credit(setter, width),
    ]
