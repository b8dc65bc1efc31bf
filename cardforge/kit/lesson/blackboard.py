"""What the teacher chalks: the worked example, and the race's track."""

from dataclasses import replace

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.text import centred_on
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, column_width, grid, stack
from cardforge.kit.layout.picture_art import picture_extent
from cardforge.kit.layout.puzzle_art import draw_picture
from cardforge.kit.lesson.key import answer_pictures
from cardforge.model.lesson import Sketch
from cardforge.puzzles.figures.plane import Finder
from cardforge.puzzles.model import Picture


def _picture(kit: Kit, sketch: Sketch) -> Picture:
    picture = sketch.picture or answer_pictures(kit, kit.taught.of("example")[0])[-1][0]
    dark = map(Finder(picture.sticks).index, sketch.dark)
    marked = picture.marked | {index for index in dark if index is not None}
    return replace(picture, marked=marked, labels=(*picture.labels, *sketch.labels))


def worked_example(setter: Typesetter, width: float, tallest: float) -> Strip:
    """The task, and under it the sketches at one scale, each over its caption. `tallest` is their room."""
    kit, em = setter.kit, setter.em
    [task], inner, gap = kit.taught.of("example"), width - 2 * em, 2 * em
    pictures = [_picture(kit, sketch) for sketch in task.board]
    each, sizes = column_width(inner, len(pictures), gap), [*map(picture_extent, pictures)]
    length = min(4.2 * em, *(min(each / size.width, tallest / size.height) for size in sizes))
    box = Box(0, 0, each, length * max(size.height for size in sizes))
    panels = [
        stack(
            [
                Strip((draw_picture(kit, picture, box, length, bold=True),), box.height),
                setter.text(sketch.caption, each, anchor="middle"),
            ],
            0.5 * em,
        )
        for picture, sketch in zip(pictures, task.board, strict=True)
    ]
    question = setter.text(kit.task_view(task).brief, inner, bold=True, anchor="middle")
    row = grid(panels, len(panels), each + gap, 0)
    between = (index * (each + gap) - gap / 2 for index in range(1, len(panels)))
    rules = [shapes.line((x, 0), (x, row.height), Style(None, kit.theme.line, 0.2)) for x in between]
    whole = stack([question, row._replace(items=(*row.items, *rules))], 0.7 * em)
    frame = Box(0, 0, width, whole.height + 1.6 * em)
    return Strip(
        (shapes.rect(frame, Style(stroke=kit.theme.brand, width=0.6), 1), whole.at(em, 0.8 * em)),
        frame.height,
    )


def track(setter: Typesetter, width: float) -> Strip:
    """A lane for each team, with its sign on start and a flag over the finish."""
    kit, em = setter.kit, setter.em
    theme, spaces, teams = kit.theme, kit.planned.deck.board.spaces, kit.planned.seating.tokens
    across, down = min(width / spaces, 3.2 * em), 1.5 * em
    whole = Box(0, down, across * spaces, down * teams)
    rules = [((across * x, whole.y), (across * x, whole.bottom)) for x in range(1, spaces)]
    rules += [((0, down * y), (whole.right, down * y)) for y in range(2, teams + 1)]
    items: list[Item] = [
        shapes.lines(rules, Style(None, theme.line, 0.2)),
        shapes.rect(whole, Style(None, theme.ink, 0.3)),
    ]
    items += (
        centred_on((across * (x + 0.5), down / 2), str(x), theme.regular, 8, theme.ink)
        for x in range(1, spaces)
    )
    items += (
        icons.placed(icons.token(theme, y), (across / 2, down * (y + 1.5)), 0.9 * down) for y in range(teams)
    )
    items.append(
        icons.placed(
            icons.flag(theme), (whole.right - across / 2, whole.centre[1]), min(across, 2 * down) * 0.9
        )
    )
    start = kit.wording.say(phrase("teaching.race.start"))
    return Strip(
        (*items, centred_on((across / 2, down / 2), start, theme.regular, 8, theme.ink)), whole.bottom
    )
