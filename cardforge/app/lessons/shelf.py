"""The bundled lessons, by grade and topic. Each is `templates/lessons/<grade>-<topic>.yaml`."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from cardforge.base.bundled import TEMPLATES, names_in
from cardforge.base.fields import parse_value
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.spelling import folded, nearest, quoted
from cardforge.base.values import AsTyped, Choice
from cardforge.base.wording import languages
from cardforge.formats.lesson.lesson_parser import LessonFile
from cardforge.model.build_options import GRADE
from cardforge.model.lesson import LessonHead
from cardforge.source.files import read_bytes, write_file

_FOLDER = TEMPLATES / "lessons"


def _path(name: str) -> Path:
    return _FOLDER / f"{name}.yaml"


def bundled_lessons(*, grade: int | None = None, language: str = "en") -> tuple[LessonHead, ...]:
    """All of them or one grade's, by grade and topic."""
    language = parse_value(Choice(languages()), language, "language")
    lead = "" if grade is None else f"{parse_value(GRADE, grade, 'grade')}-"
    paths = (_path(name) for name in names_in(_FOLDER) if name.startswith(lead))
    return tuple(sorted(LessonFile(path, language).head for path in paths))


def find_lesson(grade: int | None, topic: str | None) -> Path:
    """By any of its names, and by its grade unless it is alone of that name. Raises, with what there is."""
    grade = None if grade is None else parse_value(GRADE, grade, "grade")
    typed = parse_value(AsTyped(200), topic, "topic")
    if f"{grade}-{folded(typed)}" in names_in(_FOLDER):
        return _path(f"{grade}-{folded(typed)}")
    heads = [head for language in languages() for head in bundled_lessons(language=language)]
    meant = _called(typed, heads)
    own = [one for one in meant if grade in (None, one[0])]
    exact = [one for one in own if one[1] == folded(typed)]
    if own and (grade or len(exact or own) == 1):
        return _path("{}-{}".format(*own[0]))
    topics = tuple(sorted({head.topic for head in heads if head.grade == grade}))
    if not grade:
        cause = phrase("problem.lesson.no_grade")
    elif not topics:
        grades = tuple(sorted({head.grade for head in heads}))
        cause = phrase("problem.lesson.none_for_grade", grade=grade, grades=grades)
    else:
        code = "no_such_topic" if typed else "no_topic"
        cause = phrase(f"problem.lesson.{code}", grade=grade, topic=quoted(typed), topics=topics)
    near = meant or _called(nearest(typed, [head.topic for head in heads]) or "", heads)
    flags = tuple(phrase("problem.lesson.flags", grade=one[0], topic=one[1]) for one in near)
    raise CardforgeError(
        Problem(cause, advice=phrase("problem.lesson.elsewhere", lessons=flags) if flags else None)
    )


def _called(name: str, heads: Sequence[LessonHead]) -> list[tuple[int, str]]:
    """The grade and topic of each lesson of that name, those whose very topic it is first."""
    found = {
        (head.grade, head.topic)
        for head in heads
        if folded(name) in map(folded, (head.topic, head.name, head.title, *head.also_called))
    }
    return sorted(found, key=lambda one: (one[1] != folded(name), one))


def copy_lesson(grade: int | None, topic: str | None, path: str | PathLike[str]) -> Path:
    """Writes a bundled lesson to a new file, and returns its path."""
    write_file(Path(path), read_bytes(find_lesson(grade, topic)), overwrite=False)
    return Path(path)
