"""The engine against the classic rules written out the plain way, as one loop that rolls as it goes."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardforge.game.engine import begin, step
from cardforge.game.events import Attempt, Roll, RuleBroken
from tests.support.games import boards, player_lists, rule_sets


class PlainGame:
    """`log` has each event with where the game stood before it."""

    def __init__(self, players, board, rules, chance):
        self.board, self.rules, self.chance, self.log = board, rules, chance, []
        self.order, self.spaces, self.home = None, dict.fromkeys(players), []
        self.order = self.ordered(players)
        while True:
            for player in [one for one in self.order if one not in self.home]:
                self.turn(player)
                if self.spaces[player] == board.finish:
                    self.home.append(player)
                if len(self.home) in (rules.places, len(players) - 1):
                    return

    def standing(self):
        return self.order, dict(self.spaces), tuple(self.home)

    def roll(self, player):
        self.log.append((self.standing(), Roll(player, self.chance.randint(1, 6))))
        return self.log[-1][1].value

    def solves(self, player):
        self.log.append((self.standing(), Attempt(player, self.chance.random() < 0.6)))
        return self.log[-1][1].solved

    def ordered(self, players):
        if len(players) < 2:
            return tuple(players)
        rolls = {player: self.roll(player) for player in players}
        ties = [[player for player in players if rolls[player] == value] for value in (6, 5, 4, 3, 2, 1)]
        return tuple(player for tie in ties for player in self.ordered(tie))

    def lands(self, player, steps):
        space, finish = self.spaces[player] + steps, self.board.finish
        if space > finish and self.rules.finish == "exact":
            return False
        if space > finish:
            space = finish if self.rules.finish == "reach" else 2 * finish - space
        self.spaces[player] = max(0, space)
        return True

    def turn(self, player):
        bells = {bell.space: bell for bell in self.board.bells}
        roll = self.roll(player)
        self.spaces[player] = self.spaces[player] or 0
        landed = self.lands(player, roll if self.solves(player) else 1)
        while landed and (bell := bells.get(self.spaces[player])):
            ordered = {"forward": bell.steps, "back": -bell.steps, "start": -bell.space}[bell.kind]
            landed = self.lands(player, self.roll(player) if self.solves(player) else ordered)
            landed = landed and self.rules.chain


@settings(max_examples=150)
@given(player_lists, boards(), rule_sets(together=False), st.integers())
def test_the_engine_agrees_after_every_event_and_allows_no_other(players, board, rules, seed):
    chance = Random(seed)
    plain, state = PlainGame(players, board, rules, chance), begin(players, board, rules)
    others = [event for player in players for event in (Roll(player, 1), Attempt(player, True))]
    for standing, event in plain.log:
        assert (state.order, state.positions, state.finished) == standing
        assert (state.waiting, state.needs) == ((event.player,), "roll" if type(event) is Roll else "card")
        wrong = chance.choice(
            [one for one in others if (type(one), one.player) != (type(event), event.player)]
        )
        with pytest.raises(RuleBroken):
            step(state, wrong)
        state = step(state, event)[0]
    assert (state.order, state.positions, state.finished, state.needs) == (*plain.standing(), None)
