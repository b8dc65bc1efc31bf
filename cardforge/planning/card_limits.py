"""Which cards a class can play: those that suit its grade, its desks and its sticks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem
from cardforge.model.deck import ProvedCard
from cardforge.planning.curriculum import Curriculum, load_curriculum
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.puzzles.solver import sticks_to_lay


@dataclass(frozen=True, slots=True)
class CardLimits:
    """What a card must keep within. `desk` and `stick_length` are in millimetres."""

    desk: tuple[float, float]
    stick_length: float
    sticks: int | None = None
    grade: int | None = None
    curriculum: Curriculum = field(default_factory=load_curriculum)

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
        """The first limit that the card breaks: "grade", "desk" or "sticks"."""
        puzzle, (longer, shorter) = proved.card.puzzle, self.room_for(proved)
        if self.grade and not self.curriculum.suits(puzzle, self.grade, proved.proof):
            return "grade"
        if longer > max(self.desk) or shorter > min(self.desk):
            return "desk"
        return "sticks" if self.sticks is not None and sticks_to_lay(puzzle) > self.sticks else None

    def words(self, broken: str, count: int) -> Phrase:
        """Why that many cards are left out."""
        width, depth = (round(side / 10) for side in self.desk)
        values = {"grade": self.grade or 0, "width": width, "depth": depth, "sticks": self.sticks or 0}
        return phrase(f"lesson.left_out.{broken}", n=count, **values)

    def why_none_suits(
        self, cards: Sequence[ProvedCard], supply: int, stick_sets: int, enough: int
    ) -> Problem:
        """The error for the limit that is last to leave no card, with a value that would leave `enough`."""
        if sticks := sorted(
            sticks_to_lay(one.card.puzzle) for one in cards if self.broken_by(one) == "sticks"
        ):
            needed = sticks[:enough][-1] * stick_sets
            return Problem(phrase("problem.too_few_sticks", have=supply, sets=stick_sets, enough=needed))
        if rooms := sorted(self.room_for(one) for one in cards if self.broken_by(one) == "desk"):
            width, depth = (math.ceil(max(side) / 10) for side in zip(*rooms[:enough], strict=True))
            return Problem(
                phrase("problem.desk_too_small", length=self.stick_length, width=width, depth=depth)
            )
        return Problem(phrase("problem.no_card_for_grade", grade=self.grade or 0))
