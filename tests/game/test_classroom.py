from itertools import pairwise

import pytest

from cardforge.game.classroom import Table, play_minutes, tables, timetable


@pytest.mark.parametrize("tokens", range(2, 7))
def test_every_pupil_of_any_class_has_a_part(tokens):
    for pupils in range(2, 201):
        seated = tables(pupils, tokens)
        assert sum(2 * one.pairs + one.singles + one.has_judge for one in seated) == pupils
        assert all(2 <= one.tokens <= tokens and min(one.pairs, one.singles) >= 0 for one in seated)
        assert seated[0].pupils - seated[-1].pupils <= 1


def test_play_gets_more_of_the_lesson_only_where_the_game_then_ends():
    assert [play_minutes(needed) for needed in (20, 36.2, 40, 41, float("inf"))] == [35, 37, 40, 35, 35]


def test_forty_pupils_with_four_tokens_sit_at_five_tables():
    assert tables(40, 4) == [Table(8, 4, has_judge=True)] * 5


@pytest.mark.parametrize(("play", "lesson"), [(1, 11), (20, 30), (35, 45), (38, 45), (40, 45), (55, 60)])
def test_the_timetable_has_no_gap_and_gives_play_its_time(play, lesson):
    plan = timetable(play, 4.2)
    assert (plan[0].start, plan[-1].end) == (0, lesson)
    assert all(one.start < one.end == other.start for one, other in pairwise(plan))
    assert sum(one.end - one.start for one in plan if one.name in ("play", "last_round")) == play
