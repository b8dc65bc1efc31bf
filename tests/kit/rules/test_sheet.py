from dataclasses import replace
from functools import cache

import pytest

from cardforge.app.build import make_kit
from cardforge.base.problems import CardforgeError
from cardforge.base.wording import languages, load_wording
from cardforge.game.board import Bell, Board
from cardforge.game.rules import Rules
from cardforge.kit.rules.sheet import rules
from cardforge.model.paper import Page
from tests.support.pdfs import Pdf
from tests.support.sample_kits import WINDOW, sample_kit

SUM = "equation: 6+4=4, move: 1"
A5 = Page("a5", 148, 210)
WORDIEST = Rules(finish="bounce", chain=False, places=3, together=True)


@cache
def text_of(*cards, **deck):
    return Pdf(rules(sample_kit(*cards, deck=deck))).text


def test_the_front_has_the_whole_game_and_the_back_the_puzzles():
    front, back = (page.text for page in Pdf(rules(sample_kit())).pages)
    for words in (
        "2 to 6 tokens",
        "77 spaces",
        "1 or 2 people",
        "6 cards",
        "24 sticks",
        "A tie?",
        "If the lesson ends first",
    ):
        assert words in front
    for caption in ("MOVE FORWARD 4 SPACES", "GO BACK 7 SPACES", "GO BACK TO START"):
        assert caption in front
    assert "0 1 2 3 4 5 6 7 8 9" in back
    for words in ("Roman numerals", "every size", "half steps", "coin never moves", "Make × or ÷"):
        assert words in back


def test_the_ten_digits_are_drawn_with_their_own_numbers_of_sticks():
    with Pdf(rules(sample_kit(SUM))).plumbed() as document:
        page = document.pages[1]
        words = page.extract_words()
        level = next(word["top"] for word in words if word["text"] == "9")
        labels = [(word["x0"] + word["x1"]) / 2 for word in words if word["top"] == level]
        red = [
            curve
            for curve in page.curves
            if curve["non_stroking_color"] == pytest.approx((0.827, 0.188, 0.122), abs=0.002)
        ]
        heads = [curve["x0"] for curve in red if level - 65 < curve["top"] < level]
    assert [sum(abs(x - label) < 25 for x in heads) for label in labels] == [6, 2, 5, 5, 4, 5, 6, 3, 7, 6]


@pytest.mark.parametrize(
    ("chosen", "said", "unsaid"),
    [
        ({}, "You don’t need the exact number", "exactly on the finish"),
        ({"finish": "exact"}, "If a move is too big, stay put", "backwards"),
        ({"finish": "bounce"}, "count the extra spaces backwards", "stay put"),
        ({}, "it rings too", "Only one bell"),
        ({"chain": False}, "Only one bell rings", "it rings too"),
        ({}, "The first token to finish wins, and the game ends", "second place"),
        ({"places": 2}, "the next takes second place", "third"),
        ({"places": 3}, "take first, second and third place", "wins, and the game ends"),
        ({}, "you must try another card", "same round"),
        ({"together": True}, "There is no new card", "Everyone rolls once"),
        ({"together": True}, "in the same round? Roll again: the highest wins", "try another card"),
        ({"together": True}, "The first token to finish wins", "your places"),
        ({"together": True, "places": 2}, "in the same round? Roll for your places", "the highest wins"),
    ],
)
def test_the_words_follow_the_decks_rules(chosen, said, unsaid):
    text = text_of(SUM, rules=Rules(**chosen))
    assert said in text
    assert unsaid not in text


def test_the_time_is_the_decks_unless_cards_differ():
    assert "You have 60 seconds." in text_of(SUM)
    assert "You have 45 seconds, or the time on the card." in text_of(SUM, rules=Rules(seconds=45))


def test_the_bells_are_those_of_the_board():
    text = text_of(SUM, board=Board(20, (Bell(2, "back", 3),)))
    assert "20 spaces" in text and "GO BACK 3 SPACES" in text and "Going back stops at start" in text
    assert "FORWARD" not in text
    assert "The bells" not in text_of(SUM, board=Board(20))


def test_tokens_that_play_together_are_told_how_a_circle_of_bells_ends():
    circle = Board(20, (Bell(4, "forward", 4), Bell(8, "back", 4)))
    assert "obeyed in this round" in text_of(SUM, board=circle, rules=Rules(together=True))
    assert "obeyed in this round" not in text_of(SUM, board=circle)


def test_only_what_the_deck_uses_is_explained():
    text = text_of(SUM)
    assert not any(words in text for words in ("Roman", "Shapes", "×", "trick", "Special rules", "coin"))


@pytest.mark.parametrize(
    ("card", "said", "unsaid"),
    [
        (SUM, ["Move:"], ["Remove", "Add:", "fewer sticks"]),
        (f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}", ["fewer sticks"], ["unless", "exactly as many"]),
        (f"figure: {WINDOW}, remove: 2, goal: {{squares: 2}}", ["Remove:", "exactly as many"], ["Move:"]),
        (
            f"figure: {WINDOW}, remove: 1, goal: {{squares: 3, size: 1, loose: true}}",
            ["size is named", "are allowed"],
            [],
        ),
        ("heap: 7, goal: {squares: 2}", ["Never break"], ["Move:", "Remove", "Add:"]),
        ("equation: XI-V=IV, move: 1", ["one = sign", "Roman"], ["0 1 2 3", "Digits", "07"]),
        ("equation: 5+3, move: 1, goal: {value: 6}", ["07"], ["one = sign"]),
    ],
)
def test_only_the_changes_and_exceptions_that_a_card_has_are_explained(card, said, unsaid):
    back = Pdf(rules(sample_kit(card))).pages[1].text
    assert [words for words in (*said, *unsaid) if words in back] == said


def test_a_bell_is_spoken_of_only_where_it_can_be_met():
    assert "bell" not in text_of(SUM, board=Board(20), rules=Rules(finish="bounce")).lower()
    one_bell = Board(20, (Bell(15, "back", 3),))
    assert "it rings too" not in text_of(SUM, board=one_bell)
    assert "Bouncing back onto a bell" in text_of(SUM, board=one_bell, rules=Rules(finish="bounce"))


def test_the_equipment_is_enough_for_the_way_of_play():
    assert "24 sticks a coin the mats" in text_of()
    together = text_of(rules=Rules(together=True))
    assert "24 sticks each" in together and "a coin each" in together


def test_a_picture_that_no_mat_shows_as_printed_is_explained():
    card = f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}"
    assert "turn the mat" in text_of(f"{card}, tilt: 45")
    assert "turn the mat" not in text_of(card)


@pytest.mark.parametrize("language", languages())
def test_no_sentence_is_cut_short_by_a_comma_in_its_file(language):
    """Between braces, YAML takes what follows a comma for a key with no value."""
    assert [key for key, sentence in load_wording(language).sentences.items() if not sentence] == []


def test_loopholes_are_named_with_their_cards():
    text = text_of(
        SUM, "equation: 1+2=7, move: 1, allow: [leading-minus]", f"{SUM}, allow: [no-tails, leading-minus]"
    )
    assert "Cards 2 and 3: a minus in front." in text
    assert "Card 3: 6 or 9 without its tail." in text


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize(
    "options",
    [{"page": A5}, {"page": Page("letter", 215.9, 279.4, foot=15)}, {"large_print": True}],
    ids=["a5", "inkjet", "large print"],
)
def test_the_longest_rules_keep_to_one_sheet(options, language):
    pdf = Pdf(rules(sample_kit(language=language, deck={"rules": WORDIEST}, **options)))
    assert len(pdf.pages) == 2


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize("chosen", [Rules(), Rules(together=True), WORDIEST])
def test_the_classic_rules_in_large_print_keep_to_one_sheet_of_the_shortest_paper(chosen, language):
    kit = make_kit(paper="letter", margin="inkjet", large_print=True, language=language)
    assert len(Pdf(rules(replace(kit, deck=replace(kit.deck, rules=chosen)))).pages) == 2


def test_large_print_that_no_one_sheet_holds_runs_on_and_says_so():
    kit = sample_kit(page=A5, large_print=True)
    document = rules(kit)
    pages = Pdf(document).pages
    assert len(pages) > 2
    assert f"it takes {len(pages)} pages" in kit.wording.say(document.how_to_print)
    assert all(12 in page.type_sizes() for page in pages)


def test_paper_too_small_is_refused():
    with pytest.raises(CardforgeError, match="too little for the rules"):
        rules(sample_kit(page=Page("custom", 80, 120)))


def test_the_rules_say_who_lays_out_when_the_clock_starts_and_what_a_hint_costs():
    text = text_of(SUM)
    assert (
        "Players lay out the sticks" in text
        and "starts the clock" in text
        and "hint costs 10 seconds" in text
    )


def test_the_game_is_credited_and_only_our_own_cards_are_claimed():
    classic, own = Pdf(rules(make_kit())).text, text_of(SUM, author="Bb. Reyes", terms="Free for schools")
    assert all("published by Mabuhay Educational Center in 2004" in text for text in (classic, own))
    assert "Our words, cards and pictures are our own" in classic and "cards and pictures" not in own
    assert "Bb. Reyes" in own and "Free for schools" in own


@pytest.mark.parametrize(
    ("card", "said"),
    [
        (f"figure: {WINDOW}, ask: squares", "Count the small shapes and the big ones"),
        (f"figure: {WINDOW}, ask: perimeter", "sticks round the edge"),
        ("heap: 7, goal: {squares: 2}", "use every one"),
        ("equation: 5+3, move: 1, goal: {value: 6}", "no = sign"),
        (f"{SUM}, allow: [leading-zero]", "Special rules"),
    ],
)
def test_each_newer_kind_of_card_is_explained_only_where_it_is_used(card, said):
    assert said in text_of(card) and said not in text_of(SUM)


def test_a_deck_of_questions_is_not_told_how_to_move_sticks():
    text = text_of(f"figure: {WINDOW}, ask: area")
    assert "Area is" in text and "Pick a stick up" not in text and "Equations" not in text


def test_the_digits_are_drawn_in_the_shapes_that_the_deck_uses():
    own = f"{SUM}, digits: {{7: abcf}}"
    usual, changed = (Pdf(rules(sample_kit(card))).pages[1].ink() for card in (SUM, own))
    assert changed > usual
    assert "another shape" in text_of(SUM, own) and "another shape" not in text_of(own)


@pytest.mark.parametrize(("language", "match"), [("en", "match"), ("fil", "posporo")])
def test_no_match_is_named_when_the_sticks_are_not(language, match):
    text = Pdf(rules(sample_kit(language=language, sticks="popsicle"))).text.lower()
    assert match not in text and "ulo" not in text.split()
