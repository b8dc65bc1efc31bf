"""A lesson's files, made and written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from cardforge.app.built_files import BuiltFile, save_outputs
from cardforge.app.lessons.lesson_kit import lesson_kit
from cardforge.app.lessons.shelf import find_lesson
from cardforge.base.bundled import is_bundled
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.drawing.scene import Document
from cardforge.export.pdf import write_pdf
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.formats.settings import resolve_options
from cardforge.formats.theme_parser import chosen_theme
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame_paper
from cardforge.kit.lesson import documents
from cardforge.kit.outputs import Output, for_the_printer
from cardforge.model.build_options import BuildOptions, Given
from cardforge.model.language import wording_for


@dataclass(frozen=True, slots=True)
class MadeLesson:
    """`outputs` are its "paper", and any "slides" and "log". `pages` are as in `Paper`."""

    kit: Kit
    outputs: Mapping[str, Output]
    pages: Mapping[str, Sequence[int]]
    problems: tuple[Problem, ...]

    def to_json(self) -> dict[str, object]:
        kit, head = self.kit, self.kit.taught.head
        plan = kit.planned.to_json(kit.wording)
        return {
            **{name: getattr(head, name) for name in ("grade", "topic", "name", "title", "objective")},
            "week": kit.taught.week,
            **{
                name: plan[name]
                for name in ("steps", "sheets", "cuts", "sticks", "pupils", "groups", "spaces")
            },
            "tasks": [
                {
                    "part": task.part,
                    **({"version": task.version} if task.version else {}),
                    "card": card_to_mapping(task.card),
                }
                for task in kit.taught.tasks
            ],
        }


@dataclass(frozen=True, slots=True)
class PrintedLesson:
    """The PDF to print is the first of the `files`. `notes` say what the class needs."""

    files: tuple[BuiltFile, ...]
    notes: tuple[str, ...]
    problems: tuple[Problem, ...]
    plan: Mapping[str, object]

    def to_json(self) -> dict[str, object]:
        return {
            "ok": True,
            "file": str(self.files[0].path),
            **self.plan,
            "files": [file.to_json() for file in self.files],
            "problems": [problem.to_json() for problem in self.problems],
        }


def _unless_chosen(kit: Kit, **usual: Any) -> Kit:
    """The kit with those options, but for any that the teacher has chosen or kept."""
    given = {*kit.options.chosen, *kit.options.locations}
    options = replace(kit.options, **{name: value for name, value in usual.items() if name not in given})
    return replace(kit, options=options, theme=chosen_theme(options))


def make_lesson(
    source: Path, week: int, options: BuildOptions, log: bool = False, name: str = ""
) -> MadeLesson:
    """Nothing is written. The other files take their names from the PDF's. Raises `CardforgeError`."""
    kit, problems = lesson_kit(source, week, options)
    language, week = kit.wording.language, kit.taught.week
    marks = f"-week-{week}" * (week > 1) + f"-{language}" * (language != "en")
    name = name or f"{'grade-' * is_bundled(source)}{source.stem}{marks}.pdf"
    stem = Path(name).stem

    def pdf(name: str, document: Document) -> Output:
        data, pages = write_pdf([document], language)
        return Output(name, data, document.how_to_print, pages)

    # Twenty sheets are too many for match heads, or for colour.
    kit = _unless_chosen(kit, sticks="popsicle")
    with blame_paper():
        paper = documents.paper(_unless_chosen(kit, theme="black-and-white"))
        outputs = {"paper": pdf(name, for_the_printer(kit, paper.document))}
        if options.projector:
            outputs["slides"] = pdf(f"{stem}-slides.pdf", documents.slides(kit))
    if log:
        outputs["log"] = Output(
            f"{stem}-log.docx", documents.editable_log(kit), phrase("teaching.log_how_to_use")
        )
    kit = replace(kit, plan=replace(kit.planned, totals=paper.totals))
    return MadeLesson(kit, outputs, paper.pages, (*options.notices, *kit.theme.notices, *problems))


def lesson(
    grade: int | None = None,
    topic: str | None = None,
    path: str | PathLike[str] | None = None,
    *,
    source: str | PathLike[str] | None = None,
    minutes: int | None = None,
    week: int = 1,
    log: bool = False,
    **choices: Given,
) -> PrintedLesson:
    """Writes a bundled lesson, or the one in the file `source`, by default to `output/lessons/`.

    `choices` are named as the fields of `BuildOptions`. Raises `CardforgeError`, and then writes nothing.
    """
    if source is not None and (grade is not None or topic is not None):
        raise CardforgeError(Problem(phrase("problem.lesson.file_and_topic")))
    path = None if path is None else Path(path)
    if path and path.suffix.lower() != ".pdf":
        raise CardforgeError(Problem(phrase("problem.lesson.not_pdf"), Location(str(path))))
    options = resolve_options({"lesson": minutes, **choices} if minutes is not None else choices)
    made = make_lesson(
        find_lesson(grade, topic) if source is None else Path(source),
        week,
        options,
        log,
        path.name if path else "",
    )
    english = wording_for("en")
    files = save_outputs(
        path.parent if path else Path("output", "lessons"), [*made.outputs.values()], english
    )
    return PrintedLesson(files, (english.say(summary_of(made.kit)),), made.problems, made.to_json())


def summary_of(kit: Kit) -> Phrase:
    """What the class needs."""
    plan = kit.planned
    assert plan.totals
    return phrase(
        "lesson.summary", pupils=plan.seating.pupils, minutes=plan.minutes, totals=plan.totals.listed[:-1]
    )
