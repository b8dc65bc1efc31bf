import unicodedata
from dataclasses import replace

import pytest
from PIL import ImageChops

from cardforge.app.kits import preview_kit
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing.scene import Document
from cardforge.kit.cards.back import back_sheet
from cardforge.kit.cards.face import card_sheet
from cardforge.puzzles.model import Proof
from cardforge.puzzles.moves import with_count
from tests.support.pdfs import Pdf
from tests.support.sample_kits import GLASS, ONE_OF_EACH, WINDOW, sample_kit
from tests.support.scenes import sticks_in

SUM = "equation: 6+4=4, move: 1"


def printed(kit, side=card_sheet):
    return Pdf(Document("", [side(kit, proved) for proved in kit.cards], phrase(""))).pages


def puzzle_sticks(card, **options):
    kit = sample_kit(card, **options)
    return [stick.length for stick in sticks_in(kit, card_sheet(kit, kit.cards[0]).items[-1:])]


def test_a_card_says_all_that_a_player_needs():
    (page,) = printed(sample_kit(f"title: Slip, {SUM}, seconds: 45, level: hard, allow: all"))
    assert (page.width, page.height) == pytest.approx((88.9, 63.5), abs=0.01)
    for words in ("1 Slip", "Move 1 stick", "Hard", "45 sec", "18 sticks", "Allowed here"):
        assert words in page.text


def test_sticks_to_be_added_are_counted_apart():
    assert "20+1 sticks" in printed(sample_kit("equation: 5-3=8, add: 1"))[0].text


def test_an_authors_text_replaces_the_task():
    (page,) = printed(sample_kit(f"{SUM}, text: Mend it. Be quick."))
    assert "Mend it. Be quick." in page.text and "Move 1" not in page.text


def test_half_steps_are_named_even_under_an_authors_text():
    card = f"figure: {WINDOW}, step: 0.5, move: 2, goal: {{squares: 7}}"
    for page in printed(sample_kit(card, f"{card}, text: Make seven.")):
        assert page.text.count("half a step") == 1


def test_a_puzzle_too_large_to_count_is_refused():
    row = ", ".join(f"[{x}, 0, {x + 1}, 0]" for x in range(50))
    with pytest.raises(CardforgeError, match=r"sample\.yaml:4.*too large for its card"):
        printed(sample_kit(f"sticks: [{row}], move: 1, trick: none"))


def test_a_front_is_the_same_whatever_the_answer_and_hint():
    kit = sample_kit(*ONE_OF_EACH, f"{SUM}, answer: 8-4=4, hint: Look at the six")
    unknown = Proof((), complete=False, fewest=None)
    blind = [
        replace(one, answer=None, proof=unknown, card=replace(one.card, answer=None, hint=""))
        for one in kit.cards
    ]
    for page, without in zip(printed(kit), printed(replace(kit, cards=tuple(blind))), strict=True):
        assert page.text == without.text
        assert not ImageChops.difference(page.render(), without.render()).getbbox()


def test_levels_differ_without_colour_or_words():
    kit = sample_kit(
        *(
            f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}, level: {level}"
            for level in ("easy", "medium", "hard")
        ),
        theme="black-and-white",
    )
    pips = [
        sum(255 - grey for grey in page.render(6).convert("L").crop((24, 462, 130, 486)).tobytes())
        for page in printed(kit)
    ]
    assert pips[0] * 1.1 < pips[1] < pips[2] / 1.1


@pytest.mark.parametrize(
    ("card", "count", "least"),
    [
        (SUM, 18, 10),
        ("equation: 99+1=106, move: 1", 32, 7),
        ("equation: X+X=I, move: 2", 9, 11),
        ("equation: VI+IV=XII, move: 1", 14, 8),
        ("equation: 111+222+333=665, move: 1, trick: none", 59, 3.8),
        (f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}", 12, 17),
    ],
)
def test_every_stick_is_drawn_and_drawn_large(card, count, least):
    lengths = puzzle_sticks(card)
    assert len(lengths) == count
    assert len(set(lengths)) == 1 and lengths[0] >= least


def test_a_wordy_task_leaves_its_figure_large():
    text = "Move 2 sticks to get the olive out of the glass. The glass may turn but must keep its shape."
    assert min(puzzle_sticks(f"sticks: {GLASS}, step: 0.5, move: 2, trick: none, text: {text}")) >= 16


def test_on_a_wide_card_a_figure_stands_beside_its_words():
    assert min(puzzle_sticks(f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}", card_size=(89, 58))) >= 12


def test_a_card_that_asks_for_a_picture_shows_it():
    ell, row = r'"+\n|\n+--+--+"', r'"+--+--+--+"'
    lengths = puzzle_sticks(f"figure: {ell}, move: 1, goal: {{shape: {row}}}")
    assert lengths.count(max(lengths)) == lengths.count(min(lengths)) == 3


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "index", "5x3in"])
@pytest.mark.parametrize("large_print", [False, True])
def test_every_size_holds_every_kind_of_card(size, language, large_print):
    sample = sample_kit()
    kit = preview_kit(
        sample.deck,
        sample.cards,
        card_size=size,
        language=language,
        large_print=large_print,
        answers_on_back=True,
    )
    for page in (*printed(kit), *printed(kit, back_sheet)):
        ink = page.ink_box(2)
        assert ink.x >= 2 and ink.right <= page.width - 2 and ink.y >= 2 and ink.bottom <= page.height - 2
        assert min(page.type_sizes()) >= 7.99


def test_large_print_has_nothing_under_twelve_points():
    sample = sample_kit()
    assert (
        min(
            min(page.type_sizes())
            for page in printed(preview_kit(sample.deck, sample.cards, large_print=True))
        )
        >= 12
    )


@pytest.mark.parametrize("title", ["Niño ₱5 − 2×3 “a”", "Ωμέγα Жук Việt", "<b>A & B</b>", "<img src=x>"])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_title_prints_as_typed(title, form):
    kit = sample_kit(SUM)
    card = replace(kit.cards[0].card, title=unicodedata.normalize(form, title))
    assert title in printed(replace(kit, cards=(replace(kit.cards[0], card=card),)))[0].text


def test_long_text_wraps_then_shrinks_and_loses_no_word():
    short, long = "Mend the sum, please. " * 2, "Mend the sum, please. " * 10
    pages = printed(sample_kit(f"{SUM}, text: '{short}'", f"{SUM}, text: '{long}'"))
    assert short.strip() in pages[0].text and long.strip() in pages[1].text
    assert 10.5 in pages[0].type_sizes() and 10.5 not in pages[1].type_sizes()


@pytest.mark.parametrize(
    ("keys", "message", "hint"),
    [
        (f"text: {'much too long ' * 50}", "does not fit", "shorten it"),
        (f"title: {'far too long ' * 12}", "does not fit", "shorten it"),
        ("title: 火柴", "U+706B", "--font"),
    ],
)
def test_text_that_cannot_print_names_its_line(keys, message, hint):
    with pytest.raises(CardforgeError) as caught:
        printed(sample_kit(SUM, f"id: bad, equation: 9-3=0, move: 1, {keys}"))
    (problem,) = caught.value.problems
    assert (problem.where.line, problem.card) == (5, "bad")
    assert message in problem.message and hint in problem.hint


def test_an_answer_on_the_back_claims_no_more_than_is_proved():
    cards = (
        SUM,
        f"figure: {WINDOW}, remove: 2, goal: {{squares: 2}}",
        "equation: 1+1=7, move: 1, trick: Squint",
    )
    several, removed, trick = (
        page.text for page in printed(sample_kit(*cards, answers_on_back=True), back_sheet)
    )
    assert "Answer 1" in several and "Other answers" in several and "Dark sticks" in several
    assert "Dark sticks" not in removed
    assert "Squint" in trick and "not proved" in trick


def test_a_back_allows_for_answers_in_fewer_moves():
    kit = sample_kit("equation: 9-3=0, move: 1", answers_on_back=True)
    (only,) = kit.cards
    puzzle = with_count(only.card.puzzle, 2)
    quicker = replace(only, card=replace(only.card, puzzle=puzzle))
    pages = printed(replace(kit, cards=(only, quicker)), back_sheet)
    assert ["Other answers" in page.text for page in pages] == [False, True]
