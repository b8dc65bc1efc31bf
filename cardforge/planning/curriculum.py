"""A country's school grades, and which cards suit each. The tables are in `templates/curricula/`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import yaml

from cardforge.base.bundled import TEMPLATES, USUAL_CURRICULUM, names_in
from cardforge.base.fields import parse_value
from cardforge.base.problems import CardforgeError
from cardforge.base.spelling import folded
from cardforge.base.values import Choice
from cardforge.base.wording import languages, load_wording
from cardforge.puzzles import solver
from cardforge.puzzles.equations.arithmetic import values_of_sides, why_false
from cardforge.puzzles.equations.loopholes import shown_by
from cardforge.puzzles.model import Proof, Puzzle
from cardforge.puzzles.registry import kind_of, medium_of, traits_of
from cardforge.puzzles.strands import Strand, marks_of

_FOLDER = TEMPLATES / "curricula"
_PRODUCT = re.compile(r"(\d+)([x/])(?=(\d+))")
_LONGEST_TABLE = 10


@dataclass(frozen=True, slots=True)
class Grade:
    """The limits of one grade; None is no limit."""

    usual: int
    largest: int | None = None
    tables: list[int] | None = None
    moves: int | None = None
    sticks: int | None = None

    @property
    def operations(self) -> str:
        return "+-" if self.tables == [] else "+-x/"


@dataclass(frozen=True, slots=True)
class Curriculum:
    grades: Mapping[int, Grade]
    topics: Mapping[str, list[str]]
    from_grade: Mapping[str, int]
    decks: Mapping[str, list[int]]
    any_additions: Sequence[str] = ()
    lesson_topics: Mapping[str, list[str]] = field(default_factory=dict)
    game_days: Mapping[str, list[Strand]] = field(default_factory=dict)

    def grade(self, number: int) -> Grade:
        return self.grades[int(parse_value(Choice(map(str, self.grades)), number, "grade"))]

    def topic_named(self, name: str) -> str:
        """A topic's first word will do, and so will its last: `roman`, `area`."""
        found = [one for one in self.topics if folded(name) in (one, one.split("-")[0], one.split("-")[-1])]
        return str(parse_value(Choice(self.topics), found[0] if found else name, "topic"))

    @property
    def game_topics(self) -> list[str]:
        return [*self.topics, *self.lesson_topics]

    def game_topic_named(self, name: str) -> str:
        """As `topic_named`, but the lessons' narrower topics are known too, and go before a short form.

        A topic's name as it is printed will do as well.
        """
        printed = (load_wording(language).section("topic") for language in languages())
        named = (
            one
            for names in printed
            for one in self.game_topics
            if folded(names.get(one, one)) == folded(name)
        )
        name = name if folded(name) in self.game_topics else next(named, name)
        with suppress(CardforgeError):
            if folded(name) not in self.lesson_topics:
                return self.topic_named(name)
        return str(parse_value(Choice(self.game_topics), name, "topic"))

    def is_on(self, topic: str, puzzle: Puzzle) -> bool:
        if topic in self.topics:
            return topic in self.topics_of(puzzle)
        return not {*marks_of(puzzle), *self.topics_of(puzzle)}.isdisjoint(self.lesson_topics[topic])

    def strands(self, grade: int, topic: str | None = None) -> list[Strand]:
        """What a game day of the grade is dealt. A topic that it has left behind is dealt as it last was."""
        every = [one for listed in self.game_days.values() for one in listed]
        if topic is None:
            return [one for one in every if grade in one.grades and one.share]
        marks = self.lesson_topics.get(topic, [])
        own = [one for one in every if one.topic == topic or one.always_has(marks)]
        last = max((past for one in own for past in one.grades if past <= grade), default=0)
        return [one for one in own if last in one.grades]

    def topics_of(self, puzzle: Puzzle) -> tuple[str, ...]:
        """What the card practises. A topic's name for people is the sentence `topic.<name>`."""
        kind, traits = kind_of(puzzle), traits_of(puzzle)
        if traits.is_proved and _PRODUCT.search(traits.row) and "tables" in self.topics:
            return ("tables",)
        return tuple(topic for topic, kinds in self.topics.items() if kind in kinds and topic != "tables")

    def suits(self, puzzle: Puzzle, grade: int, proof: Proof | None = None) -> bool:
        """Whether the card needs nothing that comes later. With a proof, so must one of its answers."""
        limits, traits = self.grades[grade], traits_of(puzzle)
        if not traits.is_proved:
            # An author knows for whom she writes her own question.
            return not traits.is_trick
        if not self._are_known([kind_of(puzzle), *medium_of(puzzle).skills(puzzle)], grade):
            return False
        laid = 0 if kind_of(puzzle) in self.any_additions else puzzle.moves.laid
        if limits.moves and max(puzzle.moves.taken, laid) > limits.moves:
            return False
        if limits.largest and traits.largest_number > limits.largest:
            return False
        # Sticks that stand for a number are limited as that number.
        is_a_number = traits.row or traits.text or traits.largest_number
        if limits.sticks and not is_a_number and solver.sticks_needed(puzzle) > limits.sticks:
            return False
        if not traits.row:
            return True
        answers = map(traits.answer_type.plain, proof.solutions) if proof else [traits.row]
        return self._can_read(traits.row, grade) and any(self._can_read(row, grade) for row in answers)

    def grades_of(self, deck: str) -> tuple[int, ...]:
        """Those for which a bundled deck is meant."""
        first, last = self.decks.get(deck, (1, 0))
        return tuple(range(first, last + 1))

    def _are_known(self, skills: Iterable[str], grade: int) -> bool:
        return all(self.from_grade.get(skill, 1) <= grade for skill in skills)

    def _can_read(self, row: str, grade: int) -> bool:
        limits = self.grades[grade]
        if limits.largest and any(int(number) > limits.largest for number in re.findall(r"\d+", row)):
            return False
        if limits.tables is not None:
            for left, sign, right in _PRODUCT.findall(row):
                if not _is_in_tables(int(left), sign, int(right), limits.tables):
                    return False
        return self._are_known(_row_skills(row), grade)


def curricula() -> list[str]:
    return names_in(_FOLDER)


def load_curriculum(name: str = USUAL_CURRICULUM) -> Curriculum:
    name = parse_value(Choice(curricula()), name, "curriculum")
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    table: dict[str, Any] = yaml.load((_FOLDER / f"{name}.yaml").read_bytes(), loader)
    table["grades"] = {grade: Grade(**keys) for grade, keys in table["grades"].items()}
    days = table.get("game_days", {})
    table["game_days"] = {topic: [Strand.read(topic, keys) for keys in days[topic]] for topic in days}
    return Curriculum(**table)


def _row_skills(row: str) -> Iterator[str]:
    if any(re.search("[x/]", side) and re.search("[+-]", side) for side in row.split("=")):
        yield "order-of-operations"
    flaw = why_false(row, shown_by(row))
    is_readable = flaw is None or flaw.key == "equation.wrong.unequal"
    if row.startswith("-") or "=-" in row or (is_readable and min(values_of_sides(row, shown_by(row))) < 0):
        yield "below-zero"


def _is_in_tables(left: int, sign: str, right: int, tables: list[int]) -> bool:
    if sign == "/":
        return right in tables and left % right == 0 and left <= right * _LONGEST_TABLE
    return (left in tables or right in tables) and max(left, right) <= _LONGEST_TABLE
