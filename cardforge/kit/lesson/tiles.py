"""A task as pupils get it: its number, a picture of what to do, its words, its figure, and room to write."""

from collections.abc import Iterator
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Item, Style
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, beside, stack
from cardforge.kit.layout.gallery import length_in_one_row
from cardforge.kit.layout.page import blame_card
from cardforge.kit.layout.picture_art import DOT, lattice_nodes
from cardforge.kit.layout.puzzle_art import draw_start, number_badge, parts_of
from cardforge.model.lesson import Task

# In millimetres.
_LINE, _GAP, _DOTS, _SMALLEST_PICTURE = 8.0, 2.0, 5.0, 14.0
_ANSWER_BOX = 24.0, 15.0
_SMALL_PRINT = 9.5  # points
# What another arrangement must gain in size, and what the size of a row in several lines counts for.
_WORTH_A_CHANGE, _WORTH_IF_BROKEN = 1.15, 0.65
_MOST_LINES_UNDER = 3
_TALLEST_BESIDE = 5.5  # ems of words, beside a figure


class Tile(NamedTuple):
    """`length` is that of a stick in its figure."""

    strip: Strip
    length: float


class _Rooms(NamedTuple):
    words: Strip
    picture: Box
    writing: Box


def task_badge(kit: Kit, task: Task, radius: float) -> Strip:
    """Its number in a ring, or a star for those who finish early."""
    centre = radius, radius
    if kit.taught.is_for_early_finishers(task):
        return Strip((icons.placed(icons.star(kit.theme.brand), centre, 2.3 * radius),), 2 * radius)
    return Strip(tuple(number_badge(kit, task.card.number, centre, radius)), 2 * radius)


def shown_in(kit: Kit, task: Task) -> Task:
    """The task that has its picture. One that is only looked at is printed once, but for the youngest."""
    view = kit.task_view(task)
    if task.part != "practice" or kit.taught.head.is_led or view.picture.is_empty or not view.traits.is_still:
        return task
    return next(one for one in kit.taught.of("practice") if kit.task_view(one).picture == view.picture)


def has_figure(kit: Kit, task: Task) -> bool:
    return not kit.task_view(task).picture.is_empty and shown_in(kit, task) is task


def task_marks(setter: Typesetter, task: Task) -> Strip:
    """Its badge, and the picture of its action."""
    kit, em = setter.kit, setter.em
    badge = task_badge(kit, task, 0.8 * em)
    if not task.action:
        return badge
    icon = icons.placed(icons.action(task.action, kit.theme.ink), (2.9 * em, 0.8 * em), 1.7 * em)
    return Strip((*badge.items, icon), badge.height)


def _words(setter: Typesetter, task: Task, width: float) -> Strip:
    kit, em = setter.kit, setter.em
    lead, indent = task_marks(setter, task), (4.2 if task.action else 2.1) * em
    asked, small_print = kit.task_view(task).lead_and_small_print()
    if (first := shown_in(kit, task)) is not task:
        small_print = f"{kit.wording.say('teaching.sheet.same_figure', n=first.card.number)} {small_print}"
    with blame_card(task.card, "text"):
        small = setter._replace(size=min(setter.size, _SMALL_PRINT)).text(small_print.strip(), width - indent)
        text = stack([setter.text(asked, width - indent), small])
    return beside(lead, Strip((text.at(0, 0.17 * em),), text.height + 0.17 * em), indent)


def _has_box(kit: Kit, task: Task) -> bool:
    """The youngest write one large number or draw one shape, and no working."""
    view = kit.task_view(task)
    return kit.taught.head.is_led and view.traits.is_still and view.traits.is_proved and not task.dots


def _arrangements(setter: Typesetter, task: Task, width: float, height: float) -> Iterator[_Rooms]:
    """Writing beside the figure, writing under it, and the figure beside all else: the best liked first."""
    view, words = setter.kit.task_view(task), _words(setter, task, width)
    rest = Box(0, words.height + _GAP, width, height - words.height - _GAP)
    nothing = rest._replace(width=0)
    wide, tall = _ANSWER_BOX[0], min(_ANSWER_BOX[1], rest.height)
    answer = Box(width - wide, height - tall, wide, tall)
    if not has_figure(setter.kit, task):
        yield _Rooms(words, nothing, answer if _has_box(setter.kit, task) else rest)
    elif not (view.traits.is_still or task.dots):
        yield _Rooms(words, rest, nothing)
    elif task.dots:
        share = 0.3 * width
        yield _Rooms(
            words,
            rest._replace(width=share),
            Box(share + 2 * _GAP, rest.y, 0.7 * width - 2 * _GAP, rest.height),
        )
    elif _has_box(setter.kit, task):
        yield _Rooms(words, rest._replace(height=rest.height - tall - _GAP), answer)
        yield _Rooms(words, rest._replace(width=width - wide - 2 * _GAP), answer)
    else:
        # An answer in words needs longer lines, or more of them.
        share, lines = (0.62, 1) if view.traits.is_proved else (0.45, 2)
        left = share * width
        yield _Rooms(
            words, rest._replace(width=left - 2 * _GAP), Box(left, rest.y, width - left, rest.height)
        )
        for under in (_LINE * count for count in range(_MOST_LINES_UNDER, lines - 1, -1)):
            yield _Rooms(
                words, rest._replace(height=rest.height - under), Box(0, height - under, width, under)
            )
        narrow, left = _words(setter, task, width / 2), width / 2 + _GAP
        if narrow.height <= min(height - lines * _LINE, _TALLEST_BESIDE * setter.em):
            writing = Box(0, narrow.height, width / 2 - _GAP, height - narrow.height)
            yield _Rooms(narrow, Box(left, 0, width - left, height), writing)


def _writing(setter: Typesetter, task: Task, box: Box) -> list[Item]:
    """Dots to draw on, or lines to work on; and a firmer last line for the answer."""
    theme, is_still = setter.kit.theme, setter.kit.task_view(task).traits.is_still
    if not box.width:
        return []
    if _has_box(setter.kit, task):
        return [shapes.rect(box, Style(None, theme.ink, 0.35), 1.5)]
    levels = [box.bottom - _LINE * line for line in range(max(1, int(box.height / _LINE + 0.15)))]
    items: list[Item] = []
    if is_still:
        items.append(shapes.line((box.x, levels[0]), (box.right, levels[0]), Style(None, theme.ink, 0.3)))
    if task.dots:
        room = box._replace(height=box.height - _LINE * is_still).inset(0.5)
        dots = lattice_nodes(room, room[:2], _DOTS).values()
        items.append(shapes.lines([((x, y), (x + DOT, y)) for x, y in dots], Style(None, theme.line, 0.6)))
    elif levels[1:]:
        faint = Style(None, theme.line, 0.2, (DOT, 0.9))
        items.append(shapes.lines([((box.x, y), (box.right, y)) for y in levels[1:]], faint))
    return items


def least_height(setter: Typesetter, task: Task, width: float) -> float:
    return (
        _words(setter, task, width).height
        + _GAP
        + (_SMALLEST_PICTURE if has_figure(setter.kit, task) else _LINE)
    )


def draw_figure(kit: Kit, task: Task, box: Box, longest: float) -> tuple[list[Item], float]:
    """And how large it reads, as the length of a stick. A row is read best along one line."""
    view = kit.task_view(task)
    if not box.width:
        return [], longest
    if view.traits.is_series:
        longest = min(longest, length_in_one_row(parts_of(kit, view.traits), box.width))
    whole = view.unbroken_picture
    ways: list[tuple[list[Item], float]] = []
    for picture in dict.fromkeys([whole, view.picture]):
        drawn, length = draw_start(kit, view.puzzle, view.traits, picture, box, longest, grid=True, bold=True)
        ways.append(([drawn], length * (1 if picture is whole else _WORTH_IF_BROKEN)))
    return max(ways, key=lambda way: way[1])


def task_tile(setter: Typesetter, task: Task, width: float, height: float, longest: float) -> Tile:
    """In the arrangement that draws its figure largest, with sticks of up to `longest` mm."""
    best = None
    for rooms in _arrangements(setter, task, width, height):
        if rooms.picture.height > 0:
            figure, length = draw_figure(setter.kit, task, rooms.picture, longest)
            if best is None or length > _WORTH_A_CHANGE * best.length:
                items = rooms.words.at(0), *figure, *_writing(setter, task, rooms.writing)
                best = Tile(Strip(items, height), length)
    assert best
    return best
