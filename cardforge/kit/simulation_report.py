"""A simulation on one page: the spread of game lengths, the landings on each space, and the seats."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Colour, Document, Item, Style, Text
from cardforge.drawing.text import SMALLEST_SIZE, cap_height
from cardforge.game.odds.forecast import Statistic
from cardforge.game.pace import Pace
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, stack
from cardforge.kit.layout.page import body_box, framed, too_small
from cardforge.kit.layout.panels import headlines

_MAX_BARS = 45
_LOWEST_CHART = 20.0

# The margins of a chart's plot.
_LEFT, _ABOVE, _BELOW, _RIGHT = 11.0, 5.0, 5.0, 6.0
_BETWEEN_LINES = 9.0
_BAR_SHARE, _WIDEST_BAR = 0.8, 16.0


class Findings(NamedTuple):
    """`limit` is the minutes that there are to play."""

    pace: Pace
    limit: int
    minutes: Statistic
    cards: Statistic
    seat_wins: Sequence[float]
    landings: Sequence[float]


class _Bar(NamedTuple):
    value: float
    colour: Colour


def _round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20, ... (or of their tenths) that is no less."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def _bar_chart(
    setter: Typesetter,
    bars: Sequence[_Bar],
    ticks: Mapping[float, str],
    box: Box,
    unit: str = "",
    mark: tuple[float, str] | None = None,
) -> Strip:
    """A bar chart. `ticks` label its foot and `mark` is a labelled line; both count bars from the left."""
    theme, size = setter.kit.theme, max(SMALLEST_SIZE, 0.85 * setter.size)
    plot = Box(_LEFT, _ABOVE, box.width - _LEFT - _RIGHT, box.height - _ABOVE - _BELOW)
    highest = max(bar.value for bar in bars)
    step = _round_step(highest / max(2, plot.height // _BETWEEN_LINES))
    lines = math.ceil(highest / step - 1e-9)
    pitch, scale = plot.width / len(bars), plot.height / (lines * step)
    items: list[Item] = []
    for line in range(lines + 1):
        y, label = plot.bottom - line * step * scale, f"{line * step:g}{unit}"
        items.append(shapes.line((plot.x, y), (plot.right, y), Style(stroke=theme.line, width=0.1)))
        items.append(
            Text(plot.x - 1.5, y + cap_height(size) / 2, label, theme.regular, size, theme.muted, "end")
        )
    width = min(pitch * _BAR_SHARE, _WIDEST_BAR)
    for index, (value, colour) in enumerate(bars):
        shape = Box(
            plot.x + (index + 0.5) * pitch - width / 2, plot.bottom - value * scale, width, value * scale
        )
        style = Style(colour) if theme.solid else Style(stroke=colour, width=0.25)
        items += [shapes.rect(shape, style)] if shape.height > 0.03 else []
    items.append(shapes.line((plot.x, plot.bottom), (plot.right, plot.bottom), Style(stroke=theme.ink)))
    for place, label in ticks.items():
        items.append(
            Text(plot.x + place * pitch, box.bottom - 1, label, theme.regular, size, theme.ink, "middle")
        )
    if mark:
        x, is_late = plot.x + mark[0] * pitch, mark[0] > len(bars) / 2
        items.append(
            shapes.line((x, 1.5), (x, plot.bottom), Style(stroke=theme.ink, width=0.35, dash=(1, 1)))
        )
        at = x + (-1.2 if is_late else 1.2)
        items.append(
            Text(at, plot.y - 1, mark[1], theme.bold, size, theme.ink, "end" if is_late else "start")
        )
    return Strip(tuple(items), box.height)


def _headlines(setter: Typesetter, found: Findings, width: float) -> Strip:
    figures = {
        "median": f"{math.ceil(found.minutes.median):,}",
        "p90": f"{math.ceil(found.minutes.p90):,}",
        "in_time": f"{math.floor(100 * found.minutes.spread.share_within(found.limit))}%",
        "cards": f"{math.ceil(found.cards.p90):,}",
    }
    named = [(figure, phrase(f"report.headline.{name}", n=found.limit)) for name, figure in figures.items()]
    return headlines(setter, named, width)


def _lengths(setter: Typesetter, found: Findings, width: float, height: float) -> Strip:
    theme, spread = setter.kit.theme, found.minutes.spread
    longest = max(spread.percentile(0.998), found.limit * 1.1)
    # Games end after whole cards, so bars of any other width would rise and fall in a comb.
    a_card = found.minutes.mean / found.cards.mean
    step = a_card * math.ceil(longest / a_card / _MAX_BARS)
    edges = [index * step for index in range(math.ceil(longest / step) + 1)]
    bars = [
        _Bar(100 * (spread.share_within(end) - spread.share_within(start)), theme.accent)
        for start, end in pairwise(edges)
    ]
    every = max(1, int(_round_step(longest / 10)))
    ticks = {minute / step: f"{minute:,}" for minute in range(0, int(edges[-1]) + 1, every)}
    mark = found.limit / step, setter.kit.wording.say("common.minutes", n=found.limit)
    return _bar_chart(setter, bars, ticks, Box(0, 0, width, height), "%", mark)


def _landings(setter: Typesetter, found: Findings, width: float, height: float) -> Strip:
    theme, bells = setter.kit.theme, {bell.space for bell in setter.kit.deck.board.bells}
    bars = [
        _Bar(count, theme.brand if space in bells else theme.line)
        for space, count in enumerate(found.landings)
    ]
    every = max(1, int(_round_step(len(bars) / 16)))
    ticks = {space + 0.5: str(space) for space in range(0, len(bars), every)}
    return _bar_chart(setter, bars, ticks, Box(0, 0, width, height))


def _seats(setter: Typesetter, found: Findings, width: float, height: float) -> Strip:
    say = setter.kit.wording.say
    bars = [_Bar(100 * share, setter.kit.theme.accent) for share in found.seat_wins]
    ticks = {
        seat + 0.5: say("report.seats.seat", n=seat + 1, share=f"{share:.0%}")
        for seat, share in enumerate(found.seat_wins)
    }
    return _bar_chart(setter, bars, ticks, Box(0, 0, width, height), "%")


def report(kit: Kit, found: Findings) -> Document:
    body, deck, say = body_box(kit), kit.deck, kit.wording.say
    setter, width = Typesetter(kit, max(SMALLEST_SIZE, body.width / 19)), body.width

    def aside(words: Phrase) -> Strip:
        return setter.text(words, width, scale=0.9, colour=kit.theme.muted)

    method = phrase(f"report.method.{found.minutes.method}", error=round(found.minutes.error or 0, 1))
    opening = _headlines(setter, found, width)
    closing = aside(phrase("report.basis", assumed=found.pace.words(deck.rules), method=method))
    charts = {"lengths": (_lengths, 0.4), "landings": (_landings, 0.36), "seats": (_seats, 0.24)}
    leads = [
        setter.section(phrase(f"report.{name}.heading"), width, aside(phrase(f"report.{name}.about")))
        for name in charts
    ]
    gap = 1.3 * setter.em
    room = body.height - stack([opening, *leads, closing], gap).height
    if room < _LOWEST_CHART * len(charts):
        raise too_small(kit, phrase("problem.noun.report"))
    drawn = [
        stack([lead, draw(setter, found, width, room * share)])
        for lead, (draw, share) in zip(leads, charts.values(), strict=True)
    ]
    key = f"report.note.{deck.rules.way}"
    note, heading = say(key, players=len(found.seat_wins), spaces=deck.board.spaces), say("report.heading")
    sheet = framed(kit, heading, [stack([opening, *drawn, closing], gap).at(body.x, body.y)], note=note)
    return Document(kit.title_of("report.heading"), [sheet], phrase("teacher.how_to_print"))
