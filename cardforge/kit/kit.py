"""All that a piece needs to draw itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from cardforge.base.wording import Wording
from cardforge.drawing.theme import Theme
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Deck, ProvedCard
from cardforge.puzzles.model import Figure
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.puzzles.solver import sticks_to_lay
from cardforge.puzzles.traits import Traits
from cardforge.views.card import CardView
from cardforge.views.solutions import AnswerNotes
from cardforge.views.task import TaskView

if TYPE_CHECKING:
    from cardforge.model.lesson import Lesson, Task
    from cardforge.planning.plan import Plan


@dataclass(frozen=True, slots=True)
class Kit:
    """`cards` are those chosen for printing. `deck` already has the fitted board, where one was asked for.

    `notes` are by card id, and are filled in only for a piece that has a key.
    Only a class's kit has a `plan`, and only one that teaches a topic has a `lesson`.
    """

    deck: Deck
    cards: tuple[ProvedCard, ...]
    options: BuildOptions
    theme: Theme
    wording: Wording
    notes: Mapping[str, AnswerNotes] = field(default_factory=dict)
    plan: "Plan | None" = None
    lesson: "Lesson | None" = None

    @property
    def planned(self) -> "Plan":
        """The plan, for a piece that can't be drawn without one."""
        assert self.plan, "this kit was not made for a class"
        return self.plan

    @property
    def taught(self) -> "Lesson":
        """The lesson, for a piece that can't be drawn without one."""
        assert self.lesson, "this kit was not made for a lesson"
        return self.lesson

    def worded_for_its_game(self) -> "Kit":
        """With the variants of the wording that its rules and its plan call for, the strongest first."""
        rules, plan = self.deck.rules, self.plan
        teams = plan.seating.teams if plan else ()
        applies = {
            "aloud": rules.led,
            "in_order": not rules.shuffle,
            "projector": plan and self.options.projector,
            "uneven": len({team.pupils for team in teams}) > 1,
            "questions": not (plan.sticks if plan else self.most_sticks()),
        }
        return replace(self, wording=replace(self.wording, variants=tuple(filter(applies.get, applies))))

    def proved(self, task: "Task") -> ProvedCard:
        return next(one for one in self.cards if one.card.id == task.card.id)

    def task_view(self, task: "Task") -> TaskView:
        return TaskView(self.proved(task), self.wording, task.shows)

    def title_of(self, key: str) -> str:
        """The title of a piece's file: the deck's, and then the heading with that key in the wording."""
        return f"{self.deck.title}: {self.wording.say(key)}"

    def view(self, proved: ProvedCard) -> CardView:
        return CardView.of(proved, self.wording)

    def traits(self) -> list[Traits]:
        """Those of each of its cards."""
        return [traits_of(proved.card.puzzle) for proved in self.cards]

    def rule_points(self) -> set[str]:
        """All that its cards need the rules sheet to say: keys under `rules` in the wording files."""
        puzzles = (proved.card.puzzle for proved in self.cards)
        return {point for puzzle in puzzles for point in medium_of(puzzle).rule_points(puzzle)}

    def figures(self) -> list[Figure]:
        return [traits.figure for traits in self.traits() if traits.figure]

    def has_coin(self) -> bool:
        return any(figure.coin for figure in self.figures())

    def has_times_or_divide(self) -> bool:
        return "equations.times" in self.rule_points()

    def most_sticks(self) -> int:
        """Enough for any one of its cards. A question needs none."""
        return max((sticks_to_lay(proved.card.puzzle) for proved in self.cards), default=0)
