from itertools import pairwise

import pytest

from cardforge.game.chance import called_number
from cardforge.planning.classroom import (
    Table,
    play_minutes,
    rows_of_seats,
    tables,
    tables_of_players,
    teams,
    timetable,
    topic_timetable,
)


@pytest.mark.parametrize("tokens", range(2, 7))
def test_every_pupil_of_any_class_has_a_part(tokens):
    for pupils in range(2, 201):
        seated = tables(pupils, tokens)
        assert sum(2 * one.pairs + one.singles + one.has_judge for one in seated) == pupils
        assert all(2 <= one.tokens <= tokens and min(one.pairs, one.singles) >= 0 for one in seated)
        assert seated[0].pupils - seated[-1].pupils <= 1


def test_play_gets_the_minutes_that_it_needs_up_to_those_of_a_usual_lesson():
    assert [play_minutes(needed) for needed in (20, 36.2, 40, 41, float("inf"))] == [20, 37, 40, 40, 40]


@pytest.mark.parametrize("size", [3, 4, 5])
def test_every_pupil_of_a_whole_class_is_in_a_group(size):
    for pupils in range(2, 201):
        made = teams(pupils, size)
        assert 2 <= len(made) <= 6 and sum(team.pupils for team in made) == pupils
        assert made[0].pupils - made[-1].pupils <= 1
        groups = [group for team in made for group in team.groups]
        assert max(groups) < 2 * size and (pupils < 6 or min(groups) >= 3)


@pytest.mark.parametrize("tokens", [None, 2, 4, 6])
def test_on_a_game_day_all_play_and_two_to_four_share_a_sheet(tokens):
    for pupils in range(2, 201):
        seated = tables_of_players(pupils, tokens)
        assert sum(2 * one.pairs + one.singles for one in seated) == pupils
        assert all(2 <= one.tokens <= (tokens or 6) and min(one.pairs, one.singles) >= 0 for one in seated)
        assert all(sum(one.groups) == one.pupils and len(one.groups) <= 3 for one in seated)
        assert {size for one in seated for size in one.groups} <= {2, 3, 4}
        assert tokens or pupils == 2 or sum(one.singles for one in seated) == pupils % 2


@pytest.mark.parametrize("pupils", [42, 43, 47])
def test_every_number_that_all_teams_have_is_called_before_any_is_called_again(pupils):
    calls = [called_number(5, pupils, 6, card) for card in range(21)]
    assert all(sorted(calls[first : first + 7]) == [1, 2, 3, 4, 5, 6, 7] for first in (0, 7, 14))


def test_forty_pupils_with_four_tokens_sit_at_five_tables():
    assert tables(40, 4) == [Table(8, 4, has_judge=True)] * 5


@pytest.mark.parametrize(
    ("play", "lesson"), [(1, 11), (20, 30), (35, 45), (38, 45), (40, 45), (55, 60), (30, 60), (40, 180)]
)
def test_the_timetable_has_no_gap_and_gives_play_its_time(play, lesson):
    plan = timetable(play, lesson, 4.2)
    assert (plan[0].start, plan[-1].end) == (0, lesson)
    assert all(one.start < one.end == other.start for one, other in pairwise(plan))
    assert sum(one.end - one.start for one in plan if one.name in ("play", "last_round")) == play


@pytest.mark.parametrize("minutes", range(30, 61))
def test_a_lesson_on_a_topic_fills_its_minutes_and_keeps_five_for_discussion(minutes):
    activities = topic_timetable(minutes)
    assert [one.start for one in activities] == [0, *(one.end for one in activities[:-1])]
    assert activities[-1].end == minutes
    lengths = {one.name: one.minutes for one in activities}
    assert len(lengths) == 8
    assert lengths["discuss"] >= 5
    assert 8 <= lengths["race"] <= 10
    assert lengths["practice"] >= 7


def test_two_to_four_pupils_share_a_sheet():
    for pupils in range(4, 201):
        groups = [size for team in rows_of_seats(pupils) for size in team.groups]
        assert sum(groups) == pupils
        assert 2 <= min(groups) <= max(groups) <= 4
