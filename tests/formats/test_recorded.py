from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardforge.app.games.replays import play_through
from cardforge.base.problems import CardforgeError
from cardforge.formats import recording_parser
from cardforge.formats.recording import Recording, recording_to_yaml
from cardforge.formats.recording_parser import read_recording
from cardforge.game.board import CLASSIC_BOARD
from cardforge.game.events import Attempt, LessonOver, Roll
from cardforge.source.yaml.reader import parse_yaml
from tests.support.games import boards, random_game, rule_sets

GAME = """\
cardforge: 1
players: [Red, Blue]
people: {Red: [Ana, Ben]}
seed: 4
board: {spaces: 12, bells: {3: {back: 2}}}
rules: {finish: exact}
events:
  - {player: Red, roll: 4}
  - {player: Blue, roll: 2}
  - {lesson: over}
  - player: Red
    roll: 3
  - {player: Red, card: solved}
"""
AWKWARD_NAMES = [
    "No",
    "010",
    "Niño & Co",
    "a, b",
    "#1",
    "{x}: y",
    "red",
    "Red",
    "~",
    "null",
    "“Q”",
    "<<",
    "1.0",
]


def read(text):
    return read_recording(parse_yaml(text, "game.yaml"))


def test_a_game_needs_only_its_players():
    assert read("players: [Red, Blue]") == Recording(("Red", "Blue"), (), CLASSIC_BOARD)


def test_every_kind_of_event_is_read():
    assert read(GAME).events[1:] == (Roll("Blue", 2), LessonOver(), Roll("Red", 3), Attempt("Red", True))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("{player: Red, card: solved}", "{Player: RED, Card: Solved}"),
        ("roll: 4", 'roll: "4"'),
        ("roll: 4", "roll: 4.0"),
        ("[Red, Blue]", "Red, Blue"),
        ("{Red: [Ana, Ben]}", '{red: "Ana, Ben"}'),
        ("\n", "\r\n"),
    ],
)
def test_a_game_as_people_type_it_reads_the_same(clean, typed):
    assert read(GAME.replace(clean, typed)) == read(GAME)


@pytest.mark.parametrize(
    ("clean", "typed", "line", "words"),
    [
        ("[Red, Blue]", "[Red]", 2, "at least 2"),
        ("[Red, Blue]", "[Red, B, C, D, E, F, G]", 2, "at most 6"),
        ("[Red, Blue]", "[Red, Red]", 2, "twice"),
        ("[Red, Blue]", "[Red, '']", 2, "empty"),
        ("Ana, Ben", "Ana, Ben, Cy", 3, "at most 2"),
        ("{Red: [", "{Rex: [", 3, "did you mean `Red`"),
        ("3: {back", "11: {back", 5, "on finish"),
        ("roll: 4", "roll: four", 8, "whole number"),
        ("roll: 4", "rol: 4", 8, "did you mean `roll`"),
        ("roll: 4", "roll: 4, card: solved", 8, "one player's roll"),
        ("player: Blue, ", "", 9, "one player's roll"),
        ("solved", "solvd", 13, "did you mean `solved`"),
    ],
)
def test_a_fault_is_located(clean, typed, line, words):
    with pytest.raises(CardforgeError) as caught:
        read(GAME.replace(clean, typed))
    (problem,) = caught.value.problems
    assert problem.where.line == line
    assert words in f"{problem.message} {problem.hint}"


@given(
    st.lists(st.sampled_from(AWKWARD_NAMES), min_size=2, max_size=6, unique=True).map(tuple),
    boards(),
    rule_sets(),
    st.integers(0, 10**15),
    st.integers(1, 80),
)
def test_a_saved_game_replays_to_the_same_state(players, board, rules, seed, length):
    played = list(islice(random_game(players, board, rules, Random(seed), bell_after=50), length))
    events = tuple(event for event, _, _ in played)
    recording = Recording(players, events, board, rules, {players[0]: ("Yes", "a; b")}, "my deck.yaml", seed)
    again = read(recording_to_yaml(recording))
    assert again == recording
    assert play_through(again).state == played[-1][1]


SCRAPS = st.sampled_from(
    [
        *"[]{}:,-#\n\t'\"|",
        "&a ",
        "*a",
        "<<: ",
        "0",
        "7",
        "-1",
        "1e99",
        "roll",
        "card",
        "Blue",
        "events:",
        "\n  - ",
    ]
)


@settings(max_examples=400)
@given(
    st.lists(
        st.tuples(st.integers(0, len(GAME)), st.integers(0, 12), SCRAPS | st.text(max_size=4)), max_size=4
    )
)
def test_any_text_gives_a_game_or_a_located_error(edits):
    text = GAME
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    try:
        assert len(play_through(read(text)).to_json()["positions"]) >= 2
    except CardforgeError as error:
        assert all(one.where.file == "game.yaml" and one.where.line for one in error.problems)


def test_too_many_events_are_counted_and_refused_unparsed(monkeypatch):
    monkeypatch.setattr(recording_parser, "parse_yaml", None)
    text = "players: [A, B]\nevents:\n" + "  - {player: A, roll: 1}\n" * 100_001
    with pytest.raises(CardforgeError, match=r"game\.yaml:3: error: the game has 100,001 events"):
        recording_parser.parse_recording(text.encode(), "game.yaml")
