"""The front of the rules sheet: the game as the deck's board and rules have it, with small pictures."""

from collections.abc import Sequence
from functools import partial

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, Value, phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.icons import token
from cardforge.drawing.scene import Colour, Group, Item, Path, Style, Symbol, Use
from cardforge.drawing.sticks import coin_symbol, stick_symbol
from cardforge.drawing.theme import WHITE
from cardforge.game.bells import BELL_KINDS
from cardforge.game.board import Bell, failing_circles
from cardforge.game.rules import HINT_SECONDS, MAX_PEOPLE, MAX_TOKENS, MIN_TOKENS, STEPS_FOR_FAILING, Rules
from cardforge.kit.board.sheet import bell_caption, bell_colour, colour_plate, plain_space
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, beside, column_width, grid, stack
from cardforge.kit.layout.panels import (
    Drawing,
    Panel,
    bullet_columns,
    captioned_row,
    plate,
    side_by_side,
    step_plates,
)

_EXAMPLE_ROLL = 4
_MAX_SIGNS = 9


def _fitted(items: Sequence[Item], width: float, height: float) -> Drawing:
    """A drawing that scales these items, which lie about the origin, into its box."""
    return lambda box: [Group(tuple(items), *box.centre, scale=min(box.width / width, box.height / height))]


def _icon_row(*symbols: Symbol) -> Drawing:
    pitch = icons.ICON_SIZE + 3
    items = [Use(symbol, (index - (len(symbols) - 1) / 2) * pitch) for index, symbol in enumerate(symbols)]
    return _fitted(items, len(symbols) * pitch - 3, icons.ICON_SIZE)


def _hops(kit: Kit, mark: Symbol, number: int, colour: Colour) -> Drawing:
    """A token that hops that many spaces along a short track, after a tick or a cross."""
    theme, xs = kit.theme, [-16 + 12 * space for space in range(5)]
    items: list[Item] = [icons.placed(mark, (-30, 4), 13)]
    items += [icons.placed(plain_space(theme), (x, 5), 9) for x in xs]
    items.append(icons.placed(token(theme, 1), (xs[0], 5), 11))
    for x in xs[:number]:
        hop = Style(stroke=colour, width=0.8)
        items.append(Path((("M", (x + 1.5, -2)), ("C", (x + 3, -9, x + 9, -9, x + 10.5, -2))), hop))
        items.append(shapes.polyline([(x + 8, -3.8), (x + 10.5, -1.8), (x + 11.7, -4.8)], hop))
    return _fitted(items, 76, 22)


def _little_board(kit: Kit) -> Drawing:
    theme = kit.theme
    road: list[Item] = [
        shapes.rect(Box(-13, -9.5, 26, 19), Style(WHITE, theme.brand, 0.6), 1.5),
        Path(
            (
                ("M", (-9, -5.4)),
                ("L", (7, -5.4)),
                *shapes.arc_commands((7, -2.7), 2.7, -90, 180),
                ("L", (-7, 0)),
                *shapes.arc_commands((-7, 2.7), 2.7, -90, -180),
                ("L", (9, 5.4)),
            ),
            Style(stroke=theme.line, width=0.7),
        ),
    ]
    spaces: list[Item] = [
        icons.placed(plain_space(theme), (x, y), 2.7) for x in (-6.6, -2.2, 2.2, 6.6) for y in (-5.4, 0, 5.4)
    ]
    return _fitted([*road, *spaces], 27, 20)


def _some_tokens(kit: Kit) -> Drawing:
    spots = ((-7.2, 3.4), (7.2, 3.4), (0, -3.4))
    return _fitted([icons.placed(token(kit.theme, i), spot, 13) for i, spot in enumerate(spots)], 28, 20)


def _some_sticks(kit: Kit) -> Drawing:
    stick = stick_symbol(kit.theme, kit.options.sticks)
    return _fitted([Use(stick, 5 * side, 0, -90 + 14 * side, 2.3) for side in (-1, 0, 1)], 20, 20)


def _a_coin(kit: Kit) -> Drawing:
    return _fitted([Use(coin_symbol(kit.theme))], 6, 6)


def _little_mat(kit: Kit) -> Drawing:
    theme, steps = kit.theme, (-6, 0, 6)
    lines = [line for at in steps for line in (((at, -6), (at, 6)), ((-6, at), (6, at)))]
    items = [
        shapes.rect(Box(-9.5, -9.5, 19, 19), Style(WHITE, theme.brand, 0.6), 1.5),
        shapes.lines(lines, Style(stroke=theme.line, width=0.5)),
        *(shapes.circle((x, y), 0.8, Style(theme.accent)) for x in steps for y in steps),
    ]
    return _fitted(items, 20, 20)


def _little_key(kit: Kit) -> Drawing:
    theme, levels = kit.theme, (-5, 0, 5)
    items: list[Item] = [
        shapes.rect(Box(-7.2, -9.5, 14.4, 19), Style(WHITE, theme.brand, 0.6), 1.2),
        shapes.lines([((-0.5, y), (4.6, y)) for y in levels], Style(stroke=theme.line, width=0.9)),
        *(icons.placed(icons.tick(theme.forward), (-3.6, y), 4) for y in levels),
    ]
    return _fitted(items, 20, 20)


def _aim(setter: Typesetter, width: float) -> Strip:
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


def _equipment(setter: Typesetter, width: float) -> Strip:
    kit, theme, way = setter.kit, setter.kit.theme, setter.kit.deck.rules.way
    sticks = phrase(f"rules.need.{way}.sticks", sticks=phrase("common.sticks", n=kit.most_sticks()))
    things = [
        Panel(_little_board(kit), phrase("rules.need.board")),
        Panel(_icon_row(icons.card(theme)), phrase("rules.need.cards", n=len(kit.cards))),
        Panel(_some_tokens(kit), phrase("rules.need.tokens")),
        Panel(_icon_row(icons.die_face(theme, 5)), phrase("rules.need.die")),
        *[Panel(_some_sticks(kit), sticks)] * bool(kit.most_sticks()),
        *[Panel(_a_coin(kit), phrase(f"rules.need.{way}.coin"))] * kit.has_coin(),
        *[Panel(_little_mat(kit), phrase("rules.need.mats"))] * bool(kit.most_sticks()),
        *[Panel(_icon_row(icons.clock(theme.brand)), phrase("rules.need.timer"))] * (not kit.deck.rules.led),
        Panel(_little_key(kit), phrase("rules.need.key")),
    ]
    if setter.compact:
        return setter.text(phrase("rules.need.list", things=tuple(thing.words for thing in things)), width)
    return setter.section(phrase("rules.need.heading"), width, captioned_row(setter, things, width, 4.3, 2.6))


def _set_up(setter: Typesetter, width: float) -> Strip:
    steps = [
        phrase(f"rules.ready.{step}") for step in ("tokens", "cards", setter.kit.deck.rules.way, "judge")
    ]
    return setter.section(phrase("rules.ready.heading"), width, setter.steps(steps, width))


def _order(setter: Typesetter, width: float) -> Strip:
    way = setter.kit.deck.rules.way
    points = [phrase(f"rules.order.{way}.{point}") for point in ("first", "second", "start")]
    return setter.section(phrase("rules.order.heading"), width, setter.bullets(points, width))


def turn_plates(setter: Typesetter, width: float, tall: float = 2.8) -> Strip:
    """A turn in four pictures, each `tall` ems high."""
    kit, theme, way = setter.kit, setter.kit.theme, setter.kit.deck.rules.way
    seconds = kit.deck.rules.seconds
    is_usual = all(proved.seconds == seconds for proved in kit.cards)
    time = phrase("rules.turn.time.usual" if is_usual else "rules.turn.time.varies", n=seconds)
    drawings = {
        "roll": _icon_row(icons.die_face(theme, _EXAMPLE_ROLL)),
        "card": _icon_row(icons.card(theme), *[icons.clock(theme.brand)] * (not kit.deck.rules.led)),
        "solved": _hops(kit, icons.tick(theme.forward), _EXAMPLE_ROLL, theme.forward),
        "failed": _hops(kit, icons.cross(theme.restart), STEPS_FOR_FAILING, theme.restart),
    }
    blanks: dict[str, Value] = {"time": time, "n": STEPS_FOR_FAILING}
    panels = [
        (phrase(f"rules.turn.titles.{step}"), Panel(drawing, phrase(f"rules.turn.{way}.{step}", **blanks)))
        for step, drawing in drawings.items()
    ]
    return step_plates(setter, panels, width, tall)


def clock_points(kit: Kit) -> list[Phrase]:
    return (
        [] if kit.deck.rules.led else [phrase("rules.turn.clock"), phrase("rules.turn.hint", n=HINT_SECONDS)]
    )


def _turn(setter: Typesetter, width: float) -> Strip:
    kit = setter.kit
    after = setter.text(
        " ".join(map(kit.wording.say, [*clock_points(kit), phrase("rules.turn.after")])), width
    )
    heading = phrase(f"rules.turn.{kit.deck.rules.way}.heading")
    return setter.section(heading, width, turn_plates(setter, width), after)


def _bell_sign(setter: Typesetter, bell: Bell, width: float) -> Strip:
    theme, em = setter.kit.theme, setter.em
    room = width - 3.8 * em
    colour = colour_plate(theme, Box(0, 0, 0, 0), bell_colour(theme, bell), 0)[1]
    caption = setter.text(
        bell_caption(bell), room - em, scale=0.88, bold=True, colour=colour, anchor="middle"
    )
    box = Box(0, 0, room, max(caption.height + 0.3 * em, 2.5 * em))
    backing = colour_plate(theme, box, bell_colour(theme, bell), 0.5 * em)[0]
    sign = Strip((backing, caption.at(em / 2, (box.height - caption.height) / 2)), box.height)
    gong = Strip((icons.placed(icons.bell(theme), (1.7 * em, 1.4 * em), 3.3 * em),), 2.8 * em)
    return beside(gong, sign, width - room, centred=True)


def bell_points(kit: Kit) -> list[Phrase]:
    board, rules = kit.deck.board, kit.deck.rules
    bounces = rules.finish == "bounce"
    keys = [f"{rules.way}.ring", *["bounce"] * bounces, f"{rules.way}.solved", f"{rules.way}.failed"]
    if len(board.bells) > 1 or bounces:
        keys.append("chain" if rules.chain else "no_chain")
    if rules.together and failing_circles(board, rules):
        keys.append("circle")
    if any(bell.target < 0 for bell in board.bells):
        keys.append("floor")
    return [phrase(f"rules.bells.{key}") for key in keys if board.bells]


def _bells(setter: Typesetter, width: float) -> Strip:
    kit, em = setter.kit, setter.em
    bells = sorted(kit.deck.board.bells, key=lambda bell: [*BELL_KINDS].index(bell.kind))
    kinds = list({bell_caption(bell): bell for bell in bells}.values())
    if len(kinds) > _MAX_SIGNS:
        kinds = list({bell.kind: bell for bell in bells}.values())
    columns = max(1, min(3, int(width / (10.5 * em))))
    each = column_width(width, columns, em)
    signs = grid([_bell_sign(setter, bell, each) for bell in kinds], columns, each + em, 0.4 * em)
    others = [phrase("rules.bells.others")] * (len(kinds) < len({*map(bell_caption, bells)}))
    points = bullet_columns(setter, [*others, *bell_points(kit)], width)
    return setter.section(phrase("rules.bells.heading"), width, signs, points)


def winning_points(rules: Rules, tokens: int = MAX_TOKENS) -> list[Phrase]:
    """They name only the places that so many tokens play for."""
    places = rules.places_among(tokens)
    return [
        phrase("rules.end.places", n=places),
        phrase(f"rules.end.finish.{rules.finish}"),
        *[phrase("rules.end.same_round", n=places)] * rules.together,
    ]


def _ending(setter: Typesetter, width: float) -> Strip:
    points = [*winning_points(setter.kit.deck.rules), phrase("rules.end.lesson")]
    return setter.section(phrase("rules.end.heading"), width, bullet_columns(setter, points, width))


def rules_of_play(setter: Typesetter, width: float) -> list[Strip]:
    return [
        _aim(setter, width),
        _equipment(setter, width),
        *side_by_side(setter, width, partial(_set_up, setter), partial(_order, setter)),
        _turn(setter, width),
        *([_bells(setter, width)] if setter.kit.deck.board.bells else []),
        _ending(setter, width),
    ]
