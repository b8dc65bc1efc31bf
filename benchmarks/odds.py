"""`simulate`, fitting and a lesson's plan, beside reading the deck and playing games through the engine.

Run: python benchmarks/odds.py
"""

import sys

from measuring import CARDFORGE, side_by_side

ROUNDS = 5
_FIT = "from cardforge.app.simulate import fit; fit(None, 40, 4)"
_PLAN = "from cardforge.app.build import make_kit; make_kit(class_size=42, lesson=40)"
_LONG = """
from dataclasses import replace
from cardforge.app.decks import load_deck
from cardforge.app.simulate import simulate
from cardforge.game.board import Bell, Board
bells = tuple(Bell(space, "back", 7) for space in range(8, 999, 8))
simulate(replace(load_deck(), board=Board(1000, bells)), 6)
"""
_PLAY = """
from random import Random
from cardforge.app.decks import load_deck
from cardforge.game.engine import begin, step
from cardforge.game.events import Attempt, Roll
deck, chance = load_deck(), Random(1)
for _ in range(500):
    state = begin("ABCDEF", deck.board, deck.rules)
    while state.needs:
        player = state.waiting[0]
        events = {"roll": Roll(player, chance.randint(1, 6)), "card": Attempt(player, chance.random() < 0.6)}
        state = step(state, events[state.needs])[0]
"""
COMMANDS = {
    "read the deck": (sys.executable, "-c", "from cardforge.app.decks import load_deck; load_deck()"),
    "simulate, 2 players": (*CARDFORGE, "simulate", "--players", "2", "--json"),
    "simulate, 6 players": (*CARDFORGE, "simulate", "--players", "6", "--json"),
    "simulate, 1,000 spaces": (sys.executable, "-c", _LONG),
    "fit 40 minutes, 4 players": (sys.executable, "-c", _FIT),
    "plan a lesson for 42": (sys.executable, "-c", _PLAN),
    "play 500 games of 6": (sys.executable, "-c", _PLAY),
}


def main() -> None:
    costs = side_by_side(COMMANDS, ROUNDS)
    floor = costs["read the deck"].seconds
    for name, cost in costs.items():
        print(f"{name:28}{cost.seconds:6.2f} s{cost.seconds / floor:6.1f} x{cost.megabytes:6.0f} MB")


if __name__ == "__main__":
    main()
