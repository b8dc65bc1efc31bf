"""A lesson's task in words and as a picture: its card, less what the lesson keeps from pupils."""

from dataclasses import replace

from cardforge.base.wording import Wording
from cardforge.model.deck import ProvedCard
from cardforge.model.lesson import Shows
from cardforge.puzzles.model import Picture
from cardforge.views.card import CardView


class TaskView(CardView):
    def __init__(self, proved: ProvedCard, wording: Wording, shows: Shows) -> None:
        super().__init__(proved.card, wording, proved.answer)
        self._shows = shows
        if shows == "words":
            self.traits = self.traits._replace(parts=(), is_series=False, in_one_line=None)

    @property
    def picture(self) -> Picture:
        if self._shows == "words":
            return Picture(())
        return replace(super().picture, cells=()) if self._shows == "sticks" else super().picture

    @property
    def conditions(self) -> str:
        """Those of a written start only explain its picture."""
        return "" if self._shows == "words" and self.traits.text else super().conditions
