"""A lesson's task in words and as a picture: its card, less what the lesson keeps from pupils."""

from dataclasses import replace
from functools import lru_cache

from cardforge.base.wording import Wording
from cardforge.model.deck import ProvedCard
from cardforge.model.lesson import Shows
from cardforge.puzzles.model import Picture, Puzzle
from cardforge.puzzles.registry import medium_of
from cardforge.views.card import CardView


# Laying out a sheet asks for each a hundred times.
@lru_cache(maxsize=32)
def _picture(puzzle: Puzzle, shows: Shows) -> Picture:
    if shows == "words":
        return Picture(())
    picture = medium_of(puzzle).picture(puzzle)
    return replace(picture, cells=()) if shows == "sticks" else picture


class TaskView(CardView):
    def __init__(self, proved: ProvedCard, wording: Wording, shows: Shows) -> None:
        super().__init__(proved.card, wording, proved.answer)
        self._shows = shows
        if shows == "words":
            self.traits = self.traits._replace(parts=(), is_series=False, in_one_line=None)

    @property
    def picture(self) -> Picture:
        return _picture(self.puzzle, self._shows)

    @property
    def unbroken_picture(self) -> Picture:
        """With a long row along one line."""
        return self.traits.in_one_line() if self.traits.in_one_line else self.picture

    @property
    def conditions(self) -> str:
        """Those of a written start only explain its picture."""
        return "" if self._shows == "words" and self.traits.text else super().conditions
