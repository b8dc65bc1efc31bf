"""Each public function takes each form of argument that docs/api.md allows."""

from pathlib import Path

import pytest

import cardforge

pytestmark = pytest.mark.usefixtures("empty_folder")

CARD = cardforge.read_card({"equation": "6+4=4", "move": 1})
TAKING_A_DECK = {
    "load_deck": lambda deck: cardforge.load_deck(deck).cards,
    "validate": lambda deck: cardforge.validate(deck) == (),
    "solve": lambda deck: cardforge.solve(deck, cards=[1])[0].solutions,
    "save_deck": lambda deck: cardforge.save_deck(deck, "out.yaml") or cardforge.load_deck("out.yaml"),
    "new_deck": lambda deck: cardforge.new_deck("out.yaml", deck) or cardforge.load_deck("out.yaml"),
    "export_deck": lambda deck: cardforge.export_deck(deck, Path("out.csv")).deck,
    "save_card_picture": lambda deck: (
        cardforge.save_card_picture(deck, CARD, "a.svg") or Path("a.svg").exists()
    ),
    "build": lambda deck: cardforge.build(deck, only="rules").files,
    "simulate": lambda deck: cardforge.simulate(deck, 2).ends,
    "fit": lambda deck: cardforge.fit(deck, 20, 2).deck,
    "generate": lambda deck: cardforge.generate(1, kinds="equation", unlike=deck).cards,
    "referee": lambda deck: cardforge.Referee.new(None, ["A", "B"], deck).roll(3),
}


@pytest.mark.parametrize("function", TAKING_A_DECK)
@pytest.mark.parametrize(
    "deck",
    [cardforge.Deck("Mine", (CARD,)), "a.csv", Path("a.csv"), "beginners", None],
    ids=["Deck", "text", "Path", "name", "None"],
)
def test_a_deck_in_any_form(function, deck):
    Path("a.csv").write_bytes(b"equation,move\n6+4=4,1\n")
    assert TAKING_A_DECK[function](deck)


def test_one_text_is_not_taken_for_a_list_of_its_letters():
    assert [one.card.number for one in cardforge.solve("classic", cards="12")] == [12]
    assert len(cardforge.generate(2, topics="patterns", levels="easy").cards) == 2
