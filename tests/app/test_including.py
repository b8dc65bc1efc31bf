import os

import pytest

from cardforge.app import includes
from cardforge.app.decks import open_deck
from cardforge.app.includes import find_deck
from tests.support.reading import marked, only, sound

BANK = """cards:
- {id: a, equation: 6+4=4, move: 1, level: easy}
- {id: b, equation: VI+IV=XII, move: 1, level: hard}
- {equation: 9-3=0, move: 1, level: hard}
- {id: d, equation: 1+1=3, trick: Close one eye., level: medium}
"""


@pytest.fixture
def write(tmp_path):
    def save(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"cardforge: 1\n{text}", encoding="utf-8")
        return path

    save("bank.yaml", BANK)
    return save


@pytest.mark.parametrize(
    ("include", "ids"),
    [
        ("bank.yaml", ["a", "b", "3", "d"]),
        ("{deck: bank, id: [d, a]}", ["d", "a"]),
        ("{deck: bank, level: hard}", ["b", "2"]),
        ("{deck: bank, kind: [roman, trick]}", ["b", "d"]),
        ("{deck: bank, kind: equation, level: 'easy, medium'}", ["a"]),
        ("[{deck: bank, id: b}, bank]", ["b", "a", "3", "d"]),
    ],
)
def test_cards_are_chosen_by_id_level_and_kind(write, include, ids):
    cards = sound(open_deck(write("deck.yaml", f"include: {include}"))).cards
    assert [(card.number, card.id) for card in cards] == list(enumerate(ids, 1))


def test_included_cards_follow_the_decks_own_and_yield_their_ids(write, tmp_path):
    path = write(
        "own/deck.yaml", "include: {deck: ..\\bank.yaml, id: a}\ncards: [{id: a, equation: 9-3=0, move: 1}]"
    )
    parsed = open_deck(path)
    assert [card.id for card in sound(parsed).cards] == ["a", "bank-a"]
    assert [file.resolve() for file in parsed.files] == [path, tmp_path / "bank.yaml"]
    assert parsed.deck.cards[1].where.file.endswith("bank.yaml")


def test_a_level_that_no_author_gave_is_the_one_that_would_be_printed(write):
    sums = ("9-3=0, move: 1", "94-35=48, move: 2", "5-3=8, add: 1", "88+88=11, move: 3")
    path = write("sums.yaml", "cards:\n" + "".join(f"- {{equation: {one}}}\n" for one in sums))
    easy = [one.card.puzzle for one in open_deck(path).proved().cards if one.level == "easy"]
    chosen = open_deck(write("deck.yaml", "include: {deck: sums, level: easy}")).proved().checked().deck.cards
    assert [card.puzzle for card in chosen] == easy
    assert 0 < len(easy) < len(sums)


def test_a_spreadsheet_and_a_bundled_deck_can_be_included(write, tmp_path):
    (tmp_path / "list.csv").write_text("id,equation,move\nx,9-3=0,1\n", encoding="utf-8")
    cards = sound(open_deck(write("deck.yaml", "include: [list.csv, classic]"), confined=True)).cards
    assert len(cards) == 1 + len(open_deck(find_deck(None)).deck.cards)


@pytest.mark.parametrize(
    ("include", "mark", "said"),
    [
        ("bnak.yaml", "bnak.yaml", "bank.yaml`?"),
        ("{deck: bank, id: [a, zebra]}", "zebra", "its ids are: a, b, 3, d"),
        ("{deck: bank, kind: romen}", "romen", "did you mean `roman`?"),
        ("{level: easy}", "{", "needs `deck`"),
        ("deck.yaml", "deck.yaml", "deck.yaml -> deck.yaml"),
        ("//server/share/deck.yaml", "//server/share/deck.yaml", "outside"),
    ],
)
def test_a_bad_include(write, include, mark, said):
    problem = only(open_deck(write("deck.yaml", f"include: {include}")))
    assert marked(problem) == mark
    assert said in problem.message + problem.hint


def test_choosing_nothing_is_a_warning(write):
    parsed = open_deck(write("deck.yaml", "include: [bank, {deck: bank, kind: squares}]"))
    assert only(parsed).severity == "warning"


def test_an_error_is_reported_in_the_file_that_has_it(write):
    write("broken.yaml", "include: deck.yaml")
    problem = only(open_deck(write("deck.yaml", "include: broken")))
    assert problem.where.file.endswith("broken.yaml")
    assert "deck.yaml -> broken.yaml -> deck.yaml" in problem.message


def test_decks_that_include_others_many_times_do_not_grow(write):
    for number in range(8):
        write(f"{number}.yaml", f"include: [{(f'{number - 1}.yaml, ' if number else 'bank, ') * 50}]")
    assert len(sound(open_deck(write("deck.yaml", "include: 7.yaml"))).cards) == 4


def test_the_depth_is_limited(write):
    for number in range(12):
        write(f"{number}.yaml", f"include: {number - 1 if number else 'bank'}.yaml")
    assert "10 deep" in only(open_deck(write("deck.yaml", "include: 11.yaml"))).message


@pytest.mark.parametrize(
    ("limit", "value"), [("MAX_CARDS", 3), ("_MAX_CARDS_LOOKED_AT", 3), ("MAX_BYTES", 100)]
)
def test_the_limits_hold_for_all_files_together(write, monkeypatch, limit, value):
    monkeypatch.setattr(includes, limit, value)
    assert "this is more" in only(open_deck(write("deck.yaml", "include: bank"))).message


@pytest.mark.parametrize("name", ["../bank.yaml", "../bank", "../absent.yaml", "{folder}/bank.yaml"])
def test_a_confined_deck_reads_nothing_outside_its_folder(write, tmp_path, name):
    path = write("own/deck.yaml", f"include: {name.format(folder=tmp_path)}")
    parsed = open_deck(path, confined=True)
    assert "outside" in only(parsed).message
    assert parsed.files == (path,)


@pytest.mark.skipif(os.name == "nt", reason="links need other rights on Windows")
@pytest.mark.parametrize("name", ["link.yaml", "link"])
def test_a_link_does_not_lead_a_confined_deck_outside(write, tmp_path, name):
    path = write("own/deck.yaml", f"include: {name}")
    (tmp_path / "own" / "link.yaml").symlink_to(tmp_path / "bank.yaml")
    assert open_deck(path).deck.cards
    assert not open_deck(path, confined=True).deck.cards
