"""The things to cut out: tokens, a die and paper sticks."""

from cardforge.base.phrase import phrase
from cardforge.drawing import icons
from cardforge.drawing.scene import Document, Use
from cardforge.drawing.sticks import UNIT, coin_symbol
from cardforge.drawing.tokens import token
from cardforge.game.rules import MAX_TOKENS
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, beside, grid, kept_together, paginate, stack
from cardforge.kit.layout.page import body_box, framed_pages, too_small, type_scale
from cardforge.kit.layout.puzzle_art import figures_of, most_sticks
from cardforge.kit.layout.typography import Setter
from cardforge.kit.props.die_net import NET_WIDTH, die_net
from cardforge.kit.props.paper_sticks import even_rows, stick_row

TOKEN_SIZE = 20.0
_SPARE_STICKS = 2
_LARGEST_COIN = 24.0
_LONGEST_MATCH = 55.0  # longer sticks of that look may be toothpicks or skewers


def _tokens(setter: Setter, width: float) -> Strip:
    centre = (TOKEN_SIZE / 2, TOKEN_SIZE / 2)
    discs = [
        Strip((icons.placed(token(setter.kit.theme, index), centre, TOKEN_SIZE),), TOKEN_SIZE)
        for index in range(MAX_TOKENS)
    ]
    columns = MAX_TOKENS if width > MAX_TOKENS * (TOKEN_SIZE + 1.5) else MAX_TOKENS // 2
    pitch = min((width - TOKEN_SIZE) / (columns - 1), 1.7 * TOKEN_SIZE)
    advice = setter.text(phrase("pieces.tokens.advice"), width)
    return setter.section(phrase("pieces.tokens.heading"), width, advice, grid(discs, columns, pitch, 4))


def _coins(setter: Setter, width: float) -> Strip:
    kit = setter.kit
    looks = dict.fromkeys(figure.coin_look for figure in figures_of(kit) if figure.coin)
    return stack([_coin(setter, look, width) for look in looks], 3)


def _coin(setter: Setter, look: str, width: float) -> Strip:
    kit = setter.kit
    coin = coin_symbol(kit.theme, look)
    size = min(coin.box.width * kit.options.stick_length / UNIT, _LARGEST_COIN)
    disc = Strip((Use(coin, size / 2, size / 2, scale=size / coin.box.width),), size)
    return beside(disc, setter.text(phrase(f"pieces.{look}"), width - size - 4), size + 4, centred=True)


def _die(setter: Setter, width: float) -> list[Strip]:
    """With the coin, which fits beside it on most paper."""
    steps = [phrase(f"pieces.die.steps.{step}") for step in ("cut", "fold", "glue")]
    heading, net, aside = phrase("pieces.die.heading"), die_net(setter.kit), width - NET_WIDTH - 10
    if aside < 12 * setter.em:
        return [setter.section(heading, width, setter.steps(steps, width), net), _coins(setter, width)]
    words = stack([setter.steps(steps, aside, 0.5), _coins(setter, aside)], 9)
    return [setter.section(heading, width, beside(net, words, NET_WIDTH + 10, centred=True))]


def _sticks(setter: Setter, width: float, height: float) -> list[Strip]:
    kit = setter.kit
    if not most_sticks(kit):
        return []
    rows, in_a_row = even_rows(kit, most_sticks(kit) + _SPARE_STICKS, width)
    length = float(kit.options.stick_length)
    wording = kit.wording.variant(
        kit.options.sticks if kit.options.sticks != "match" or length <= _LONGEST_MATCH else "long"
    )
    words = wording.say("pieces.sticks.advice", n=rows * in_a_row, length=length)
    lead = setter.section(phrase("pieces.sticks.heading"), width, setter.text(words, width))
    row = stick_row(kit, in_a_row, width)
    return [*kept_together([lead, row], 3, height), *[row] * (rows - 1)]


def pieces(kit: Kit) -> Document:
    heading, body = kit.wording.say("pieces.heading"), body_box(kit)
    if body.width < NET_WIDTH:
        raise too_small(kit, phrase("room.for.die"))
    setter = Setter(kit, 10 * type_scale(kit))
    fixed = [_tokens(setter, body.width), *_die(setter, body.width)]
    if any(strip.height > body.height for strip in fixed):
        raise too_small(kit, phrase("room.for.die"))
    sticks = _sticks(setter, body.width, body.height)
    if any(strip.height > body.height for strip in sticks):
        raise too_small(kit, phrase("room.for.sticks", length=float(kit.options.stick_length)))
    sheets = framed_pages(kit, heading, paginate([*fixed, *sticks], body, 4), kit.wording.say("pieces.note"))
    return Document(f"{kit.deck.title}: {heading}", sheets, phrase("pieces.how_to_print"))
