import pytest

from cardforge.app.decks import open_deck
from cardforge.app.games.referee import Referee
from cardforge.app.games.replays import replay
from cardforge.base.problems import CardforgeError
from cardforge.base.wording import load_wording
from cardforge.game.events import Roll

DECK = """\
cardforge: 1
title: Three sums
cards:
  - {equation: 6+4=4, move: 1}
  - {equation: 9-3=0, move: 1}
  - {equation: 5-3=8, add: 1, seconds: 20}
board: {spaces: 30, bells: {4: start}}
rules: {seconds: 45}
"""


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "sums.yaml").write_text(DECK, encoding="utf-8")
    return tmp_path / "class" / "sums.yaml"


@pytest.fixture
def referee(deck):
    return Referee.new(
        deck.with_name("game.yaml"), ["Red", "Blue"], deck, people={"Red": ["Ana", "Ben"]}, seed=9
    )


def play(referee, count):
    cards = []
    for _ in range(count):
        if referee.card:
            cards.append((referee.card.card.id, referee.card.seconds))
            referee.attempt(len(referee.history) % 3 > 0)
        elif referee.state.needs:
            referee.roll()
    return cards


def test_the_file_is_up_to_date_after_every_event(referee):
    while referee.state.needs:
        play(referee, 1)
        assert replay(referee.path).state == referee.state
    assert referee.state.board.spaces == 30


def test_a_game_resumed_from_a_moved_folder_has_the_same_dice_and_cards(referee, deck, tmp_path):
    unbroken = Referee.new(
        tmp_path / "other.yaml", ["Red", "Blue"], open_deck(deck).proved().checked(), seed=9
    )
    cards = play(referee, 11)
    resumed = Referee.resume(deck.parent.rename(tmp_path / "moved") / "game.yaml")
    cards += play(resumed, 20)
    assert cards == play(unbroken, 31)
    assert set(cards[:3]) == {("1", 45), ("2", 45), ("3", 20)}
    assert (resumed.state, resumed.record.people) == (unbroken.state, {"Red": ("Ana", "Ben")})


def test_undo_goes_back_to_the_very_same_file(referee):
    files = []
    for _ in range(8):
        files.append((referee.path.read_bytes(), referee.state))
        play(referee, 1)
    for before in reversed(files):
        referee.undo()
        assert (referee.path.read_bytes(), referee.state) == before
    with pytest.raises(CardforgeError, match="nothing to undo"):
        referee.undo()


def test_a_refused_event_changes_nothing_and_is_told_in_the_chosen_language(referee):
    before, referee.wording = referee.path.read_bytes(), load_wording("fil")
    with pytest.raises(CardforgeError, match="Walang 7 sa dado"):
        referee.roll(7)
    assert (referee.path.read_bytes(), referee.history) == (before, ())


def test_no_file_is_overwritten(referee, deck):
    with pytest.raises(CardforgeError, match="exists already"):
        Referee.new(deck, ["Red", "Blue"], deck)
    Referee.resume(referee.path).roll(3)
    with pytest.raises(CardforgeError, match="changed elsewhere"):
        referee.roll(5)
    assert replay(referee.path).record.events == (Roll("Red", 3),)
    assert deck.read_text(encoding="utf-8") == DECK


@pytest.mark.parametrize(
    ("players", "people"), [(["Red"], {}), (["A", "A"], {}), (["A", "B"], {"A": [*"xyz"]})]
)
def test_a_game_with_the_wrong_players_is_not_begun(players, people, deck, tmp_path):
    with pytest.raises(CardforgeError):
        Referee.new(tmp_path / "game.yaml", players, deck, people=people)
    assert not (tmp_path / "game.yaml").exists()


@pytest.mark.parametrize("events", ["", "Events: []\n", "events:\n  - {player: Red, roll: 2}  # lucky\n"])
def test_a_game_that_was_typed_keeps_its_comments_and_line_ends(events, deck):
    path = deck.with_name("typed.yaml")
    path.write_text(
        f"# Señor's class\nplayers: [Red, Blue]\ndeck: sums.yaml\n{events}", "cp1252", newline="\r\n"
    )
    referee = Referee.resume(path)
    play(referee, 6)
    referee.undo()
    assert replay(path).state == referee.state
    assert "# Señor's class\r\n".encode() in path.read_bytes()
    assert (b"# lucky" in path.read_bytes()) == ("lucky" in events)


@pytest.mark.parametrize("value", [True, 2.5, "3"])
def test_only_a_whole_number_is_saved_as_a_roll(tmp_path, value):
    referee = Referee.new(tmp_path / "game.yaml", ["Red", "Blue"])
    with pytest.raises(CardforgeError, match="can't show"):
        referee.roll(value)


@pytest.mark.parametrize("event", ["  - {{player: {}, {}}}  # {}\n", "# {2}\n- player: {0}\n  {1}\n"])
def test_a_long_typed_game_is_edited_at_its_end_and_undone_far_into_its_middle(tmp_path, event):
    turns = [("Red", "roll: 2"), ("Blue", "roll: 1")]
    turns += [(name, what) for name in ("Red", "Blue") for what in ("roll: 1", "card: failed")] * 40
    lines = [event.format(*turn, number) for number, turn in enumerate(turns)]
    head = "players: [Red, Blue]\nboard: {spaces: 200, bells: {}}\nevents:\n"
    (path := tmp_path / "typed.yaml").write_bytes((head + "".join(lines)).encode())
    referee = Referee.resume(path)
    for _ in range(3):
        referee.roll(3)
        referee.attempt(solved=False)
    assert replay(path).record == referee.record
    for _ in range(66):
        referee.undo()
    assert path.read_bytes().decode() == head + "".join(lines[:-60])


@pytest.mark.parametrize("events", ["events: []\n", "# Q&A *day*\nevents:\n"])
def test_the_notes_of_a_long_typed_game_follow_it_back_and_forth(tmp_path, events):
    first = "{player: Red, roll: 2}"
    events = events.replace("[]", f"[{first}]") if "[" in events else f"{events}- {first}\n"
    (path := tmp_path / "typed.yaml").write_bytes(
        f"players: [Red, Blue]\nboard: {{spaces: 200}}\n{events}".encode()
    )
    referee = Referee.resume(path)
    referee.roll(1)
    for _ in range(110):
        referee.roll(1)
        referee.attempt(solved=False)
    referee = Referee.resume(path)
    for _ in range(130):
        referee.undo()
    assert replay(path).record == referee.record and len(referee.record.drawn) == 45
