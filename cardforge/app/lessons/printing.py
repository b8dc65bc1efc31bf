"""A lesson's files, made and written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from cardforge.app.built_files import BuiltFile, save_outputs
from cardforge.app.lessons.lesson_kit import lesson_kit
from cardforge.app.lessons.shelf import find_lesson
from cardforge.app.made_files import content_of
from cardforge.base.bundled import is_bundled
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Location, Problem, raise_errors
from cardforge.export.seal import is_sealed
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.formats.settings import resolve_options
from cardforge.formats.theme_parser import chosen_theme
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame_paper
from cardforge.kit.lesson import documents
from cardforge.kit.lesson.slides import slides
from cardforge.kit.outputs import Output, for_the_printer, pdf_output
from cardforge.model.build_options import OPTIONS, BuildOptions, Given
from cardforge.model.language import wording_for

# Each further file: the end of its name, and the flag that asks for it.
_EXTRAS = {"slides": ("-slides.pdf", "--projector"), "log": ("-log.docx", "--log")}
_SECTIONS, _OTHER_OPTIONS = ("printer", "look"), ("class_size", "language", "projector")


@dataclass(frozen=True, slots=True)
class MadeLesson:
    """`paper` is the PDF to print, and `pages` are as in `Paper`. `problems` are warnings."""

    kit: Kit
    paper: Output
    pages: Mapping[str, Sequence[int]]
    problems: tuple[Problem, ...]

    def name_of(self, extra: str) -> str:
        return Path(self.paper.name).stem + _EXTRAS[extra][0]

    def output(self, file: str) -> Output:
        """The "paper", or the "slides" or the "log", which are made only now."""
        if file == "slides":
            with blame_paper():
                return pdf_output(self.kit, self.name_of(file), slides(self.kit))
        if file == "log":
            return Output(
                self.name_of(file), documents.editable_log(self.kit), phrase("teaching.log_how_to_use")
            )
        return self.paper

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


def _unless_chosen(options: BuildOptions, **usual: Any) -> BuildOptions:
    """With those options, but for any that the teacher has chosen or kept."""
    given = {*options.chosen, *options.locations}
    return replace(options, **{name: value for name, value in usual.items() if name not in given})


def _usual_name(source: Path, kit: Kit) -> str:
    words = ["grade", source.stem] if is_bundled(source) else [source.stem]
    if kit.taught.week > 1:
        words.append(f"week-{kit.taught.week}")
    if kit.wording.language != "en":
        words.append(kit.wording.language)
    if kit.options.projector:
        words.append("projector")
    return f"{'-'.join(words)}.pdf"


def make_lesson(source: Path, week: int, options: BuildOptions, name: str = "") -> MadeLesson:
    """Nothing is written. Raises `CardforgeError`."""
    # Twenty sheets are too many for match heads, or for colour.
    kit, problems = lesson_kit(source, week, _unless_chosen(options, sticks="popsicle"))
    plain = _unless_chosen(kit.options, theme="black-and-white")
    with blame_paper():
        paper = documents.paper(replace(kit, options=plain, theme=chosen_theme(plain)))
        output = pdf_output(kit, name or _usual_name(source, kit), for_the_printer(kit, paper.document))
    kit = replace(kit, plan=replace(kit.planned, totals=paper.totals))
    return MadeLesson(kit, output, paper.pages, (*options.notices, *kit.theme.notices, *problems))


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
    if path is not None and Path(path).suffix.lower() != ".pdf":
        raise CardforgeError(Problem(phrase("problem.lesson.not_pdf"), Location(str(path))))
    folder, name = (Path("output", "lessons"), "") if path is None else (Path(path).parent, Path(path).name)
    options = _options(minutes, choices)
    made = make_lesson(find_lesson(grade, topic) if source is None else Path(source), week, options, name)
    wanted = {"paper": True, "slides": options.projector, "log": log}
    english = wording_for("en")
    files = save_outputs(folder, [made.output(file) for file in wanted if wanted[file]], english)
    problems = list(made.problems)
    for extra, (_, flag) in _EXTRAS.items():
        # One that she has edited is her own.
        old = folder / made.name_of(extra)
        if not wanted[extra] and is_sealed(old.name, content_of(old)):
            cause = phrase("problem.lesson.stale_file", name=old.name, flag=flag)
            problems.append(Problem(cause, Location(str(old)), severity="warning"))
    return PrintedLesson(files, (english.say(_summary(made.kit)),), tuple(problems), made.to_json())


def _options(minutes: int | None, choices: Mapping[str, Given]) -> BuildOptions:
    options = resolve_options(choices)
    named = sorted(options.chosen.difference(_OTHER_OPTIONS))
    idle = [name for name in named if OPTIONS[name].section not in _SECTIONS]
    raise_errors([Problem(phrase("problem.lesson.idle_option", name=name)) for name in idle])
    return replace(options, lesson=None if minutes is None else OPTIONS["lesson"].parse(minutes, "minutes"))


def _summary(kit: Kit) -> Phrase:
    """What the class needs."""
    plan = kit.planned
    assert plan.totals
    return phrase(
        "lesson.summary", pupils=plan.seating.pupils, minutes=plan.minutes, totals=plan.totals.listed[:-1]
    )
