import re
from dataclasses import replace

import pytest

from cardforge.base.problems import CardforgeError
from cardforge.model.paper import Page
from cardforge.puzzles import solver
from cardforge.puzzles.model import Proof
from tests.support.pdfs import Pdf, assert_printable
from tests.support.sample_kits import WINDOW, answers, sample_kit

SUM = "equation: 6+4=4, move: 1"
WAFFLE = r'"+--+--+--+\n|  |  |  |\n+--+--+--+\n|  |  |  |\n+--+--+--+\n|  |  |  |\n+--+--+--+"'


def text_of(*cards):
    return Pdf(answers(sample_kit(*cards))).text


def test_an_equation_has_its_answer_count_others_hints_and_loopholes():
    text = text_of(f"{SUM}, title: Slip, hint: Think small., source: An old book")
    assert text.index("0 + 4 = 4") < text.index("2 answers. Also right: 8 − 4 = 4")
    assert re.search(r"Hints: \(1\) Think small\. \(2\) .* \(3\) Look at", text)
    assert "not allowed here: 5 + 4 = 9" in text
    assert "Source: An old book" in text


def test_the_authors_answer_leads():
    text = text_of(f"{SUM}, answer: 8-4=4")
    assert text.index("8 − 4 = 4") < text.index("Also right: 0 + 4 = 4")


def test_taken_and_laid_sticks_are_marked():
    with Pdf(answers(sample_kit(f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}"))).plumbed() as document:
        curves = document.pages[0].curves
        dashed = [curve for curve in curves if curve["dash"] and curve["dash"][0]]
        blue = [
            curve
            for curve in curves
            if curve["fill"] and curve["non_stroking_color"] == pytest.approx((0, 0.29, 0.455), abs=0.003)
        ]
    # The legend has one of each, and a laid match is a body and a head.
    assert (len(dashed) - 1, len(blue) / 2 - 1) == (3, 3)


def test_mirror_images_are_grouped_and_all_are_accounted_for():
    text = text_of(f"figure: {WINDOW}, step: 0.5, move: 2, goal: {{squares: 7}}")
    assert "12 answers. 3 of them are this answer, turned or flipped. Also right: ×8" in text


def test_a_long_list_is_capped_and_said_to_be():
    card = "equation: 365+239=598, move: 3"
    total = len(solver.solve(sample_kit(card).cards[0].card.puzzle).solutions)
    said = re.search(
        r"(\d+) answers\. (\d+) of the rest are not shown\. Also right: (.*?) (Just|Hints)", text_of(card)
    )
    assert int(said[1]) == total == 1 + int(said[2]) + said[3].count("=")


def test_a_search_cut_short_says_at_least(monkeypatch):
    kit = sample_kit(f"figure: {WAFFLE}, move: 8, goal: {{squares: 6}}")
    monkeypatch.setattr(solver, "listed_for_key", lambda puzzle, proof: proof)
    assert re.search(r"At least \d+ answers", Pdf(answers(kit)).text)


def test_an_answer_in_fewer_moves_is_shown_too():
    assert re.search(
        r"Just 1 move is right too, such as: \S+ . \S+ . \S+", text_of("equation: X+X=I, move: 2")
    )


def test_a_trick_is_marked_as_not_proved():
    text = text_of("equation: 1+1=3, trick: Stand on your head., text: Make it true.")
    assert "Stand on your head. A trick card. This is the author’s answer, and is not proved." in text
    assert not re.search(r"\d answers?\.", text)


def test_an_open_search_is_never_called_no_solution():
    kit = sample_kit(SUM)
    unsolved = replace(kit.cards[0], proof=Proof((), complete=False, fewest=None), answer=None)
    assert "The search was cut short" in Pdf(answers(replace(kit, cards=(unsolved,)))).text


def test_not_equal_is_printed_with_its_sign():
    assert "6 − 4 ≠ 4" in text_of(f"{SUM}, allow: [not-equal], answer: 6-4≠4")


@pytest.mark.parametrize(
    ("keys", "cause"), [("hint: 火", "has no “火”"), ('hint: "' + "go\\n" * 100 + '"', "taller than a page")]
)
def test_words_that_cannot_be_printed_are_refused_at_the_cards_line(keys, cause):
    with pytest.raises(CardforgeError, match=f"sample.yaml:5:.*{cause}"):
        text_of(SUM, f"equation: 9-3=0, move: 1, {keys}")


def test_a_big_key_says_where_it_stopped_seeking_loopholes(monkeypatch):
    cards = SUM, "equation: 9-3=0, move: 1"
    assert text_of(*cards).count("not allowed here") == 2
    monkeypatch.setattr("cardforge.app.answer_notes.MAX_SOUGHT_FOR_LOOPHOLES", 1)
    text = text_of(*cards)
    assert text.count("not allowed here") == 1
    assert "for the first 1 equations only" in text


def test_an_entry_taller_than_a_small_page_runs_on_to_the_next():
    page = Page("custom", 148, 170)
    kit = sample_kit(f"figure: {WAFFLE}, move: 6, goal: {{squares: 5}}", page=page, large_print=True)
    pdf = Pdf(answers(kit))
    assert_printable(pdf, page)
    assert "Move 6 sticks" in pdf.pages[0].text and "Hints" not in pdf.pages[0].text and "Hints" in pdf.text


def test_a_very_long_key_is_drawn_as_it_is_written(monkeypatch):
    kit = sample_kit(*(f"equation: {tens}9-3={tens}0, move: 1" for tens in range(1, 31)))
    whole = Pdf(answers(kit))
    monkeypatch.setattr("cardforge.kit.layout.page._MAX_COUNTED", 2)
    assert not isinstance(answers(kit).sheets, list)
    assert Pdf(answers(kit)).text == re.sub(r"(Page \d) of \d", r"\1", whole.text) != whole.text
