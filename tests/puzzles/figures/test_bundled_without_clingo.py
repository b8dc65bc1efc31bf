import pytest

from cardforge import load_deck
from cardforge.base.bundled import DECKS
from cardforge.puzzles import solver
from cardforge.puzzles.figures.search import engines


@pytest.mark.parametrize("path", sorted(DECKS.glob("*.yaml")), ids=lambda path: path.stem)
def test_no_bundled_card_calls_on_clingo(path, monkeypatch):
    """So their keys are the same in every edition."""

    def refuse(*_):
        pytest.fail("the SAT engine was given a turn")
        yield

    monkeypatch.setattr(engines, "_sat", refuse)
    for card in load_deck(path).cards:
        if card.puzzle.goal and card.puzzle.start_key == "figure" and not card.puzzle.trick:
            proof = solver.prove(card.puzzle)
            assert proof.solutions and proof.fewest_is_exact, card.id
