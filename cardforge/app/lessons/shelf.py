"""The bundled lessons, by grade and topic. Each is `templates/lessons/<grade>-<topic>.yaml`."""

from os import PathLike
from pathlib import Path

from cardforge.base.bundled import TEMPLATES, names_in
from cardforge.base.fields import parse_value
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.spelling import folded, quoted
from cardforge.base.values import AsTyped, Choice
from cardforge.base.wording import languages
from cardforge.formats.lesson.lesson_parser import GRADE, LessonFile
from cardforge.model.lesson import LessonHead
from cardforge.source.files import read_bytes, write_file

_FOLDER = TEMPLATES / "lessons"


def _path(grade: int, topic: str) -> Path:
    return _FOLDER / f"{grade}-{topic}.yaml"


def bundled_lessons(*, grade: int | None = None, language: str = "en") -> tuple[LessonHead, ...]:
    """All of them or one grade's, by grade and topic."""
    language = parse_value(Choice(languages()), language, "language")
    lead = "" if grade is None else f"{parse_value(GRADE, grade, 'grade')}-"
    paths = (_FOLDER / f"{name}.yaml" for name in names_in(_FOLDER) if name.startswith(lead))
    return tuple(sorted(LessonFile(path, language).head for path in paths))


def find_lesson(grade: int | None, topic: str | None) -> Path:
    """By its topic, or else by its title or another of its names. Raises, with the topics that there are."""
    if grade is None:
        raise CardforgeError(Problem(phrase("problem.lesson.no_grade")))
    grade, typed = parse_value(GRADE, grade, "grade"), parse_value(AsTyped(200), topic, "topic")
    if f"{grade}-{folded(typed)}" in names_in(_FOLDER):
        return _path(grade, folded(typed))
    heads = [head for language in languages() for head in bundled_lessons(language=language)]
    meant = [
        head
        for head in heads
        if folded(typed) in map(folded, (head.topic, head.name, head.title, *head.also_called))
    ]
    if own := [head for head in meant if head.grade == grade]:
        return _path(grade, own[0].topic)
    topics = tuple(sorted({head.topic for head in heads if head.grade == grade}))
    if not topics:
        grades = tuple(sorted({head.grade for head in heads}))
        raise CardforgeError(Problem(phrase("problem.lesson.none_for_grade", grade=grade, grades=grades)))
    cause = phrase(
        f"problem.lesson.{'no_such_topic' if typed else 'no_topic'}",
        grade=grade,
        topic=quoted(typed),
        topics=topics,
    )
    elsewhere = (
        phrase("problem.lesson.in_other_grade", grade=meant[0].grade, topic=meant[0].topic) if meant else None
    )
    raise CardforgeError(Problem(cause, advice=elsewhere))


def copy_lesson(grade: int | None, topic: str | None, path: str | PathLike[str]) -> Path:
    """Writes a bundled lesson to a new file, and returns its path."""
    write_file(Path(path), read_bytes(find_lesson(grade, topic)), overwrite=False)
    return Path(path)
