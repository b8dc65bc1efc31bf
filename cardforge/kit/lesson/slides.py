"""A lesson's slides: each task and then its answer, the questions to discuss, and the conclusion."""

from collections.abc import Iterator

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Document, Item, Sheet
from cardforge.drawing.text import fit
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter
from cardforge.kit.layout.gallery import gallery_in, length_to_fit
from cardforge.kit.layout.page import blame_card
from cardforge.kit.layout.panels import largest_that_fits
from cardforge.kit.layout.puzzle_art import exhibit
from cardforge.kit.lesson.blackboard import worked_example
from cardforge.kit.lesson.key import answer_pictures, working_of
from cardforge.kit.lesson.tiles import draw_figure, task_marks
from cardforge.kit.slides import WHOLE_STAGE, slide, slide_frame, slide_sentence
from cardforge.model.lesson import Task
from cardforge.views.solutions import caveat

_WORDS = WHOLE_STAGE._replace(height=30)
_FIGURE = Box(WHOLE_STAGE.x, _WORDS.bottom + 3, WHOLE_STAGE.width, 80)
# Between the task's marks and as much room on the right.
_SMALL_PRINT = Box(WHOLE_STAGE.x + 34, _FIGURE.bottom + 2, WHOLE_STAGE.width - 68, 20)
_LONGEST_STICK = 40.0


def _slide(kit: Kit, heading: str, words: str, figure: list[Item], small_print: str = "") -> Sheet:
    """With no figure, the words have the whole stage."""
    small = fit(small_print, kit.theme.regular, 19, _SMALL_PRINT.width, _SMALL_PRINT.height, leading=1.15)
    stage = WHOLE_STAGE._replace(height=_FIGURE.bottom - WHOLE_STAGE.y)
    said = slide_sentence(kit, words, 32, _WORDS) if figure else slide_sentence(kit, words, 44, stage)
    return slide([*slide_frame(kit, heading), *said, *figure, *small.within(_SMALL_PRINT, kit.theme.ink)])


def _question(kit: Kit, task: Task, heading: str) -> Sheet:
    view = kit.task_view(task)
    figure = [] if view.picture.is_empty else draw_figure(kit, task, _FIGURE, _LONGEST_STICK)[0]
    asked, small_print = view.lead_and_small_print()
    sheet = _slide(kit, heading, asked, figure, small_print)
    if task.part != "practice":
        return sheet._replace(bookmark=heading)
    # A script may point to them.
    marks = task_marks(Typesetter(kit, 24), task).at(WHOLE_STAGE.x, _SMALL_PRINT.y + 3)
    return sheet._replace(items=(*sheet.items, marks), bookmark=heading)


def _answer(kit: Kit, task: Task, heading: str) -> Sheet:
    view, spell = kit.task_view(task), kit.wording.spell
    if view.has_drawn_answer:
        # The slide before has the start.
        shown = [(answer_pictures(kit, task)[-1][0], "")]
    else:
        shown = [] if view.picture.is_empty else answer_pictures(kit, task)
    exhibits, figure = [exhibit(kit, picture, caption) for picture, caption in shown], list[Item]()
    if exhibits:
        length = length_to_fit(kit, exhibits, _FIGURE, _LONGEST_STICK, 16)
        figure.append(gallery_in(kit, exhibits, _FIGURE, length, 16))
    small_print = f"{spell(working_of(kit, task))} {spell(caveat(kit.proved(task)) or '')}"
    return _slide(
        kit, kit.wording.say("slides.answer_to", title=heading), view.answer_text, figure, small_print
    )


def _board(kit: Kit, task: Task, heading: str) -> Sheet:
    """The worked example, or just its answer where that is too long for a slide."""

    def drawn(setter: Typesetter) -> Strip | None:
        board = worked_example(setter, WHOLE_STAGE.width, WHOLE_STAGE.height / 2)
        return board if board.height <= WHOLE_STAGE.height else None

    if not (board := largest_that_fits(kit, 22, drawn)):
        return _answer(kit, task, heading)
    return slide(
        [*slide_frame(kit, heading), board.at(WHOLE_STAGE.x, WHOLE_STAGE.centre[1] - board.height / 2)]
    )


def _sheets(kit: Kit) -> Iterator[Sheet]:
    lesson, say = kit.taught, kit.wording.say
    yield _slide(kit, lesson.head.title, lesson.head.objective, [])
    for task in (one for one in lesson.tasks if one.part != "exit"):
        part = "early" if lesson.is_for_early_finishers(task) else task.part
        heading = say(f"teaching.slides.{part}", n=task.card.number)
        with blame_card(task.card):
            pair = (
                _question(kit, task, heading),
                (_board if part == "example" else _answer)(kit, task, heading),
            )
        yield from pair
    yield from (
        _slide(kit, say("teaching.slides.discuss"), cue.say, []) for cue in lesson.discussion if cue.say
    )
    yield _slide(kit, say("teaching.slides.conclusion"), lesson.conclusion, [])


def slides(kit: Kit) -> Document:
    return Document(kit.title_of("slides.heading"), _sheets(kit), phrase("teaching.slides.how_to_use"))
