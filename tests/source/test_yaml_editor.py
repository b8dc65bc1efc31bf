import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardforge.source.yaml.editor import (
    delete,
    delete_items,
    insert_item,
    move_items,
    set_in_items,
    set_value,
)

DECK = """\
# Ñiño's deck
cardforge: 1
title: Race  # on every card
cards:
  # the opener
  - &sum {id: sum, equation: 9-3=0, move: 1}  # easy
  - id: box
    figure: &box |
      +--+
      |  |
      +--+

    add: 3  # was 2
    goal: &goal {squares: 2}

  # uses the box again
  - {id: again, figure: *box, add: 3, goal: *goal}
  -
    # a dash - alone
    <<: *sum
    id: merged
  - *sum
board:
  spaces: 30
  bells:
    8: {forward: 4}  # lucky
"""
DRAWING = "+--+--+\n|  |  |\n+--+--+\n"


def test_a_changed_value_keeps_its_comment_and_all_else():
    assert set_value(DECK, ("cards", 1, "add"), 4) == DECK.replace("add: 3  # was", "add: 4  # was")


def test_a_mapping_is_changed_only_where_it_differs():
    board = {"spaces": 40, "bells": {8: {"forward": 4}, 12: "start"}}
    assert set_value(DECK, ("board",), board) == DECK.replace("30", "40") + "    12: start\n"


def test_missing_mappings_are_made():
    assert set_value(DECK, ("rules", "seconds"), 90) == DECK + "rules: {seconds: 90}\n"


def test_keys_match_in_any_case():
    assert set_value("Title: Old\n", ("title",), "No") == 'Title: "No"\n'


def test_an_item_is_appended_before_what_follows_the_list():
    added = insert_item(DECK, ("cards",), None, {"equation": "6+4=4", "move": 1})
    assert added == DECK.replace("board:", "  - equation: 6+4=4\n    move: 1\nboard:")


def test_an_empty_list_takes_its_first_item():
    for empty in ("cards: []", "cards:"):
        assert insert_item(empty, ("cards",), None, {"move": 1}) == "cards:\n  - move: 1\n"


def test_windows_line_ends_are_kept():
    assert set_value("a: 1\r\nb: 2\r\n", ("c",), 3) == "a: 1\r\nb: 2\r\nc: 3\r\n"


def test_a_drawing_opens_a_card_in_braces():
    edited = set_value("cards:\n  - {id: a, add: 1}  # mine\n", ("cards", 0, "figure"), "+--+\n")
    assert edited == "cards:\n  - id: a  # mine\n    add: 1\n    figure: |\n      +--+\n"


def test_a_comment_never_falls_into_a_drawing():
    edited = set_value(DECK, ("title",), DRAWING)
    assert yaml.safe_load(edited)["title"] == DRAWING
    assert "title: |  # on every card" in edited


def test_an_item_moves_with_its_comments():
    text = "cards:\n- a  # one\n# about b\n- b\n- c\n"
    assert move_items(text, ("cards",), [1], 2) == "cards:\n- a  # one\n- c\n# about b\n- b\n"


def test_deleting_an_anchor_leaves_the_cards_that_used_it_whole():
    cards = yaml.safe_load(delete(DECK, ("cards", 1)))["cards"]
    assert cards[1] == {"id": "again", "figure": "+--+\n|  |\n+--+\n", "add": 3, "goal": {"squares": 2}}


def _unshared(value):
    if isinstance(value, dict):
        return {key: _unshared(one) for key, one in value.items()}
    return [_unshared(one) for one in value] if isinstance(value, list) else value


VALUES = st.sampled_from([2, 0.5, "No", "a: b # c", "010", DRAWING, {"squares": 3}, [[0, 0, 1, 0]], True])
KEYS = st.sampled_from(["id", "figure", "move", "add", "goal", "title"])
CARDS = st.dictionaries(KEYS, VALUES, min_size=1, max_size=4)


@settings(max_examples=200)
@given(st.data())
def test_any_run_of_edits_means_what_the_same_edits_of_plain_values_mean(data):
    text, expected = DECK, _unshared(yaml.safe_load(DECK))
    cards = expected["cards"]
    for _ in range(4):
        index, to = (data.draw(st.integers(0, len(cards) - 1)) for _ in range(2))
        edit = data.draw(st.sampled_from(["set", "replace", "unset", "insert", "delete", "move"]))
        if edit == "set":
            key, value = data.draw(KEYS), data.draw(VALUES)
            text, cards[index][key] = set_value(text, ("cards", index, key), value), value
        elif edit == "replace":
            cards[index] = data.draw(CARDS)
            text = set_value(text, ("cards", index), cards[index])
        elif edit == "unset":
            key = data.draw(KEYS)
            text = delete(text, ("cards", index, key))
            cards[index].pop(key, None)
        elif edit == "insert":
            cards.insert(index, data.draw(CARDS))
            text = insert_item(text, ("cards",), index, cards[index])
        elif edit == "delete":
            text = delete(text, ("cards", index))
            del cards[index]
        else:
            text = move_items(text, ("cards",), [index], to)
            cards.insert(to, cards.pop(index))
        assert yaml.safe_load(text) == expected
        assert "# on every card" in text and "# lucky" in text


NOTED = """\
cards:
  # about a
  - move: 1  # one is enough
    goal:  # the aim
      # not three
      squares: 2  # or four
    figure: |  # from memory
      +--+ # no comment
    # still about a
  # about b
  - title: "B #2"
# about the board
board: {spaces: 9}
"""


def test_a_keys_comments_outlive_it():
    notes = ("# one is enough", "# the aim", "# not three", "# or four", "# from memory")
    for key in ("move", "goal", "figure"):
        for value in (None, 3, {"turn": 180}, DRAWING):
            path, expected = ("cards", 0, key), yaml.safe_load(NOTED)
            edited = delete(NOTED, path) if value is None else set_value(NOTED, path, value)
            expected["cards"][0][key] = value
            assert yaml.safe_load(edited)["cards"][0] == {k: v for k, v in expected["cards"][0].items() if v}
            assert [edited.count(note) for note in notes] == [1] * len(notes)
            assert ("# no comment" in edited) == (key != "figure")


def test_an_items_comments_go_where_it_goes():
    a, b = NOTED[7 : NOTED.index("  # about b")], '  # about b\n  - title: "B #2"\n'
    assert delete(NOTED, ("cards", 0)) == NOTED.replace(a, "")
    assert delete(NOTED, ("cards", 1)) == NOTED.replace(b, "")
    assert move_items(NOTED, ("cards",), [0], 1) == NOTED.replace(a + b, b + a)
    assert delete(delete(NOTED, ("cards", 0)), ("cards", 0)) == NOTED.replace("\n" + a + b, " []\n")


@given(st.sets(st.integers(0, 4), min_size=1), st.integers(0, 4), st.sampled_from([None, 7]))
def test_several_items_are_edited_as_plain_values_would_be(chosen, to, value):
    cards, indexes = _unshared(yaml.safe_load(DECK))["cards"], sorted(chosen)
    moved, rest = (
        [card for at, card in enumerate(cards) if (at in chosen) == is_in] for is_in in (True, False)
    )
    to = min(to, len(rest))
    assert yaml.safe_load(delete_items(DECK, ("cards",), indexes))["cards"] == rest
    assert yaml.safe_load(move_items(DECK, ("cards",), indexes, to))["cards"] == rest[:to] + moved + rest[to:]
    for card in moved:
        card.update(add=value) if value else card.pop("add", None)
    assert yaml.safe_load(set_in_items(DECK, ("cards",), indexes, "add", value))["cards"] == cards
