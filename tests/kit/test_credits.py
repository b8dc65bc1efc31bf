"""The school, the author, the terms and each card's source; and a card as a print shop needs it."""

from dataclasses import replace

import pytest

from cardforge.app.kits import preview_kit, render
from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Document, Group, Sheet, Text
from cardforge.kit.cards.back import card_back
from cardforge.kit.cards.face import card_face
from tests.support.pdfs import Pdf
from tests.support.sample_kits import ONE_OF_EACH, sample_kit
from tests.support.scenes import walk

CARD = "equation: 6+4=4, move: 1, source: An old book"
SAFE_ZONE = 25.4 / 8


def kit_of(*cards, terms="Free to copy", **choices):
    sample = sample_kit(*cards)
    deck = replace(sample.deck, author="Ana Cruz", terms=terms)
    return preview_kit(deck, sample.cards, school="Rizal School", **choices)


def text_of(piece, **choices):
    return Pdf(render(kit_of(CARD, **choices), [piece])[f"{piece}.pdf"]).text


@pytest.mark.parametrize("piece", ["cards", "answers", "worksheet", "slides"])
def test_a_source_is_printed_with_the_author_and_terms(piece):
    text = text_of(piece)
    assert all(words in text for words in ("An old book", "By Ana Cruz", "Free to copy", "Rizal School"))


@pytest.mark.parametrize("choices", [{"backs": "none"}, {"answers_on_back": True}])
def test_a_card_without_the_common_back_names_the_school(choices):
    assert "Rizal School · An old book · By Ana Cruz" in text_of("cards", **choices)


@pytest.mark.parametrize("sticks", ["match", "popsicle"])
def test_each_mat_names_the_school(sticks):
    assert text_of("mat", sticks=sticks).count("Rizal School") >= 3


def test_long_terms_are_cut_short_on_a_card_and_whole_in_the_key():
    terms = "Free for any school to copy and change. " * 5
    assert "…" in text_of("cards", terms=terms, backs="none")
    assert terms.strip() in text_of("answers", terms=terms)


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize("choices", [{"sticks": "popsicle"}, {"stick_length": "toothpick"}])
def test_the_cut_outs_name_no_matches_when_the_sticks_are_not(language, choices):
    assert {"en": "matches", "fil": "posporo"}[language] in text_of("pieces", language=language)
    text = text_of("pieces", language=language, **choices)
    assert "matches" not in text and "posporo" not in text


@pytest.mark.parametrize("choices", [{}, {"answers_on_back": True, "language": "fil"}])
def test_colour_fills_the_bleed_and_text_keeps_to_the_safe_zone(choices):
    kit = kit_of(
        *ONE_OF_EACH,
        f"{CARD} of puzzles for long evenings, title: A title that fills its band up",
        bleed=SAFE_ZONE,
        **choices,
    )
    for items in (side(kit, proved) for proved in kit.cards for side in (card_face, card_back)):
        sheet = Sheet(63.5 + 2 * SAFE_ZONE, 88.9 + 2 * SAFE_ZONE, (Group(items, SAFE_ZONE, SAFE_ZONE),))
        picture = Pdf(Document("", [sheet], phrase(""))).pages[0].render(2)
        assert (255, 255, 255) not in map(picture.getpixel, [(1, 1), (picture.width - 3, picture.height - 3)])
        for text, place, _ in (one for one in walk(items) if isinstance(one[0], Text)):
            width, em = text.font.width(text.text, text.size), text.size * 25.4 / 72
            left = text.x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
            for x, y in map(place, [(left, text.y - 0.76 * em), (left + width, text.y + 0.24 * em)]):
                assert SAFE_ZONE <= x <= 63.5 - SAFE_ZONE and SAFE_ZONE <= y <= 88.9 - SAFE_ZONE, text.text


def test_a_credit_never_costs_a_wordy_card_its_place():
    row = ", ".join(f"[0, {y}, 0, {y + 1}]" for y in range(12))
    text = "Mend the sum, please. " * 13
    kit = kit_of(f"sticks: [{row}], move: 1, trick: none, text: '{text}', source: An old book", backs="none")
    assert text.strip() in Pdf(render(kit, ["cards"])["cards.pdf"]).text
