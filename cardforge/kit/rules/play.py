"""The front of the rules sheet: the game, as the deck's board and rules have it."""

from functools import partial

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, Value, phrase
from cardforge.drawing import icons
from cardforge.game.bells import BELL_KINDS
from cardforge.game.board import Bell, failing_circles
from cardforge.game.rules import HINT_SECONDS, MAX_PEOPLE, MAX_TOKENS, MIN_TOKENS, STEPS_FOR_FAILING
from cardforge.kit.board.spaces import bell_caption, bell_colour, panel
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, beside, column_width, grid, stack
from cardforge.kit.layout.puzzle_art import has_coin, most_sticks
from cardforge.kit.layout.typography import Setter
from cardforge.kit.rules import art as rules_art
from cardforge.kit.rules.panels import Panel, comic, labelled, plate, side_by_side, two_lists

_EXAMPLE_ROLL = 4


def _aim(setter: Setter, width: float) -> Strip:
    kit, em = setter.kit, setter.em
    room = width - 6.4 * em
    who = phrase(
        "rules.players", fewest=MIN_TOKENS, most=MAX_TOKENS, people=MAX_PEOPLE, n=kit.deck.board.spaces
    )
    aim = phrase("rules.aim")
    words = stack(
        [setter.text(aim, room, scale=1.15, bold=True, colour=kit.theme.brand), setter.text(who, room)],
        0.2 * em,
    )
    backing = plate(setter, width, words.height + 1.4 * em)
    flag = icons.placed(icons.flag(kit.theme), (2.8 * em, backing.height / 2), 3 * em)
    return Strip((*backing.items, flag, words.at(5.4 * em, 0.7 * em)), backing.height)


def _equipment(setter: Setter, width: float) -> Strip:
    kit, theme, way = setter.kit, setter.kit.theme, setter.kit.deck.rules.way
    sticks = phrase(f"rules.need.{way}.sticks", sticks=phrase("common.sticks", n=most_sticks(kit)))
    things = [
        Panel(rules_art.little_board(kit), phrase("rules.need.board")),
        Panel(rules_art.icon_row(icons.card(theme)), phrase("rules.need.cards", n=len(kit.cards))),
        Panel(rules_art.some_tokens(kit), phrase("rules.need.tokens")),
        Panel(rules_art.icon_row(icons.die_face(theme, 5)), phrase("rules.need.die")),
        *[Panel(rules_art.some_sticks(kit), sticks)] * bool(most_sticks(kit)),
        *[Panel(rules_art.a_coin(kit), phrase(f"rules.need.{way}.coin"))] * has_coin(kit),
        Panel(rules_art.little_mat(kit), phrase("rules.need.mats")),
        Panel(rules_art.icon_row(icons.clock(theme.brand)), phrase("rules.need.timer")),
        Panel(rules_art.little_key(kit), phrase("rules.need.key")),
    ]
    if setter.compact:
        return setter.text(phrase("rules.need.list", things=tuple(thing.words for thing in things)), width)
    return setter.section(phrase("rules.need.heading"), width, labelled(setter, things, width, 4.3, 2.6))


def _set_up(setter: Setter, width: float) -> Strip:
    steps = [
        phrase(f"rules.ready.{step}") for step in ("tokens", "cards", setter.kit.deck.rules.way, "judge")
    ]
    return setter.section(phrase("rules.ready.heading"), width, setter.steps(steps, width))


def _order(setter: Setter, width: float) -> Strip:
    way = setter.kit.deck.rules.way
    points = [phrase(f"rules.order.{way}.{point}") for point in ("first", "second", "start")]
    return setter.section(phrase("rules.order.heading"), width, setter.bullets(points, width))


def turn_plates(setter: Setter, width: float, tall: float = 2.8) -> Strip:
    """A turn in four pictures, each `tall` ems high."""
    kit, theme, way = setter.kit, setter.kit.theme, setter.kit.deck.rules.way
    seconds = kit.deck.rules.seconds
    is_usual = all(proved.seconds == seconds for proved in kit.cards)
    time = phrase("rules.turn.time.usual" if is_usual else "rules.turn.time.varies", n=seconds)
    drawings = {
        "roll": rules_art.icon_row(icons.die_face(theme, _EXAMPLE_ROLL)),
        "card": rules_art.icon_row(icons.card(theme), icons.clock(theme.brand)),
        "solved": rules_art.hops(kit, icons.tick(theme.forward), _EXAMPLE_ROLL, theme.forward),
        "failed": rules_art.hops(kit, icons.cross(theme.restart), STEPS_FOR_FAILING, theme.restart),
    }
    blanks: dict[str, Value] = {"time": time, "n": STEPS_FOR_FAILING}
    panels = [
        (phrase(f"rules.turn.titles.{step}"), Panel(drawing, phrase(f"rules.turn.{way}.{step}", **blanks)))
        for step, drawing in drawings.items()
    ]
    return comic(setter, panels, width, tall)


def clock_points() -> list[Phrase]:
    return [phrase("rules.turn.clock"), phrase("rules.turn.hint", n=HINT_SECONDS)]


def _turn(setter: Setter, width: float) -> Strip:
    kit = setter.kit
    after = setter.text(" ".join(map(kit.wording.say, [*clock_points(), phrase("rules.turn.after")])), width)
    heading = phrase(f"rules.turn.{kit.deck.rules.way}.heading")
    return setter.section(heading, width, turn_plates(setter, width), after)


def _bell_sign(setter: Setter, bell: Bell, width: float) -> Strip:
    theme, em = setter.kit.theme, setter.em
    room = width - 3.8 * em
    colour = panel(theme, Box(0, 0, 0, 0), bell_colour(theme, bell), 0)[1]
    caption = setter.text(
        bell_caption(bell), room - em, scale=0.88, bold=True, colour=colour, anchor="middle"
    )
    box = Box(0, 0, room, max(caption.height + 0.3 * em, 2.5 * em))
    backing = panel(theme, box, bell_colour(theme, bell), 0.5 * em)[0]
    sign = Strip((backing, caption.at(em / 2, (box.height - caption.height) / 2)), box.height)
    gong = Strip((icons.placed(icons.bell(theme), (1.7 * em, 1.4 * em), 3.3 * em),), 2.8 * em)
    return beside(gong, sign, width - room, centred=True)


def bell_points(kit: Kit) -> list[Phrase]:
    board, rules = kit.deck.board, kit.deck.rules
    keys = [f"{rules.way}.{step}" for step in ("ring", "solved", "failed")] + [
        "chain" if rules.chain else "no_chain"
    ]
    if rules.together and failing_circles(board, rules):
        keys.append("circle")
    if any(bell.target < 0 for bell in board.bells):
        keys.append("floor")
    return [phrase(f"rules.bells.{key}") for key in keys if board.bells]


def _bells(setter: Setter, width: float) -> Strip:
    kit, em = setter.kit, setter.em
    firsts = {bell.kind: bell for bell in reversed(kit.deck.board.bells)}
    kinds = [firsts[kind] for kind in BELL_KINDS if kind in firsts]
    columns = max(1, min(3, int(width / (10.5 * em))))
    each = column_width(width, columns, em)
    signs = grid([_bell_sign(setter, bell, each) for bell in kinds], columns, each + em, 0.4 * em)
    return setter.section(
        phrase("rules.bells.heading"), width, signs, two_lists(setter, bell_points(kit), width)
    )


def _ending(setter: Setter, width: float) -> Strip:
    rules = setter.kit.deck.rules
    points: list[Phrase] = [
        phrase(f"rules.end.finish.{rules.finish}"),
        phrase("rules.end.places", n=rules.places),
        *([phrase("rules.end.same_round")] if rules.together else []),
        phrase("rules.end.lesson"),
    ]
    return setter.section(phrase("rules.end.heading"), width, two_lists(setter, points, width))


def rules_of_play(setter: Setter, width: float) -> list[Strip]:
    return [
        _aim(setter, width),
        _equipment(setter, width),
        *side_by_side(setter, width, partial(_set_up, setter), partial(_order, setter)),
        _turn(setter, width),
        *([_bells(setter, width)] if setter.kit.deck.board.bells else []),
        _ending(setter, width),
    ]
