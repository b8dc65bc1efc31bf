"""The foot of a card's front: its level, its time and its sticks."""

from functools import lru_cache
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.drawing import icons
from cardforge.drawing.scene import Colour, Group, Item, Symbol, Use
from cardforge.drawing.sticks import stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, fit
from cardforge.kit.cards.design import CardDesign
from cardforge.kit.layout.puzzle_art import level_colour, level_pips
from cardforge.puzzles.model import Level


class _Fact(NamedTuple):
    """`icon` is centred on the origin, and takes `reach` mm before the words where it stands beside them."""

    words: str
    ink: Colour
    icon: Use
    reach: float


def _facts(
    design: CardDesign, level: Level | None, mark: str, seconds: int, sticks: tuple[int, int] | None
) -> list[_Fact]:
    theme, say, tall = design.theme, design.wording.say, max(1, design.type)

    def with_icon(words: str, icon: Symbol, size: float) -> _Fact:
        return _Fact(words, theme.ink, icons.placed(icon, (0, 0), size * tall), 4.6 * tall)

    if level:
        colour, scale = level_colour(theme, level), 1.15 * tall
        pips = Use(level_pips(level, colour), -3.8 * scale, scale=scale)
        first = _Fact(say(f"common.level.{level}"), colour, pips, 9.8 * tall)
    else:
        first = with_icon(mark, icons.flag(theme), 3.7)
    if sticks:
        words = say("cards.sticks_and_more" if sticks[1] else "common.sticks", n=sticks[0], more=sticks[1])
        last = _Fact(
            words, theme.ink, Use(stick_symbol(theme, design.look), 0, 0, -14, 0.95 * tall), 8.6 * tall
        )
    else:
        last = with_icon(say("cards.question"), icons.pencil(theme.muted), 3.7)
    return [first, with_icon(say("cards.seconds", n=seconds), icons.clock(theme.muted), 3.9), last]


@lru_cache(maxsize=256)
def card_foot(
    design: CardDesign, level: Level | None, mark: str, seconds: int, sticks: tuple[int, int] | None
) -> Symbol:
    """`mark` stands in where there is no `level`.

    `sticks` are those laid out and those to be added; None for a question, whose answer they may be.
    """
    theme, foot, facts = design.theme, design.foot.inset(0.8, 0), _facts(design, level, mark, seconds, sticks)
    font = theme.bold if theme.solid else theme.regular
    needs = [font.width(fact.words, SMALLEST_SIZE) + 1 for fact in facts]
    room = foot.width - sum(fact.reach for fact in facts) * design.has_slim_foot
    widths = [room / 3] * 3 if max(needs) <= room / 3 else [need * room / sum(needs) for need in needs]
    size = max(SMALLEST_SIZE, min(design.size(8), min(w / n for w, n in zip(widths, needs, strict=True)) * 8))
    items: list[Item] = []
    x = foot.x
    for (words, ink, icon, reach), width in zip(facts, widths, strict=True):
        if design.has_slim_foot:
            label = fit(words, font, size, width, foot.height - 0.8, leading=1)
            left = x + (width - label.width) / 2
            items += label.within(foot._replace(x=left + reach), ink, "start")
            items.append(Group((icon,), left + reach / 2 - 0.5, foot.centre[1]))
            x += width + reach
        else:
            box = Box(x, foot.y + foot.height * 0.52, width, foot.height * 0.42)
            items += fit(words, font, size, box.width, box.height).within(box, ink)
            items.append(Group((icon,), box.centre[0], foot.y + foot.height * 0.31))
            x += width
    return Symbol(tuple(items), design.foot)
