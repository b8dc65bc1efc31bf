"""A key shows working, and in terms that its grade has met."""

import re

import pytest

import cardforge
from cardforge.app.decks import open_deck
from cardforge.app.kits import preview_kit
from cardforge.base.wording import languages, load_wording
from cardforge.planning.curriculum import load_curriculum
from cardforge.puzzles import solver

IN_N = re.compile(r"(?<![a-z])n\b")


def lines(*counts):
    return [[[0, 0, count, 0]] for count in counts]


def reason(keys):
    return solver.explain(cardforge.read_card(keys).puzzle, "").reason


ROW = [f"{'+--' * n}+\n{'|  ' * n}|\n{'+--' * n}+" for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("pattern", "ask", "working"),
    [
        (lines(6, 8, 10), {"sticks": 4}, "6, 8, 10, 12. So figure 4 has 12 sticks."),
        (lines(1, 3, 6, 10), {"sticks": 6}, "1, 3, 6, 10, 15, 21. So figure 6"),
        (ROW, {"figure": 16}, "4, 7, 10, 13, 16. So figure 5"),
        (ROW, {"sticks": 20}, "Figure 20 is 19 steps on from figure 1: 4 + 19 × 3 = 61 sticks."),
        (ROW, {"figure": 61}, "61 − 4 = 57; 57 ÷ 3 = 19. So figure 20"),
        (lines(30, 28, 26), {"sticks": 12}, "30 − 11 × 2 = 8 sticks"),
        (lines(30, 28, 26), {"figure": 8}, "30 − 8 = 22; 22 ÷ 2 = 11. So figure 12"),
        (ROW, {"perimeter": 20}, "4 + 19 × 2 = 42 sticks round the edge"),
        (ROW, {"area": 5}, "1, 2, 3, 4, 5. So figure 5 has 5"),
    ],
)
def test_a_pattern_is_worked_out_without_n(pattern, ask, working):
    why = reason({"pattern": pattern, "ask": ask})
    assert working in load_wording("en").say(why)
    for wording in map(load_wording, languages()):
        assert not IN_N.search(wording.say(why))


def test_a_far_figure_of_growing_steps_needs_the_rule_and_waits_for_it():
    near, far = ({"pattern": lines(1, 4, 9, 16), "ask": {"sticks": n}} for n in (10, 11))
    assert "11² = 121" in load_wording("en").say(reason(far))
    school = load_curriculum()
    for keys, first in ((near, 2), (far, 8)):
        puzzle = cardforge.read_card(keys).puzzle
        assert min(grade for grade in school.grades if school.suits(puzzle, grade)) == first


def test_a_deck_generated_for_grade_3_has_no_n_in_its_key_though_it_names_no_grade():
    deck = open_deck(cardforge.generate(6, seed=1, kinds=["pattern"], grade=3)).proved().checked()
    kit = preview_kit(deck.deck, deck.cards)
    reasons = [kit.wording.say(solver.explain(one.card.puzzle, one.answer).reason) for one in kit.cards]
    assert len(reasons) == 6 and not any(map(IN_N.search, reasons))


@pytest.mark.parametrize("name", ["grades-1-2", "grades-3-4"])
@pytest.mark.parametrize("language", languages())
def test_no_hint_or_reason_for_the_first_grades_has_an_n(name, language):
    deck = open_deck(name).proved().checked()
    kit = preview_kit(deck.deck, deck.cards, language=language)
    for one in kit.cards:
        why = solver.explain(one.card.puzzle, one.answer)
        said = [hint.words for hint in solver.hints(one.card.puzzle, one.answer)] + (
            [why.reason] if why else []
        )
        assert not any(IN_N.search(kit.wording.say(words)) for words in said)


@pytest.mark.parametrize(
    ("start", "said"),
    [
        ({"polygon": "3x2"}, "Going round: 3 + 2 + 3 + 2 = 10 sticks."),
        (
            {"figure": ROW[2]},
            "Going round: 3 + 1 + 3 + 1 = 8 sticks. The 2 other sticks are not part of the edge.",
        ),
        (
            {"figure": "+--+\n|  |\n+  +--+\n|     |\n+--+--+"},
            "Going round: 1 + 1 + 1 + 1 + 2 + 2 = 8 sticks.",
        ),
        (
            {"figure": "+--+  +--+\n|  |  |  |\n+--+  +--+"},
            "The edge has 8 sticks: every stick of the figure.",
        ),
    ],
)
def test_one_closed_outline_is_added_up_side_by_side(start, said):
    assert load_wording("en").say(reason({**start, "ask": "perimeter"})) == said
