import pytest

from cardforge import Pace, fit, simulate


@pytest.mark.parametrize("players", ["3", 3.0])
def test_the_players_are_used_as_they_were_read(players):
    assert simulate(players=players).to_json() == simulate(players=3).to_json()
    assert fit(minutes=30, players=players).deck == fit(minutes=30, players=3).deck


def test_the_letters_of_a_typed_rate_are_not_taken_for_seats():
    assert simulate(pace=Pace("60%")).to_json() == simulate(pace=Pace(0.6)).to_json()
