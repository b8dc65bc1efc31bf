"""What a simulation found, as values, as JSON and in words."""

import math
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem
from cardforge.base.wording import Wording, load_wording
from cardforge.game.odds.forecast import Statistic
from cardforge.game.pace import Pace
from cardforge.model.deck import Deck

_STATISTICS = ("mean", "median", "p90")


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
        return load_wording("en").say(self.pace.words(self.deck.rules.together))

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
        yield say(self.pace.words(self.deck.rules.together))


def _row(say: Callable[..., str], name: str, figure: Statistic) -> str:
    places, label = 1 if name == "minutes" else 0, say(f"simulation.rows.{name}")
    games, error = f"{figure.spread.games:,}", f"{figure.error or 0:.1f}"
    method = say(f"simulation.method.{figure.method}", games=games, error=error)
    return f"{label:8}{figure.mean:12,.1f}{figure.median:12,.{places}f}{figure.p90:12,.{places}f}   {method}"
