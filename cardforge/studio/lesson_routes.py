"""The lessons on Home: their list, and one lesson's real pages and files. Nothing is written to disk."""

from functools import lru_cache
from pathlib import Path

from cardforge.app.lessons.lesson_kit import MINUTES, PUPILS
from cardforge.app.lessons.printing import MadeLesson, make_lesson
from cardforge.app.lessons.shelf import bundled_lessons, find_lesson
from cardforge.base.fields import parse_value
from cardforge.formats.theme_parser import chosen_theme
from cardforge.game.pace import LESSON_MINUTES, USUAL_CLASS
from cardforge.model.build_options import OPTIONS, BuildOptions
from cardforge.planning.lesson_tasks import WEEKS
from cardforge.studio.calls import Call, Route, attachment, get, post
from cardforge.studio.print_choices import options_of
from cardforge.studio.print_routes import page_picture

_NUMBERS = {"class_size": PUPILS, "lesson": MINUTES}
_MEDIA_TYPES = {
    ".pdf": "application/pdf",
    ".docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}


def routes() -> list[Route]:
    return [
        get("/api/lessons", _list, "slow"),
        get("/api/lesson", _describe, "print"),
        get("/api/lesson/page", lambda call: page_picture(_made(call).paper, call), "print"),
        post("/api/lesson/download", _download, "print"),
    ]


def _list(call: Call) -> object:
    return {
        "lessons": [head._asdict() for head in bundled_lessons(language=call.language)],
        "usual": {"class_size": USUAL_CLASS, "lesson": LESSON_MINUTES},
        "weeks": WEEKS,
    }


@lru_cache(maxsize=2)
def _made_once(path: Path, week: int, options: BuildOptions, *all_else: object) -> MadeLesson:
    """Each page of a preview is a call of its own."""
    return make_lesson(path, week, options)


def _made(call: Call) -> MadeLesson:
    # A mistyped number is told under its label, with the range that a lesson has.
    for name, limits in _NUMBERS.items():
        if call.values.get(name):
            label = call.wording.say(f"studio.print.{name}.title")
            parse_value(limits, OPTIONS[name].parse(call.values[name], label), label)
    options, week = options_of(call), call.integer("week") if call.has("week") else 1
    path = find_lesson(options.grade, call.text("topic"))
    return _made_once(path, week, options, chosen_theme(options), options.chosen, *options.locations)


def _describe(call: Call) -> object:
    made = _made(call)
    return {
        **{name: value for name, value in made.to_json().items() if name != "tasks"},
        "paper": made.kit.options.page.name,
        "pages": made.pages,
        "problems": [problem.to_json(call.wording) for problem in made.problems],
    }


def _download(call: Call) -> object:
    output = _made(call).output(call.choice("file", ("paper", "slides", "log")))
    return attachment(output.name, output.data, _MEDIA_TYPES[Path(output.name).suffix])
