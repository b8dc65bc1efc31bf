"""Which cards a class can play: those that suit its grade, its topic, its desks and its sticks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import ProvedCard
from cardforge.planning.curriculum import Curriculum, load_curriculum
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.puzzles.solver import sticks_to_lay

# Fewer cards are no lesson, and the second number is plenty.
FEWEST_CARDS, ENOUGH_CARDS = 8, 16
_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class CardLimits:
    """What a card must keep within. `desk` and `stick_length` are in millimetres."""

    curriculum: Curriculum
    grade: int | None
    topic: str | None
    desk: tuple[float, float] | None = None
    stick_length: float = 0
    sticks: int | None = None
    is_dealt: bool = False  # there is then no deck in which to look a card up

    @classmethod
    def of(cls, options: BuildOptions) -> "CardLimits":
        """Those that hold for any piece. Raises `CardforgeError`."""
        school = load_curriculum(options.curriculum)
        if options.grade:
            school.grade(options.grade)
        topic = school.game_topic_named(options.topic) if options.topic else None
        return cls(school, options.grade, topic, is_dealt=bool(options.week))

    def in_the_room(self, options: BuildOptions, stick_sets: int) -> "CardLimits":
        """With those of a class that shares out its sticks in so many sets."""
        sticks = options.stick_supply // stick_sets if options.stick_supply else None
        return replace(self, desk=options.desk, stick_length=options.stick_length, sticks=sticks)

    def room_for(self, proved: ProvedCard) -> tuple[float, float]:
        """The longer and the shorter side, in millimetres, of what the card's sticks cover."""
        puzzle = proved.card.puzzle
        if traits_of(puzzle).is_still:
            return 0, 0
        medium = medium_of(puzzle)
        pictures = [medium.picture(puzzle)]
        if proved.answer is not None:
            pictures.append(medium.change(puzzle, proved.answer)[1])
        boxes = [bounds(ends(picture.sticks)) for picture in pictures if picture.sticks]
        longer = max((max(box.width, box.height) for box in boxes), default=0)
        shorter = max((min(box.width, box.height) for box in boxes), default=0)
        return longer * self.stick_length, shorter * self.stick_length

    def broken_by(self, proved: ProvedCard) -> str | None:
        """The first limit that the card breaks: "topic", "grade", "desk" or "sticks"."""
        puzzle = proved.card.puzzle
        if self.topic and not self.curriculum.is_on(self.topic, puzzle):
            return "topic"
        if self.grade and not self.curriculum.suits(puzzle, self.grade, proved.proof):
            return "grade"
        if self.desk:
            longer, shorter = self.room_for(proved)
            if longer > max(self.desk) or shorter > min(self.desk):
                return "desk"
        return "sticks" if self.sticks is not None and sticks_to_lay(puzzle) > self.sticks else None

    def usable(self, cards: Sequence[ProvedCard]) -> list[ProvedCard]:
        return [one for one in cards if not self.broken_by(one)]

    def left_out(self, cards: Sequence[ProvedCard]) -> Iterator[Phrase]:
        """How many of the cards each limit leaves out, and which where they are few."""
        width, depth = (round(side / 10) for side in self.desk or (0, 0))
        values = {"grade": self.grade or 0, "width": width, "depth": depth, "sticks": self.sticks or 0}
        numbers: dict[str, list[int]] = {}
        for one in cards:
            if broken := self.broken_by(one):
                numbers.setdefault(broken, []).append(one.card.number)
        for broken, left in numbers.items():
            words = phrase(f"lesson.left_out.{broken}", n=len(left), **values)
            which = phrase("lesson.left_out.which", n=len(left), words=words, numbers=tuple(left))
            yield which if len(left) <= _MOST_NAMED and not self.is_dealt else words

    def why_too_few(
        self, cards: Sequence[ProvedCard], supply: int = 0, stick_sets: int = 1, is_whole_class: bool = False
    ) -> Problem:
        """The error for the last limit without which there would be a lesson, with a value that would do."""
        left, fewest = len(self.usable(cards)), min(FEWEST_CARDS, len(cards))
        with_sticks = replace(self, sticks=None).usable(cards)
        if len(with_sticks) >= fewest:
            needed = sorted(sticks_to_lay(one.card.puzzle) for one in with_sticks)[:ENOUGH_CARDS][-1]
            values = {"have": supply, "sets": stick_sets, "enough": needed * stick_sets}
            advice = phrase("problem.more_sticks", **values) if is_whole_class else None
            return Problem(phrase("problem.too_few_sticks", n=left, fewest=fewest, **values), advice=advice)
        with_room = replace(self, sticks=None, desk=None).usable(cards)
        if len(with_room) >= fewest:
            rooms = sorted(map(self.room_for, with_room))[:ENOUGH_CARDS]
            width, depth = (math.ceil(max(side) / 10) for side in zip(*rooms, strict=True))
            values = {"width": width, "depth": depth, "fewest": fewest}
            return Problem(phrase("problem.desk_too_small", n=left, length=self.stick_length, **values))
        if with_room:
            return Problem(phrase("problem.too_few_cards", n=len(with_room), fewest=fewest))
        if self.topic and all(self.broken_by(one) == "topic" for one in cards):
            return Problem(phrase("problem.no_card_on_topic", topic=phrase(f"topic.{self.topic}")))
        return Problem(phrase("problem.no_card_for_grade", grade=self.grade or 0))
