"""The teacher's one page: groups, what to print, the lesson by the minute, and a score sheet."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Style
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.export.imposition import impose
from cardforge.game import classroom
from cardforge.game.board_fit import IN_TIME
from cardforge.game.classroom import LEAST_SPARE, Activity, Table
from cardforge.game.odds.forecast import Forecast, forecast
from cardforge.game.pace import USUAL_CLASS
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Strip, beside, column_width, stack
from cardforge.kit.layout.page import body_box, framed, too_small
from cardforge.kit.layout.puzzle_art import most_sticks
from cardforge.kit.layout.typography import Setter
from cardforge.kit.lesson.blocks import largest_that_fits, ruled
from cardforge.kit.lesson.plan_words import Totals, activity_words, table_groups
from cardforge.kit.lesson.scores import score_sheet
from cardforge.kit.registry import PIECES, maker
from cardforge.model.lesson import challenge_of

_NOTE_LINE = 8.0
_ONE_TO_A_TABLE = ("cards", "board", "rules", "answers", "pieces")
_TWO_SIDED = ("hand", "hand-reversed", "duplex")


@dataclass(frozen=True, slots=True)
class _Lesson:
    """`in_time` is the share of games that reach the finish in `minutes`, at the slowest table."""

    tables: Sequence[Table]
    minutes: int
    in_time: float
    activities: Sequence[Activity]
    totals: Totals


def _plan(kit: Kit, pupils: int) -> _Lesson:
    deck = kit.deck
    tables = classroom.tables(pupils, deck.players or deck.rules.table_tokens)
    pace, cards = deck.pace, [*map(challenge_of, kit.cards)]
    games = [forecast(deck.board, deck.rules, count, cards, pace) for count in {one.tokens for one in tables}]
    ending = [game for game in games if isinstance(game, Forecast)]
    needed = max((game.minutes.p90 for game in ending), default=math.inf)
    minutes = deck.minutes or classroom.play_minutes(needed)
    in_time = min((game.minutes.spread.share_within(minutes) for game in ending), default=0)
    a_round = max((game.minutes.mean / game.rounds.mean for game in ending), default=tables[0].tokens)
    activities = (
        kit.plan.activities if kit.plan else classroom.timetable(minutes, minutes + LEAST_SPARE, a_round)
    )
    return _Lesson(tables, minutes, in_time, activities, _totals(kit, tables))


def _copies(kit: Kit, tables: Sequence[Table]) -> dict[str, int]:
    """How many of each piece the class needs."""
    return {
        **dict.fromkeys(_ONE_TO_A_TABLE, len(tables)),
        "mat": classroom.stick_sets(tables, kit.deck.rules),
    }


def _totals(kit: Kit, tables: Sequence[Table]) -> Totals:
    """Sheets are counted from the pieces themselves. Cuts are those of cards, joins, tokens and the die."""
    one_set = replace(kit, options=replace(kit.options, copies=1))
    copies = _copies(kit, tables)
    sheets = {name: _pages(one_set, name) for name in copies}
    sheets["cards"] //= 2 if kit.options.backs in _TWO_SIDED else 1
    sheets["rules"] = math.ceil(sheets["rules"] / 2)
    cells = impose(one_set.options, len(kit.cards)).cells
    edges = [
        {round(edge, 2) for cell in cells for edge in sides(cell)} for sides in (_left_right, _top_bottom)
    ]
    cuts = {
        "cards": sheets["cards"] * sum(map(len, edges)),
        "board": _joins(sheets["board"] - 1),
        "mat": _joins(sheets["mat"]),
        "pieces": tables[0].tokens + 1,
    }
    return Totals(
        sheets=1 + sum(count * copies[name] for name, count in sheets.items()),
        cuts=sum(count * copies[name] for name, count in cuts.items()),
        sticks=copies["mat"] * most_sticks(kit),
        dice=len(tables),
    )


def _pages(kit: Kit, piece: str) -> int:
    """0 for a piece that can't be printed on this paper: building that piece says why."""
    with suppress(CardforgeError):
        return sum(1 for _ in maker(PIECES[piece].document)(kit).sheets)
    return 0


def _left_right(cell: Box) -> tuple[float, float]:
    return cell.x, cell.right


def _top_bottom(cell: Box) -> tuple[float, float]:
    return cell.y, cell.bottom


def _joins(tiles: int) -> int:
    """About one cut for each sheet that is laid over another."""
    return max(0, tiles - 1)


def _groups(tables: Sequence[Table]) -> list[Phrase]:
    judge = phrase("teacher.groups.judge" if tables[-1].has_judge else "teacher.groups.no_judge")
    return [*table_groups(tables), judge]


def _supplies(setter: Setter, lesson: _Lesson, width: float) -> Strip:
    kit, totals = setter.kit, lesson.totals
    counts = {**_copies(kit, lesson.tables), "timers": len(lesson.tables)}
    rows = [(str(count), phrase(f"teacher.copies.{name}", n=count)) for name, count in counts.items()]
    rows.append((str(totals.sticks), phrase("teacher.copies.sticks", n=most_sticks(kit))))
    advice = setter.text(
        phrase("teacher.copies.paper_sticks", n=counts["mat"]), width, scale=0.88, colour=kit.theme.muted
    )
    return setter.section(phrase("teacher.copies.heading"), width, ruled(setter, rows, width), advice)


def _in_all(setter: Setter, lesson: _Lesson, width: float) -> Strip:
    say = setter.kit.wording.say
    words = say("teacher.totals.figures", totals=lesson.totals.listed)
    if not (setter.kit.plan or setter.compact) and len(lesson.tables) > 1:
        words += " " + say("teacher.totals.less")
    return setter.run_in(phrase("teacher.totals.lead"), words, width)


def _timetable(setter: Setter, lesson: _Lesson, width: float) -> Strip:
    kit = setter.kit
    rows = [(f"{one.start}–{one.end}", activity_words(kit, one)) for one in lesson.activities]
    heading = phrase("lesson.step.heading", n=lesson.activities[-1].end)
    before = setter.run_in(
        phrase("teacher.plan.before"), phrase("teacher.plan.prepare"), width, kit.theme.ink
    )
    return setter.section(heading, width, NOTHING if setter.compact else before, ruled(setter, rows, width))


def _outlook(setter: Setter, lesson: _Lesson, width: float) -> Strip:
    say, tenths = setter.kit.wording.say, math.floor(lesson.in_time * 10 + 1e-6)
    words = say("teacher.outlook.finishing", n=min(tenths, 9), minutes=lesson.minutes)
    if not setter.compact:
        words += " " + say(setter.kit.deck.pace.words(setter.kit.deck.rules.together))
    if lesson.in_time < IN_TIME - 1e-6:
        options = f"--minutes {lesson.minutes} --players {lesson.tables[0].tokens}"
        words += " " + say(
            "teacher.outlook.fit", options=options + " --together" * setter.kit.deck.rules.together
        )
    return setter.run_in(phrase("teacher.outlook.lead"), words, width)


def _notes(setter: Setter, width: float, height: float) -> Strip:
    """Ruled lines in what room is left."""
    heading = setter.heading(phrase("teacher.notes"), width)
    rule = Style(stroke=setter.kit.theme.line, width=0.15, dash=(0.4, 0.8), rounded=False)
    line = Strip((shapes.line((0, _NOTE_LINE), (width, _NOTE_LINE), rule),), _NOTE_LINE)
    count = int((height - heading.height) / _NOTE_LINE)
    return stack([heading, *[line] * count]) if count > 1 else NOTHING


def _page(setter: Setter, lesson: _Lesson, width: float, height: float) -> Strip | None:
    gap = (0.7 if setter.compact else 1.3) * setter.em
    half = column_width(width, 2, 1.5 * gap)
    groups = setter.bullets(_groups(lesson.tables), width)
    top = stack(
        [
            setter.section(phrase("teacher.groups.heading"), width, groups),
            beside(_supplies(setter, lesson, half), _timetable(setter, lesson, half), width - half),
            stack([_in_all(setter, lesson, width), _outlook(setter, lesson, width)], gap / 3),
        ],
        gap,
    )
    scores = score_sheet(setter, lesson.tables, width, height - top.height - gap)
    if scores is None:
        return None
    filled = stack([top, scores], gap)
    return stack([filled, _notes(setter, width, height - filled.height - gap)], gap)


def teacher(kit: Kit) -> Document:
    pupils, body, say = kit.options.class_size or USUAL_CLASS, body_box(kit), kit.wording.say
    lesson = _plan(kit, pupils)
    page = largest_that_fits(
        kit, min(14, body.width / 17), lambda setter: _page(setter, lesson, body.width, body.height)
    )
    page = page or _page(Setter(kit, SMALLEST_SIZE, compact=True), lesson, body.width, body.height)
    if page is None:
        raise too_small(kit, phrase("problem.noun.teacher_sheet", n=len(lesson.tables)))
    heading = say("teacher.heading")
    sheet = framed(kit, heading, [page.at(body.x, body.y)], note=say("teacher.note", n=pupils))
    return Document(f"{kit.deck.title}: {heading}", [sheet], phrase("teacher.how_to_print"))
