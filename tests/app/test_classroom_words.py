"""Pupils and teachers are shown a classroom's words, one for each thing, and no statistics."""

import re

import pytest
import yaml

import cardforge
from cardforge.base.bundled import DECKS, TEMPLATES
from cardforge.base.wording import load_wording
from tests.support.pdfs import Pdf

UNWANTED = {
    "en": r"games? in 10|in 10 games|handling|assumes|median|seeded|solver|loopholes?|cells?"
    r"|part (the|a) field|regions?|(is|it) worth (\d|a number|#)|timers?|heaps?|level stick",
    "fil": r"sa 10 laro|ipinapalagay|solver|bukid|rombo|bunton|(pagtu)?tuos|batang|bata",
}
# These sections are for editors, but for their `@page` forms; `typed` is only read, never shown.
NOT_ON_PAGES = re.compile(r"(report|referee|game\.pace|typed|simulation\.(columns|method)|problem|advice)\.")
# Only a sentence that was written for its card can know that it has a true sum, or a plot of land.
UNWANTED_IN_WORDING = {"en": UNWANTED["en"] + "|sums?|plots?", "fil": UNWANTED["fil"] + "|lote(ng)?|solusyon"}
every_language = pytest.mark.parametrize("language", UNWANTED)


def found(pattern, text):
    """A blank's name is never shown, so it is passed over."""
    shown = re.sub(r"\{\w+\}|\$\w+|\$\(.*?\)", "#", text)
    return [match[0] for match in re.finditer(rf"\b(?:{pattern})(?![\w-])", shown, re.IGNORECASE)]


def texts_in(tree, keys, key=None):
    if isinstance(tree, dict):
        return [text for name, value in tree.items() for text in texts_in(value, keys, name)]
    if isinstance(tree, list):
        return [text for value in tree for text in texts_in(value, keys, key)]
    return [tree] if key in keys else []


@every_language
def test_no_sentence_of_a_page_has_an_unwanted_word(language):
    sentences = load_wording(language).sentences
    on_pages = {key: text for key, text in sentences.items() if "@page" in key or not NOT_ON_PAGES.match(key)}
    assert len(on_pages) > 1500
    pattern = UNWANTED_IN_WORDING[language]
    assert {key: words for key, text in on_pages.items() if (words := found(pattern, text))} == {}


@pytest.mark.parametrize(
    "path", [*DECKS.glob("*.yaml"), *TEMPLATES.glob("lessons/*.yaml")], ids=lambda path: path.stem
)
def test_no_bundled_deck_or_lesson_has_one(path):
    tree = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
    texts = texts_in(tree, {"title", "text", "hint", *UNWANTED})
    assert texts and found("|".join(UNWANTED.values()), " ".join(texts)) == []


@every_language
@pytest.mark.parametrize("options", [{"grade": 4, "week": 2, "lesson": 40}, {"minutes": 30}], ids=str)
def test_no_built_page_or_note_has_one(tmp_path, language, options):
    built = cardforge.build(folder=tmp_path, language=language, class_size=42, **options)
    pages = {path.name: Pdf(path).text for path in tmp_path.glob("*.pdf")}
    assert "teacher.pdf" in pages or "class.pdf" in pages
    assert {name: words for name, text in pages.items() if (words := found(UNWANTED[language], text))} == {}
    assert built.notes and found(UNWANTED["en"], " ".join(built.notes)) == []


@pytest.mark.parametrize(("deck", "topic"), [("patterns", None), ("school-tasks", "perimeter")])
def test_a_game_of_questions_asks_for_no_sticks_or_mats(tmp_path, deck, topic):
    cardforge.build(deck, tmp_path, topic=topic, class_size=20, only=["rules", "teacher"])
    front = Pdf(tmp_path / "rules.pdf").pages[0].text
    assert "paper and a pencil" in front
    assert found("sticks?|mats?", f"{front} {Pdf(tmp_path / 'teacher.pdf').text}") == []
