import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.app.kits import chosen_cards
from cardforge.base.problems import CardforgeError
from cardforge.model.build_options import OPTIONS, BuildOptions, parse_options
from tests.support.reading import deck, sound
from tests.support.sample_kits import sample_kit


def settled(**choices):
    return BuildOptions.from_values(parse_options(choices))


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("paper", "Long", (215.9, 330.2)),
        ("paper", "8.5 × 13 in", (215.9, 330.2)),
        ("paper", '8.5"x13"', (215.9, 330.2)),
        ("paper", "21,5x33cm", (215, 330)),
        ("paper", (200, 280), (200, 280)),
        ("margin", "0.25in", (6.35, 6.35)),
        ("margin", "6,35", (6.35, 6.35)),
        ("margin", "INKJET", (6.35, 15)),
        ("offset", "1.5,-2", (1.5, -2)),
        ("offset", "1,5; −2,5", (1.5, -2.5)),
        ("offset", "1 mm, 2 mm", (1, 2)),
        ("offset", [1.5, -2], (1.5, -2)),
        ("scale", "98.5%", 98.5),
        ("stick_length", "toothpick", 65),
        ("backs", "Hand Reversed", "hand-reversed"),
        ("copies", "2.0", 2),
        ("large_print", "No", False),
        ("cards", [1, "fish"], ("1", "fish")),
        ("only", ["cards, answers"], ("cards", "answers")),
        ("levels", "Easy,HARD", ("easy", "hard")),
        ("pace_from", [Path("Grade 4, Rizal.yaml"), "a, b.yaml"], ("Grade 4, Rizal.yaml", "a, b.yaml")),
        ("pace_from", Path("Grade 4, Rizal.yaml"), ("Grade 4, Rizal.yaml",)),
        ("pace_from", "a.yaml, b.yaml", ("a.yaml", "b.yaml")),
        ("solve_rate", "1,0", (1, 0)),
        ("solve_rate", "1,50%", (1, 0.5)),
    ],
)
def test_values_are_read_as_people_type_them(name, typed, value):
    assert parse_options({name: typed}) == {name: value}


@pytest.mark.parametrize(
    ("name", "typed", "advice"),
    [
        ("paper", "leter", "did you mean `letter`"),
        ("paper", "8.5x13", "for inches"),
        ("papr", "a4", "did you mean `paper`"),
        ("offset", "1,5,2", "right and down"),
        ("offset", "11,0", "-10 to 10"),
        ("copies", 0, "1 to 100"),
        ("copies", 1.5, "1 to 100"),
        ("gutter", float("nan"), "a length"),
        ("language", "fr", "en, fil"),
    ],
)
def test_a_bad_value_says_what_would_do(name, typed, advice):
    with pytest.raises(CardforgeError) as caught:
        parse_options({name: typed})
    assert advice in caught.value.problems[0].hint


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        *[
            (name, typed, 0.6)
            for name in ("solve_time", "solve_rate")
            for typed in ("60%", "60 %", "0,6", ".6")
        ],
        ("solve_rate", "0.7,50%", (0.7, 0.5)),
        ("solve_rate", "0,7; 0,5", (0.7, 0.5)),
        ("solve_rate", "Easy=0,8, hard=40%", {"easy": 0.8, "hard": 0.4}),
        ("handling", "1,200", 1200),
    ],
)
def test_a_value_reads_alike_as_an_option_and_in_a_deck(name, typed, value):
    in_a_deck = sound(deck(f"pace:\n  {name}: {typed}\ncards: [{{equation: 6+4=4, move: 1}}]")).pace
    assert getattr(settled(**{name: typed}), name) == getattr(in_a_deck, name) == value


@given(
    st.sampled_from(list(OPTIONS)), st.text('0123456789.,;x -e²inm%"', max_size=12) | st.text() | st.floats()
)
def test_any_value_is_taken_or_refused_in_words(name, value):
    try:
        assert settled(**{name: value}).page.area.width > 0
    except CardforgeError as error:
        assert all(problem.hint for problem in error.problems)


def test_the_defaults_of_the_table_are_those_of_the_options():
    assert settled() == BuildOptions()


@pytest.mark.parametrize("name", OPTIONS)
def test_a_default_is_spelled_so_that_it_reads_back(name):
    default, option = getattr(BuildOptions(), name), OPTIONS[name]
    assert (
        option.spelling(default) == ""
        if default is None
        else option.parse(option.spelling(default)) == default
    )


def test_one_choice_settles_those_that_follow_from_it():
    assert settled(sticks="popsicle").stick_length == 114
    assert settled(large_print=True).card_size == (95.25, 133.35)
    assert settled(bleed=3, gutter=1).gutter == 6
    assert settled(paper="297x210").page == settled().page
    assert settled(margin=5, foot=20).page.area == (5, 5, 200, 272)


@pytest.mark.parametrize(
    "choices", [{"paper": "a5", "margin": 40}, {"backs": "none", "answers_on_back": True}]
)
def test_choices_that_clash_are_refused(choices):
    with pytest.raises(CardforgeError):
        settled(**choices)


CARDS = [
    "id: fish, equation: 6+4=4, move: 1, level: easy",
    "id: '7', equation: 9-3=0, move: 1, level: hard",
    "id: '1', equation: 8x3=16, move: 1, level: hard",
]


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        ([], [1, 2, 3]),
        (["3", "Fish"], [1, 3]),
        (["2-3", "2"], [2, 3]),
        (["hard"], [2, 3]),
        (["7"], [2]),
        (["1"], [3]),
    ],
)
def test_cards_are_chosen_by_id_number_and_level(names, numbers):
    assert [one.card.number for one in chosen_cards(sample_kit(*CARDS).cards, names)] == numbers


def test_every_card_that_is_not_there_is_named():
    with pytest.raises(CardforgeError) as caught:
        chosen_cards(sample_kit(*CARDS).cards, ["fsh", "2-4", "0", "medium"])
    assert len(caught.value.problems) == 4
    assert caught.value.problems[0].hint == "did you mean `fish`?"


def test_a_file_may_be_any_path_like_object(tmp_path):
    (tmp_path / "crest.png").touch()
    [entry] = os.scandir(tmp_path)
    assert parse_options({"logo": entry, "pace_from": [entry]}) == {
        "logo": entry.path,
        "pace_from": (entry.path,),
    }
