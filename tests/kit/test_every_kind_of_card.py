"""Questions, patterns, heaps and the other new cards in print, and a key that says why."""

import re

import pytest

from cardforge.app.answer_notes import with_answer_notes
from cardforge.app.build import make_kit
from cardforge.app.kits import preview_kit, render
from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Document, Sheet
from cardforge.kit.answers.compact import compact_key
from cardforge.kit.cards.back import back_sheet
from cardforge.kit.cards.face import card_face, card_sheet
from cardforge.kit.classroom.puzzle_sheet import puzzle_tile
from cardforge.kit.layout.explanation_art import layers
from cardforge.kit.layout.flow import Typesetter
from cardforge.kit.layout.page import body_box
from cardforge.puzzles import solver
from tests.support.pdfs import Pdf, assert_printable
from tests.support.sample_kits import PYRAMID, WINDOW, answers, sample_kit, slides, worksheet
from tests.support.scenes import boxes_of, sticks_in, words_in

WAFFLE = r'"+--+--+--+\n|  |  |  |\n+--+--+--+\n|  |  |  |\n+--+--+--+\n|  |  |  |\n+--+--+--+"'
ROWS = ", ".join(f'"+{"--+" * n}\\n|{"  |" * n}\\n+{"--+" * n}"' for n in (1, 2, 3))
PEN = r'"+--+--+--+\n|        |\n+--+--+--+"'
FENCE = r'"+--+--+\n|     |\n+     +\n|     |\n+--+--+"'
NEW_CARDS = (
    f"figure: {WAFFLE}, ask: squares",
    f"figure: {WAFFLE}, ask: rectangles",
    f"figure: {PYRAMID}, ask: triangles",
    f"figure: {PEN}, ask: area",
    f"figure: {PEN}, ask: perimeter",
    f"figure: {WINDOW}, ask: mirror-lines",
    f"figure: {WINDOW}, ask: sticks",
    f"pattern: [{ROWS}], ask: rule",
    f"pattern: [{ROWS}], ask: {{sticks: 10}}",
    f"pattern: [{ROWS}], ask: {{figure: 31}}",
    "heap: 10, goal: {area: 4}",
    "piles: 47+38, ask: sticks",
    'piles: "?+?+3=?+7", ask: box',
    "repeat: [house, square, house, square], ask: {shape: 15}",
    f"figure: {PEN}, shade: [0.5, 0.5], ask: fraction",
    "polygon: house, ask: obtuse-angles",
    "polygon: 3-4-5, ask: name",
    "heap: 9, ask: triangles",
    "heap: 23, ask: tens",
    "piles: 17+5, ask: ones",
    "sticks: [[0,0,2,0], [0,0.6,3,0.6], [0,1.2,6,1.2]], ask: makes-triangle",
    "heap: 10, ask: largest-area, each_stick: 2 m",
    f"pattern: [{ROWS}], ask: {{area: 10}}",
    f"figure: {PEN}, add: 7, goal: {{mirror-line: {{x: 3}}}}",
    "ask: own, text: Name a shape with no corners., answer: A circle",
    "ask: own, equation: 6+4=4, text: What is wrong here., answer: The sum is ten",
    f"figure: {PEN}, add: 1, goal: {{regions: [1, 2]}}",
    "equation: 5+3, move: 1, goal: {value: 6}",
    "equation: 14+8=74, move: 2, digits: {6: cdefg, 9: abcfg}",
    "equation: 8=9+3, move: 1, allow: [upside-down], answer: 2+6=8",
    "equation: 9=1+5, move: 0, allow: [upside-down]",
    "equation: 73=4, add: 1, allow: [free-row]",
)


def face(card):
    kit = sample_kit(card)
    return kit, card_face(kit, kit.cards[0])


@pytest.mark.parametrize(
    "choices", [{}, {"language": "fil", "large_print": True, "theme": "black-and-white"}]
)
def test_every_new_kind_prints_on_every_piece(choices):
    sample = sample_kit(*NEW_CARDS)
    kit = preview_kit(sample.deck, sample.cards, answers_on_back=True, **choices)
    for data in render(kit, ["cards", "answers", "worksheet", "mat", "pieces"]).values():
        assert_printable(Pdf(data), kit.options.page, per_mm=1)
    assert len(Pdf(slides(kit)).pages) == 2 * len(NEW_CARDS)


def test_a_question_never_gives_its_count_of_sticks_away():
    kit = sample_kit(f"figure: {WINDOW}, ask: sticks", answers_on_back=True)
    asked = [card_sheet(kit, kit.cards[0]), next(iter(slides(kit).sheets)), worksheet(kit).sheets[0]]
    assert not any("12" in " ".join(words_in(sheet.items)) for sheet in asked)
    assert "12 sticks" in words_in(back_sheet(kit, kit.cards[0]).items)
    assert kit.most_sticks() == 0


@pytest.mark.parametrize(
    ("card", "sides"),
    [
        (f"figure: {WAFFLE}, ask: squares", [9, 4, 1]),
        (f"figure: {WINDOW}, remove: 2, goal: {{squares: 2}}", [1, 1]),
        (f"figure: {PYRAMID}, ask: triangles", [4, 1]),
    ],
)
def test_the_key_outlines_and_numbers_each_counted_shape_by_size(card, sides):
    kit = sample_kit(card)
    items = answers(kit).sheets[0].items
    widths = [
        round(box.width)
        for box in boxes_of(items, stroke=kit.theme.forward, fill=None, width=pytest.approx(0.5, abs=0.06))
    ]
    assert [widths.count(width) for width in sorted(set(widths))] == sides
    assert {str(number) for number in range(1, sum(sides) + 1)} <= set(words_in(items))


def test_shapes_that_overlap_get_a_diagram_each():
    def square(x):
        return (x, 0), (x + 2, 0), (x + 2, 2), (x, 2)

    assert layers([square(0), square(1), square(2)]) == [[square(0), square(2)], [square(1)]]


@pytest.mark.parametrize("piece", [answers, worksheet, slides])
def test_a_patterns_key_has_its_table_and_rule(piece):
    text = Pdf(piece(sample_kit(f"pattern: [{ROWS}], ask: rule"))).pages[-1].text
    assert "3n + 1" in text and re.search("Figure Sticks 1 4 2 7 3 10", text)


def test_a_patterns_card_shows_each_figure_over_its_number():
    kit, items = face(f"pattern: [{ROWS}], ask: rule")
    assert words_in(items)[-3:] == ["1", "2", "3"]
    lengths = [stick.length for stick in sticks_in(kit, items)][-21:]
    assert len(set(lengths)) == 1 and lengths[0] >= 9


def test_a_card_that_asks_for_an_area_shows_its_cells():
    _, items = face(f"figure: {PEN}, ask: area")
    assert len(boxes_of(items[-1:], width=0.2)) == 3
    assert len(boxes_of(face(f"figure: {PEN}, add: 1, goal: {{regions: [1, 2]}}")[1][-1:], width=0.2)) == 3
    assert boxes_of(face(f"figure: {FENCE}, move: 2, goal: {{area: 3}}")[1], dash=(0.7, 0.8))


def test_with_no_mat_a_puzzle_shows_its_grid_where_that_matters():
    def has_grid(card):
        kit = sample_kit(card)
        return bool(boxes_of(puzzle_tile(Typesetter(kit, 9), kit.cards[0], 60, 50).items[-1:], width=0.8))

    tent = f"figure: {PYRAMID}, remove: 2, goal: {{triangles: 2}}"
    assert has_grid(tent) and not boxes_of(face(tent)[1][-1:], width=0.8)
    assert has_grid(f"figure: {WINDOW}, step: 0.5, move: 2, goal: {{squares: 7}}")
    assert not has_grid(f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}")


def test_a_hidden_shape_is_not_drawn():
    card = r'figure: "+\n|\n+--+--+", move: 1, text: Make a line., goal: {shape: "+--+--+--+", hidden: %s}'
    shown, hidden = (len(sticks_in(*face(card % flag))) for flag in ("false", "true"))
    assert shown == hidden + 3


@pytest.mark.parametrize("piece", [answers, worksheet, slides])
def test_digits_of_the_cards_own_are_shown(piece):
    card = "equation: 14+8=74, move: 2, digits: {6: cdefg, 9: abcfg}"
    assert {"6 is", "9 is"} <= set(words_in(face(card)[1]))
    assert "6 is" in Pdf(piece(sample_kit(card))).pages[0].text


def test_an_upside_down_answer_is_drawn_as_it_lies_and_as_it_reads():
    kit = sample_kit("equation: 8=9+3, move: 1, allow: [upside-down], answer: 2+6=8")
    answer = list(slides(kit).sheets)[1]
    assert "From the far side: 2 + 6 = 8" in " ".join(words_in(answer.items)).replace("\u00a0", " ")
    lying, reading = [stick for stick in sticks_in(kit, answer.items) if stick.state == "laid"][-2:]
    assert lying.x + reading.x == pytest.approx(answer.width)


def test_the_keys_count_is_that_of_solve():
    kit = sample_kit(f"figure: {WAFFLE}, move: 6, goal: {{squares: 5}}")
    proof = solver.solve(kit.cards[0].card.puzzle)
    assert proof.complete and f" {len(proof.solutions)} answers." in Pdf(answers(kit)).text


def test_further_answers_are_large_enough_to_judge_from():
    kit = sample_kit(
        "equation: 6+4=4, move: 1", f"figure: {WINDOW}, step: 0.5, move: 2, goal: {{squares: 7}}"
    )
    laid = [stick for stick in sticks_in(kit, answers(kit).sheets[0].items) if stick.state == "laid"]
    assert len(laid) == 1 + 2 + 4 and min(stick.length for stick in laid) >= 5.5


def test_the_compact_key_has_the_classic_deck_on_one_page():
    kit = with_answer_notes(make_kit())
    (items,) = compact_key(kit, body_box(kit))
    pdf = Pdf(Document("", [Sheet(210, 297, tuple(items))], phrase("")))
    assert_printable(pdf, kit.options.page)
    assert "0 + 4 = 4 Also right: 8 − 4 = 4" in pdf.text and pdf.text.count("Hint:") == 20


def test_compact_parts_take_every_new_kind():
    kit = with_answer_notes(sample_kit(*NEW_CARDS))
    assert "3n + 1" in " ".join(
        word for page in compact_key(kit, body_box(kit)) for word in words_in(page)
    ).replace("\u00a0", " ")
    for proved in kit.cards:
        assert 40 <= puzzle_tile(Typesetter(kit, 9), proved, 90, 40).height < 50


@pytest.mark.parametrize("ask", ["squares", "rectangles"])
def test_a_big_figures_diagrams_run_on_over_the_page(ask):
    lines = "\\n".join(["+" + "--+" * 7, "|" + "  |" * 7] * 7 + ["+" + "--+" * 7])
    sample = sample_kit(f'figure: "{lines}", ask: {ask}')
    kit = preview_kit(sample.deck, sample.cards, paper="a5", large_print=True)
    assert f"Answer: {140 if ask == 'squares' else 784}" in Pdf(answers(kit)).text


def test_nothing_is_solved_while_it_is_drawn(monkeypatch):
    kit = with_answer_notes(sample_kit(*NEW_CARDS, "equation: X+X=I, move: 2", answers_on_back=True))
    monkeypatch.setattr("cardforge.puzzles.budget.Budget.__init__", None)
    for name in ("solve", "prove", "listed_for_key", "explain", "judge"):
        monkeypatch.setattr(solver, name, None)
    assert len(render(kit, ["cards", "answers", "worksheet", "slides", "mat"])) == 5
