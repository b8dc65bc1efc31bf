"""A lesson's file: its head, its tasks with their blanks still open, and its words."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, get_args

from cardforge.base.fields import Custom, Field, Record, Report, Values, is_empty, unread
from cardforge.base.phrase import phrase
from cardforge.base.spelling import folded
from cardforge.base.tree import Node, Pairs, pairs_in, plain
from cardforge.base.values import Integer, ListOf, Words, items_of
from cardforge.formats.format_version import ENCODING, VERSION, read_root
from cardforge.formats.lesson.blanks import Blanks, Filler, names_used
from cardforge.formats.lesson.task_parser import SCRIPT, SHORT_TEXT, TEXT, read_task
from cardforge.model.build_options import GRADE
from cardforge.model.lesson import RACE_TASKS, Lesson, LessonHead, Part, Task
from cardforge.source.encodings import decode, encoding_notices
from cardforge.source.files import read_bytes
from cardforge.source.yaml.reader import parse_yaml

_HEAD = (
    Field("grade", GRADE, required=True),
    Field("topic", Words(40), required=True),
    Field("also_called", ListOf(Words(60), commas=True)),
    Field("name", Words(60), required=True),
    Field("title", Words(60), required=True),
    Field("objective", TEXT, required=True),
)
_WORDS = (
    Field("idea", TEXT, required=True, mistaken=("content",)),
    Field("materials", SHORT_TEXT),
    Field("sticks", Integer(1, 100)),
    Field("seconds", Integer(20, 90)),
    Field("review", SCRIPT, required=True),
    Field("purpose", SCRIPT, required=True),
    Field("mistake", TEXT, required=True),
    Field("remedy", TEXT, required=True),
    Field("discussion", SCRIPT, required=True),
    Field("conclusion", TEXT, required=True),
)
_UNREAD = Custom(unread, {})
_CHOOSING = Record(phrase("problem.noun.task"), Field("with", _UNREAD), Field("where", _UNREAD))
_LESSON = Record(
    phrase("problem.noun.lesson"),
    VERSION,
    ENCODING,
    *(replace(field, kind=_UNREAD) for field in (*_HEAD, *_WORDS, *_CHOOSING.fields.values())),
    *(Field(part, _UNREAD, required=True) for part in get_args(Part)),
    example="topic: perimeter",
)


class Template(NamedTuple):
    """A task before its blanks are filled. `keys` are its `with` and `where`, and `names` its blanks."""

    part: Part
    node: Node
    keys: Values
    names: frozenset[str]


class LessonFile:
    """One file, in one language. Its faults go to `report`, and those of its keys and head are raised."""

    def __init__(self, path: Path, language: str) -> None:
        self.report = Report()
        text = decode(data := read_bytes(path), str(path))
        self.report.extend(encoding_notices(data, str(path)))
        self.filler = Filler(language, self.report)
        self.keys = read_root(parse_yaml(text, str(path)), _LESSON, self.report)
        head = self._read(_HEAD, {})
        self.report.raise_errors()
        self.head = LessonHead(**head)._replace(topic=folded(head["topic"]))

    def templates(self) -> list[Template]:
        """In the order of the lesson."""
        counts = {"practice": (4, 6) if self.head.is_led else (6, 8), "race": (1, RACE_TASKS), "exit": (2, 3)}
        found = [self._template("example", self.keys["example"])]
        for part in get_args(Part)[1:]:
            nodes = items_of(self.keys[part], self.report, part, *counts[part])
            found += (self._template(part, node) for node in nodes or ())
        return found

    def task(self, template: Template, blanks: Blanks) -> Task | None:
        return read_task(
            self.filler.filled(template.node, blanks), template.part, self.head.is_led, self.report
        )

    def lesson(self, blanks: Blanks, week: int, tasks: tuple[Task, ...]) -> Lesson:
        """Raises `CardforgeError` with all the faults that were met so far."""
        words = self._read(_WORDS, blanks)
        self.report.raise_errors()
        return Lesson(self.head, week, tasks, **words)

    def _read(self, fields: tuple[Field, ...], blanks: Blanks) -> Values:
        values = Values(self.keys.node)
        for field in fields:
            if field.name in self.keys:
                node = self.filler.filled(self.keys[field.name], blanks)
                if not is_empty(node):
                    values[field.name] = field.kind.read(node, self.report, field.name)
                elif field.required:
                    self.report.error(node, phrase("problem.key.needed", noun=_LESSON.noun, key=field.name))
        return values

    def _template(self, part: Part, node: Node) -> Template:
        pairs = pairs_in(node) or [] if isinstance(node, Pairs) else []
        own = [pair for pair in pairs if _CHOOSING.known(pair[0].text)]
        keys = _CHOOSING.read(Pairs(node.origin, node.line, node.column, own), self.report)
        assert keys is not None
        if isinstance(node, Pairs):
            node = replace(node, pairs=[pair for pair in pairs if pair not in own], merged=())
        return Template(part, node, keys, frozenset(names_used(node)))


def values_of(names: frozenset[str], blanks: Blanks) -> str:
    """A text that is equal wherever those blanks are."""
    return str([plain(blanks[name]) for name in sorted(names & blanks.keys())])
