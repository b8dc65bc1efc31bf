"""What a simulation found, as values, as JSON and in words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cardforge.content.deck import Deck
from cardforge.game.odds.forecast import Figure
from cardforge.game.pace import USUAL_SOLVE_RATE, Pace
from cardforge.problems import Problem
from cardforge.puzzles.model import LEVELS

_STATISTICS = ("mean", "median", "p90")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


@dataclass(frozen=True, slots=True)
class Simulation:
    """A game that never ends has no figures, and `problems` says why; otherwise they are faults of design.

    `limit` is the minutes that there are to play. `landings` counts, for each space, those in one game.
    """

    deck: Deck
    players: int
    pace: Pace
    limit: int
    rounds: Figure | None = None
    turns: Figure | None = None
    cards: Figure | None = None
    minutes: Figure | None = None
    seat_wins: tuple[float, ...] | None = None
    landings: tuple[float, ...] | None = None
    problems: tuple[Problem, ...] = ()

    @property
    def ends(self) -> bool:
        return self.turns is not None

    @property
    def in_time(self) -> float:
        """The share of games that end within `limit`."""
        return self.minutes.spread.share_within(self.limit) if self.minutes else 0.0

    @property
    def figures(self) -> dict[str, Figure | None]:
        return {"rounds": self.rounds, "turns": self.turns, "cards": self.cards, "minutes": self.minutes}

    @property
    def setting(self) -> str:
        board, together = self.deck.board, " together" if self.deck.rules.together else ""
        return f"{self.players} players{together}: {board.spaces} spaces, {counted(len(board.bells), 'bell')}"

    @property
    def assumptions(self) -> str:
        rate, pace = self._rate, self.pace
        if isinstance(rate, dict):
            solving = ", ".join(f"{_percent(share)} of {level}" for level, share in rate.items())
        else:
            solving = f"{', '.join(map(_percent, rate if isinstance(rate, list) else [rate]))} of"
        seats = ", seat by seat" if isinstance(rate, list) else ""
        timing = f"a solved card takes {_percent(pace.solve_time)} of its time and a failed one all of it"
        if self.deck.rules.together:
            timing = "every card runs its full time"
        return f"{solving} cards are solved{seats}; {timing}; each adds {pace.handling} s of handling"

    @property
    def _rate(self) -> float | list[float] | dict[str, float]:
        rate = self.pace.solve_rate
        if isinstance(rate, Mapping):
            return {level: rate.get(level, USUAL_SOLVE_RATE) for level in LEVELS}
        return list(rate) if isinstance(rate, tuple) else rate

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
            "errors": {name: figure and figure.error and round(figure.error, 4) for name, figure in figures},
            "assumptions": {
                "solve_rate": self._rate,
                "solve_time": self.pace.solve_time,
                "handling": self.pace.handling,
            },
            "problems": [problem.to_json() for problem in self.problems],
        }

    def lines(self) -> Iterator[str]:
        """All but the problems, for a terminal."""
        yield f"{self.deck.title}, for {self.setting}"
        if self.seat_wins:
            yield f"\n{'':8}{'mean':>12}{'median':>12}{'9 in 10':>12}"
            yield from (_row(name, figure) for name, figure in self.figures.items() if figure)
            yield f"\nFirst places, seat by seat: {'  '.join(f'{share:.1%}' for share in self.seat_wins)}"
            yield f"Games that end within {counted(self.limit, 'minute')}: {self.in_time:.1%}"
        else:
            yield "The game never ends, so it has no figures."
        yield f"This assumes that {self.assumptions}."


def _percent(share: float) -> str:
    return f"{share * 100:g}%"


def _row(name: str, figure: Figure) -> str:
    places = 1 if name == "minutes" else 0
    method = {
        "exact": "exact",
        "seeded": f"from {figure.spread.games:,} seeded games, give or take {figure.error or 0:.1f}",
        "rough": "rough: in proportion to the rounds",
    }[figure.method]
    return f"{name:8}{figure.mean:12,.1f}{figure.median:12,.{places}f}{figure.p90:12,.{places}f}   {method}"
