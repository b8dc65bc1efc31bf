"""A game as a teacher hosts it: the referee, with the clock, pause, hints, marks and shown answer.

The terminal and the projector draw this and pass keys to it. All of it is in the game's file.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from cardforge.app.games.referee import Referee, with_card_notes
from cardforge.app.games.replays import Happenings, Replay
from cardforge.base.phrase import phrase
from cardforge.formats.recording import DrawnCard
from cardforge.game import chance
from cardforge.game.engine import step
from cardforge.game.events import Attempt, Event, LessonOver, Roll
from cardforge.game.rules import HINT_SECONDS
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.registry import traits_of
from cardforge.views.card import CardView

# A clock that ran this many seconds past its end was left running with nobody there, and that run is void.
_ABANDONED = 600


@dataclass(frozen=True, slots=True)
class Countdown:
    """The clock of the card in play, in seconds."""

    limit: int
    left: float
    is_running: bool
    has_started: bool


class GameHost(Referee):
    @property
    def notes(self) -> DrawnCard:
        """The hints, marks and shown answer of the card in play. Raises where none is."""
        self.card_in_play()
        return self._notes(self.game)

    @property
    def countdown(self) -> Countdown:
        limit, notes = self.card_in_play().seconds, self.notes
        left = (
            limit if self.state.rules.led else limit - self._spent(notes) - HINT_SECONDS * (notes.hints or 0)
        )
        return Countdown(limit, max(0, left), self._run(notes) is not None, notes.seconds is not None)

    @property
    def is_paused(self) -> bool:
        return self.record.paused

    @property
    def calls_numbers(self) -> bool:
        """Whether one pupil answers for each team of a whole class. In a led game, groups take turns."""
        return bool(self.record.pupils) and not self.state.rules.led

    @property
    def waits_for_go(self) -> bool:
        """Whether a whole class is still laying out its sticks. The teacher then starts the clock."""
        notes = self.notes
        return self.calls_numbers and notes.seconds is None and not (notes.answer_shown or notes.called)

    @property
    def ends_at_the_bell(self) -> bool:
        """Whether the end of the lesson would leave no more of the round to play."""
        state = self.state
        if state.lesson_over or not state.needs:
            return False
        return state.stage == "roll" and step(state, LessonOver())[0].stage != "roll"

    def start_clock(self) -> None:
        """Starts the clock of the card in play, unless the game is paused or the card is over."""
        self._save(self._with_clock(self.game, running=not self.is_paused))

    def stop_clock(self) -> None:
        self._save(self._with_clock(self.game, running=False))

    def stop_clock_at(self, left: float) -> None:
        """For a clock that ran on unseen: it stands where the class last saw it."""
        if self.card and self.notes.running is not None:
            notes = self.notes
            allowed = self.card.seconds - HINT_SECONDS * (notes.hints or 0)
            spent = round(max(allowed - left, notes.seconds or 0), 1)
            self._save(with_card_notes(self.game, replace(notes, seconds=spent, running=None)))

    def pause(self, paused: bool = True) -> None:
        """Ending a pause starts the clock again, if it had been started."""
        running = not paused and self.card is not None and self.countdown.has_started
        game = self._with_clock(self.game, running=running)
        self._save(replace(game, record=replace(game.record, paused=paused)))

    def hint(self) -> str | None:
        """The next hint to the card in play, the author's first; None where all were given. It costs time."""
        every, notes = CardView.of(self.card_in_play(), self.wording).hints(), self.notes
        given = notes.hints or 0
        if given >= len(every):
            return None
        self._save(with_card_notes(self.game, replace(notes, hints=given + 1)))
        return every[given]

    def show_answer(self) -> ProvedCard:
        """The card drawn last. If it is in play its clock stops, and a right answer no longer counts."""
        if self.card and not self.notes.answer_shown:
            game = self._with_clock(self.game, running=False)
            notes = self._notes(game)
            is_late = bool(notes.marks or notes.called or not self.countdown.left)
            self._save(with_card_notes(game, replace(notes, answer_shown=True, shown_late=is_late)))
        return self.last_card or self.card_in_play()

    def call_number(self) -> int:
        """Stops the clock of a whole class's card, and returns the pupil who answers for each team."""
        number = self.notes.called or chance.called_number(
            self.record.seed, self.record.pupils or 1, len(self.state.players), self.state.cards_drawn - 1
        )
        game = self._with_clock(self.game, running=False)
        self._save(with_card_notes(game, replace(self._notes(game), called=number)))
        return number

    def mark(self, player: str, solved: bool) -> None:
        """Ticks a token as having solved the shared card, or takes its tick away."""
        marks = {*self.notes.marks, player} - (set() if solved else {player})
        ticked = tuple(name for name in self.state.players if name in marks)
        self._save(with_card_notes(self.game, replace(self.notes, marks=ticked)))

    @property
    def objection(self) -> str | None:
        """Why a right answer, given now, is left to the teacher: "shown" or "late". None where it counts."""
        return "shown" if self.notes.answer_shown else None if self.countdown.left else "late"

    def roll_all(self, values: Iterable[int] | None = None) -> Happenings:
        """Rolls for those who are awaited, in their order: these numbers, or else the game's own die."""
        values = map(self._die, range(len(self._due))) if values is None else values
        rolls = [Roll(player, value) for player, value in zip(self._due, values, strict=False)]
        return self._play(rolls)

    def is_attempt(self, line: str) -> bool:
        """Whether a typed line is meant as an answer to the card in play."""
        puzzle = self.card.card.puzzle if self.card else None
        return puzzle is not None and traits_of(puzzle).answer_type.is_attempt(puzzle, line)

    @property
    def asks_yes_or_no(self) -> bool:
        """Whether the card in play is answered in the words that otherwise say whether it was solved."""
        return self.card is not None and traits_of(self.card.card.puzzle).answer_type.is_like_a_verdict

    def judge_all(self, solvers: Collection[str]) -> Happenings:
        """All others who were trying the card have failed it."""
        return self._play([Attempt(player, player in solvers) for player in self._due])

    def take_back(self) -> tuple[Event, ...]:
        """Undoes the last action, and returns its events: a shared card's results go back together."""
        events, count = self.record.events, 1
        if self.state.rules.together and events:
            if isinstance(events[-1], Attempt):
                count = len(list(takewhile(lambda event: isinstance(event, Attempt), reversed(events))))
            elif isinstance(events[-1], Roll) and self.card:
                count = self.notes.rolls or 1
        return self._take_back(count)

    def card_in_play(self) -> ProvedCard:
        """As `card`, but raises `CardforgeError` where there is none."""
        if self.card is None:
            raise self._refusal(phrase("game.refused.no_card"))
        return self.card

    def _run(self, notes: DrawnCard) -> float | None:
        """The seconds since the clock was last started; None where it stands still."""
        if notes.running is None:
            return None
        run = max(0, self._clock() - notes.running)
        return run if run < (notes.limit or 0) + _ABANDONED else None

    def _spent(self, notes: DrawnCard) -> float:
        return (notes.seconds or 0) + (self._run(notes) or 0)

    def _with_clock(self, game: Replay, running: bool) -> Replay:
        if game.state.needs != "card":
            return game
        notes = self._notes(game)
        running = running and not (notes.answer_shown or notes.called or game.state.rules.led)
        if running == (self._run(notes) is not None) and (running or notes.running is None):
            return game
        allowed = self._card_drawn(game).seconds - HINT_SECONDS * (notes.hints or 0)
        spent = round(min(self._spent(notes), max(allowed, notes.seconds or 0)), 1)
        since = round(self._clock(), 2) if running else None
        return with_card_notes(game, replace(notes, seconds=spent, running=since, hints=notes.hints or 0))

    def _after(self, game: Replay, events: Sequence[Event]) -> Replay:
        """A verdict stops the card's clock, and a card remembers how many rolls drew it."""
        if isinstance(events[0], Attempt) and game.state.needs == "card":
            game = self._with_clock(game, running=False)
            notes = self._notes(game)
            game = with_card_notes(game, replace(notes, hints=notes.hints or 0, judged=int(self._clock())))
        after = super()._after(game, events)
        if isinstance(events[0], Roll) and len(events) > 1 and after.state.needs == "card":
            return with_card_notes(after, replace(self._notes(after), rolls=len(events)))
        return after
