"""The teacher's words under the heads of a daily lesson log, for her pages and the file that she edits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Style
from cardforge.game.rules import STEPS_FOR_FAILING
from cardforge.kit.classroom.plan_page import time_line
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Run, Strip, Typesetter, stack
from cardforge.kit.layout.panels import on_plate
from cardforge.kit.lesson import key
from cardforge.kit.lesson.blackboard import track, worked_example
from cardforge.kit.lesson.key import Paragraph
from cardforge.kit.lesson.pupil_pages import SLIP_CUTS, slip_sheets_for
from cardforge.model.lesson import Cue

_MINUTES_A_TASK, _MINUTES_TO_LEAD_ONE = 1.6, 2.5
_WRITING_LINE = 7.0  # mm


class Block(NamedTuple):
    """Some paragraphs. On paper, `draw` stands in for them where there is one: it is given a width."""

    words: Sequence[Paragraph]
    draw: Callable[[Typesetter, float], Iterable[Strip]] | None = None


class Entry(NamedTuple):
    """One head of the log. A step of the procedures has its `minutes`, such as "5–10"."""

    heading: Phrase
    blocks: Sequence[Block]
    minutes: str = ""


def _plain(line: str | Phrase) -> Block:
    return Block([[Run(line)]])


def _led_in(lead: str, words: str | Phrase) -> Paragraph:
    return [Run(phrase(f"teaching.lead.{lead}"), bold=True), Run(words)]


def _boxed(*words: Paragraph) -> Block:
    def draw(setter: Typesetter, width: float) -> Iterator[Strip]:
        gap = 0.2 * setter.em
        yield on_plate(
            setter, width, lambda room: stack([setter.runs(runs, room) for runs in words], gap), 0.5
        )

    return Block(words, draw)


def _drawn(words: Sequence[Paragraph], draw: Callable[..., Strip], **given: object) -> Block:
    return Block(words, lambda setter, width: [draw(setter, width=width, **given)])


def _script(cues: Iterable[Cue]) -> list[Block]:
    return [_drawn(key.cue_words(cue), key.set_cue, cue=cue) for cue in cues]


def _resources(kit: Kit) -> list[Block]:
    plan, lesson = kit.planned, kit.taught
    groups, pupils = plan.seating.groups, plan.seating.pupils
    sizes = phrase("teaching.prepare.sizes", n=len(set(groups)), least=min(groups), most=max(groups))
    points: list[Phrase | str] = [
        phrase("teaching.prepare.groups", n=len(groups), sizes=sizes, teams=plan.seating.tokens),
        phrase("teaching.prepare.sticks", n=plan.sticks, total=plan.sticks * plan.stick_sets),
        *filter(None, [lesson.materials]),
        phrase("teaching.prepare.slips", n=slip_sheets_for(pupils), cuts=SLIP_CUTS),
        phrase("teaching.prepare.board"),
    ]
    return [Block([[Run(point)] for point in points], lambda setter, width: [setter.bullets(points, width)])]


def _example(kit: Kit) -> list[Block]:
    [task] = kit.taught.of("example")
    words = [_led_in("board", kit.task_view(task).brief), *([Run(one.caption)] for one in task.board)]
    board = Block(words, lambda setter, width: [worked_example(setter, width, 8.5 * setter.em)])
    return [board, *_script(task.script)]


def _practice(kit: Kit) -> list[Block]:
    lesson, tasks = kit.taught, kit.taught.of("practice")
    each = _MINUTES_TO_LEAD_ONE if lesson.head.is_led else _MINUTES_A_TASK
    due = min(len(tasks) - 1, int(kit.planned.activity("practice").minutes / each))
    aim = phrase("teaching.practice.all" if due == len(tasks) - 1 else "teaching.practice.some", n=due)
    labels = [*(f"{task.card.number}." for task in tasks[:-1]), kit.wording.say("teaching.practice.early")]
    entries = []
    for task, label in zip(tasks, labels, strict=True):
        first, *rest = key.entry_words(kit, task)
        entries.append(_drawn([[Run(label, bold=True), *first], *rest], key.entry, task=task))
    return [
        _boxed(_led_in("mistake", lesson.mistake), _led_in("remedy", lesson.remedy)),
        Block([[Run(phrase("teaching.practice.how")), Run(aim)]]),
        *entries,
    ]


def _race(kit: Kit) -> list[Block]:
    deck, tasks = kit.planned.deck, kit.taught.of("race")
    rules = phrase(
        "teaching.race.rules",
        set=phrase("teaching.race.set"),
        seconds=deck.rules.seconds,
        miss=STEPS_FOR_FAILING,
        n=deck.board.finish,
    )
    return [
        _drawn(
            [[Run(rules)]], lambda setter, width: stack([setter.text(rules, width), track(setter, width)], 1)
        ),
        Block([runs for task in tasks for runs in key.short_words(kit, task)], key.race_rows),
    ]


def _exit(kit: Kit) -> Iterator[Block]:
    yield _plain(phrase("teaching.exit.how"))
    for twins in kit.taught.exit_twins():
        words = [runs for task in twins for runs in key.short_words(kit, task)]
        yield _drawn([*words, *key.mistake_words(twins)], key.exit_entry, twins=twins)


def _blank_lines(setter: Typesetter, width: float) -> Strip:
    levels = (_WRITING_LINE, 2 * _WRITING_LINE)
    rules = shapes.lines([((0, y), (width, y)) for y in levels], Style(None, setter.kit.theme.line, 0.2))
    return Strip((rules,), levels[-1])


def log_entries(kit: Kit) -> list[Entry]:
    plan, lesson = kit.planned, kit.taught
    steps = {
        "review": _script(lesson.review),
        "purpose": _script(lesson.purpose),
        "example": _example(kit),
        "practice": _practice(kit),
        "race": _race(kit),
        "discuss": [*_script(lesson.discussion), _boxed(_led_in("conclusion", lesson.conclusion))],
        "exit": [*_exit(kit)],
        "finish": [_plain(phrase("lesson.step.finish"))],
    }
    bar, remarks = (
        _drawn([], time_line, activities=plan.activities),
        phrase("teaching.remarks", n=plan.seating.pupils),
    )
    return [
        Entry(phrase("teaching.head.objectives"), [_plain(lesson.head.objective)]),
        Entry(
            phrase("teaching.head.content"),
            [Block([[Run(f"{lesson.head.name}.", bold=True), Run(lesson.idea)]])],
        ),
        Entry(phrase("teaching.head.resources"), _resources(kit)),
        Entry(phrase("teaching.head.procedures"), [bar, _plain(phrase("teaching.cue.legend"))]),
        *(
            Entry(phrase(f"teaching.head.{one.name}"), steps[one.name], f"{one.start}–{one.end}")
            for one in plan.activities
        ),
        Entry(phrase("teaching.head.remarks"), [_plain(remarks), _drawn([], _blank_lines)]),
    ]
