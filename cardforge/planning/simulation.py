"""What a simulation found, as values, as JSON and in words, and the faults of design that it shows."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean

from cardforge.base.bundled import DECKS
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem
from cardforge.base.spelling import first_few
from cardforge.base.wording import Wording, load_wording
from cardforge.game.board import Bell, advance, failing_circles, obey
from cardforge.game.board_fit import IN_TIME
from cardforge.game.odds.forecast import Endless, Forecast, Statistic
from cardforge.game.odds.race import MAX_ROUNDS
from cardforge.game.pace import Pace
from cardforge.game.rules import DIE
from cardforge.model.deck import Deck
from cardforge.planning.setup import GameSetup

_STATISTICS = ("mean", "median", "p90")
_MANY_TIMES = 1.5  # that a card comes round in one game
_UNFAIR_LEAD = 2  # the first seat's wins over the last's
_MAX_LISTED = 8


@dataclass(frozen=True, slots=True)
class Simulation:
    """A game that never ends has no figures, and `problems` says why; otherwise they are faults of design.

    `limit` is the minutes that there are to play. `landings` counts, for each space, those in one game.
    """

    deck: Deck
    players: int
    pace: Pace
    limit: int
    rounds: Statistic | None = None
    turns: Statistic | None = None
    cards: Statistic | None = None
    minutes: Statistic | None = None
    seat_wins: tuple[float, ...] | None = None
    landings: tuple[float, ...] | None = None
    problems: tuple[Problem, ...] = ()

    @classmethod
    def of(cls, deck: Deck, setup: GameSetup, minutes: int) -> "Simulation":
        """The game on the deck's board, with that many minutes to play."""
        odds, given = setup.forecast(deck.board), (deck, setup.tokens, setup.pace, minutes)
        if not isinstance(odds, Forecast):
            return cls(*given, problems=(_endless_game(deck, odds),))
        found = cls(*given, odds.rounds, odds.turns, odds.cards, odds.minutes, odds.seat_wins, odds.landings)
        return replace(found, problems=tuple(_design_faults(found)))

    @property
    def ends(self) -> bool:
        return self.turns is not None

    @property
    def in_time(self) -> float:
        """The share of games that end within `limit`."""
        return self.minutes.spread.share_within(self.limit) if self.minutes else 0.0

    @property
    def figures(self) -> dict[str, Statistic | None]:
        return {"rounds": self.rounds, "turns": self.turns, "cards": self.cards, "minutes": self.minutes}

    @property
    def setting(self) -> Phrase:
        """The players and the board, in a few words."""
        board, way = self.deck.board, self.deck.rules.way
        bells = phrase("simulation.bells", n=len(board.bells))
        return phrase(f"simulation.setting.{way}", players=self.players, spaces=board.spaces, bells=bells)

    @property
    def assumptions(self) -> str:
        return load_wording("en").say(self.pace.words(self.deck.rules))

    def to_json(self) -> dict[str, object]:
        figures = self.figures.items()
        return {
            "players": self.players,
            "ends": self.ends,
            **{
                name: {key: figure and round(getattr(figure, key), 4) for key in _STATISTICS}
                for name, figure in figures
            },
            "seat_wins": self.seat_wins and [round(share, 9) for share in self.seat_wins],
            "in_time": {"minutes": self.limit, "share": round(self.in_time, 4)},
            "landings": self.landings and [round(count, 4) for count in self.landings],
            "methods": {name: figure and figure.method for name, figure in figures},
            "margins": {name: figure and figure.error and round(figure.error, 4) for name, figure in figures},
            "assumptions": {
                key: value for key, value in asdict(self.pace).items() if key != "per_stick" or value
            },
            "problems": [problem.to_json() for problem in self.problems],
        }

    def lines(self, wording: Wording | None = None) -> Iterator[str]:
        """All but the problems, for a terminal: in English, unless another wording is given."""
        say = (wording or load_wording("en")).say
        yield say("simulation.title", title=self.deck.title, setting=self.setting)
        if self.seat_wins:
            yield f"\n{'':8}" + "".join(f"{say(f'simulation.columns.{key}'):>12}" for key in _STATISTICS)
            yield from (_row(say, name, figure) for name, figure in self.figures.items() if figure)
            yield "\n" + say("simulation.seats", shares="  ".join(f"{share:.1%}" for share in self.seat_wins))
            yield say(
                "simulation.in_time", n=self.limit, share=str(math.floor(self.in_time * 1000 + 0.1) / 10)
            )
        else:
            yield say("simulation.endless")
        yield say(self.pace.words(self.deck.rules))


def _row(say: Callable[..., str], name: str, figure: Statistic) -> str:
    places, label = 1 if name == "minutes" else 0, say(f"simulation.rows.{name}")
    games, error = f"{figure.spread.games:,}", f"{figure.error or 0:.1f}"
    method = say(f"simulation.method.{figure.method}", games=games, error=error)
    return f"{label:8}{figure.mean:12,.1f}{figure.median:12,.{places}f}{figure.p90:12,.{places}f}   {method}"


def _endless_game(deck: Deck, reason: Endless) -> Problem:
    cause = phrase(f"problem.game_{reason}", rounds=f"{MAX_ROUNDS:,}")
    return _warning(deck, "board", cause, phrase("problem.game_endless_hint"))


def _design_faults(simulation: Simulation) -> Iterator[Problem]:
    deck, cards, wins = simulation.deck, simulation.cards, simulation.seat_wins
    assert cards and wins
    if simulation.in_time < IN_TIME - 1e-9:
        cause = phrase(
            "problem.game_overruns", share=math.floor(simulation.in_time * 100), n=simulation.limit
        )
        key = "problem.fit_together" if deck.rules.together else "problem.fit_in_turn"
        yield _warning(deck, "board", cause, phrase(key, minutes=simulation.limit, players=len(wins)))
    if (times := cards.mean / len(deck.cards)) >= _MANY_TIMES:
        yield _warning(
            deck, "cards", phrase("problem.deck_small", times=f"{times:.1f}", n=math.ceil(cards.p90))
        )
    if not isinstance(simulation.pace.solve_rate, Sequence) and wins[0] > _UNFAIR_LEAD * wins[-1]:
        cause = phrase("problem.first_seat_leads", first=f"{wins[0]:.0%}", last=f"{wins[-1]:.0%}")
        yield _warning(deck, "board", cause)
    yield from _bell_faults(deck)


def _bell_faults(deck: Deck) -> Iterator[Problem]:
    board, rules = deck.board, deck.rules
    if paying := [bell.space for bell in board.bells if _failing_pays(deck, bell)]:
        yield _warning(
            deck, "board", phrase("problem.failing_pays", bells=_bells_on(paying), roll=fmean(DIE))
        )
    circled = [space for circle in failing_circles(board, rules) for space in circle]
    if circled and not rules.together:
        yield _warning(deck, "board", phrase("problem.failing_circles", bells=_bells_on(circled)))


def _failing_pays(deck: Deck, bell: Bell) -> bool:
    rolled = fmean(advance(deck.board, deck.rules, bell.space, value) or bell.space for value in DIE)
    return (obey(deck.board, deck.rules, bell) or 0) > max(rolled, bell.space)


def _bells_on(spaces: list[int]) -> Phrase:
    return phrase("problem.bells_on", n=len(spaces), spaces=first_few(spaces, _MAX_LISTED))


def _warning(deck: Deck, key: str, cause: Phrase, advice: Phrase | None = None) -> Problem:
    """A warning at that key. In a bundled deck, which users don't edit, it has no location."""
    where = deck.locate(key)
    is_editable = where.file and Path(where.file).parent != DECKS
    return Problem(cause, where if is_editable else None, advice, severity="warning")
