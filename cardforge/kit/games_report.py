"""What a class learned, on paper: the hard kinds first, then for each game who solved which card."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Anchor, Document, Item, Style
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, paginate, stack
from cardforge.kit.layout.page import body_box, framed_pages

# A table's headings come again after so many rows, so that every page has them.
_ROWS_UNDER_A_HEADING = 20
_LONGEST_CELL = 70


class ShareLine(NamedTuple):
    """`hints` is None where it is not known."""

    name: str
    solved: int
    tried: int
    hints: int | None


class CardLine(NamedTuple):
    """`results` has one for each token: None where it did not try the card."""

    drawn: int
    title: str
    results: tuple[bool | None, ...]
    hints: int | None
    seconds: float | None
    answer_shown: bool


class GameTable(NamedTuple):
    heading: str
    tokens: Sequence[str]
    teams: Sequence[ShareLine]
    cards: Sequence[CardLine]


class Learned(NamedTuple):
    totals: str
    kinds: Sequence[ShareLine]
    advice: Sequence[str]
    notes: Sequence[str]
    games: Sequence[GameTable]


def games_report(kit: Kit, learned: Learned) -> Document:
    body, heading = body_box(kit), kit.wording.say("learned.heading")
    tables = _Tables(Typesetter(kit, max(SMALLEST_SIZE, body.width / 19)), body.width)
    pages = paginate(tables.strips(learned), body, 0)
    return Document(heading, framed_pages(kit, heading, pages), phrase("teacher.how_to_print"))


class _Tables:
    def __init__(self, setter: Typesetter, width: float) -> None:
        self._setter, self._width, self._em, self._theme = setter, width, setter.em, setter.kit.theme

    def strips(self, learned: Learned) -> Iterator[Strip]:
        """One row to a strip, so that a page may end after any. A heading keeps its first row with it."""
        setter, width = self._setter, self._width
        yield setter.text(learned.totals, width, scale=1.2, bold=True)
        if learned.kinds:
            yield from self._section(phrase("learned.by_kind"), self._shares("kind", learned.kinds))
        for heading, points in ("next.heading", learned.advice), ("notes", learned.notes):
            bullets = [setter.bullets([self._printable(point)], width) for point in points]
            yield from self._section(phrase(f"learned.{heading}"), bullets)
        for game in learned.games:
            heading_of_game = phrase("learned.game", name=self._printable(game.heading))
            yield from self._section(heading_of_game, self._shares("team", game.teams))
            yield from self._cards(game)

    def _section(self, heading: Phrase, rows: Sequence[Strip]) -> Iterator[Strip]:
        if rows:
            yield stack(
                [Strip((), 0.7 * self._em), self._setter.heading(heading, self._width), rows[0]], self._em / 2
            )
            yield from rows[1:]

    def _shares(self, what: str, lines: Sequence[ShareLine]) -> list[Strip]:
        widths = [self._width * share for share in (0.4, 0.32, 0.16, 0.12)]
        rows = []
        for line in lines:
            solved = phrase("learned.of", solved=line.solved, tried=line.tried)
            cells = [
                self._bar(line, widths[1]),
                self._text(solved, widths[2]),
                self._figure(line.hints, widths[3]),
            ]
            rows.append(self._row([self._text(line.name, widths[0], "start"), *cells], widths))
        names: list[str | Phrase] = [
            phrase(f"learned.column.{what}"),
            "",
            phrase("learned.column.solved"),
            phrase("learned.column.hints"),
        ]
        return [stack([self._headings(names, widths, 0), rows[0]]), *rows[1:]]

    def _cards(self, game: GameTable) -> Iterator[Strip]:
        each = min(0.14, 0.51 / len(game.tokens))
        shares = [0.05, 0.78 - each * len(game.tokens), *[each] * len(game.tokens), 0.08, 0.09]
        widths = [self._width * share for share in shares]
        card, hints, seconds = (phrase(f"learned.column.{name}") for name in ("card", "hints", "seconds"))
        headings = self._headings(["", card, *game.tokens, hints, seconds], widths, 1)
        for index, line in enumerate(game.cards):
            title = line.title + " *" * line.answer_shown
            cells = [self._text(str(line.drawn), widths[0]), self._text(title, widths[1], "start")]
            cells += [self._mark(result, widths[2]) for result in line.results]
            row = self._row(
                [*cells, self._figure(line.hints, widths[-2]), self._figure(line.seconds, widths[-1])], widths
            )
            yield row if index % _ROWS_UNDER_A_HEADING else stack([Strip((), self._em), headings, row])
        if game.cards:
            applies = {
                "legend": True,
                "legend_shown": any(line.answer_shown for line in game.cards),
                "legend_unknown": any(None in (line.hints, line.seconds) for line in game.cards),
            }
            words = " ".join(
                self._setter.kit.wording.say(f"learned.{key}") for key in applies if applies[key]
            )
            legend = self._setter.text(words, self._width, scale=0.8, colour=self._theme.muted)
            yield stack([Strip((), 0.4 * self._em), legend])

    def _headings(self, names: Sequence[str | Phrase], widths: Sequence[float], at_left: int) -> Strip:
        cells = [
            self._text(name, width, "start" if at == at_left else "middle", bold=True)
            for at, (name, width) in enumerate(zip(names, widths, strict=True))
        ]
        row = self._row(cells, widths)
        return Strip(
            (shapes.rect(Box(0, 0, self._width, row.height), Style(self._theme.tint)), *row.items), row.height
        )

    def _row(self, cells: Sequence[Strip], widths: Sequence[float]) -> Strip:
        height = max(cell.height for cell in cells) + 0.45 * self._em
        items: list[Item] = [
            cell.at(sum(widths[:at]), (height - cell.height) / 2) for at, cell in enumerate(cells)
        ]
        rule = Style(stroke=self._theme.line, width=0.15, rounded=False)
        return Strip((*items, shapes.line((0, height), (self._width, height), rule)), height)

    def _text(
        self, words: str | Phrase, width: float, anchor: Anchor = "middle", bold: bool = False
    ) -> Strip:
        if isinstance(words, str):
            words = self._printable(
                words if len(words) <= _LONGEST_CELL else words[: _LONGEST_CELL - 1] + "…"
            )
        text = self._setter.text(words, width - 1.6, scale=0.8 if bold else 0.95, bold=bold, anchor=anchor)
        return Strip((text.at(0.8),), text.height)

    def _figure(self, value: float | None, width: float) -> Strip:
        return self._text("?" if value is None else str(round(value)), width)

    def _bar(self, line: ShareLine, width: float) -> Strip:
        whole, theme = Box(0, 0, width, 0.8 * self._em), self._theme
        solved = Box(0, 0, width * line.solved / max(1, line.tried), whole.height)
        filled = [shapes.rect(solved, Style(theme.brand))] if line.solved else []
        return Strip((*filled, shapes.rect(whole, Style(stroke=theme.brand, width=0.2))), whole.height)

    def _mark(self, solved: bool | None, width: float) -> Strip:
        """A tick or a cross, which differ in grey too."""
        size, x = 0.9 * self._em, width / 2
        if solved is None:
            return Strip((), size)
        if solved:
            tick = [(x - size / 2, 0.55 * size), (x - size / 6, 0.9 * size), (x + size / 2, 0.1 * size)]
            return Strip((shapes.polyline(tick, Style(stroke=self._theme.brand, width=0.6)),), size)
        arm, y = 0.28 * size, size / 2
        cross = [((x - arm, y - arm), (x + arm, y + arm)), ((x - arm, y + arm), (x + arm, y - arm))]
        return Strip((shapes.lines(cross, Style(stroke=self._theme.muted, width=0.3)),), size)

    def _printable(self, text: str) -> str:
        """A team's name was typed for a screen, and a letter that the font lacks must not cost the report."""
        fonts = (self._theme.regular, self._theme.bold)
        return "".join(one if not any(font.lacks(one) for font in fonts) else "?" for one in text)
