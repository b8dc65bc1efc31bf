"""A deck as one web page, for practice with no server."""

from os import PathLike
from pathlib import Path

from cardforge.api.decks import DeckSource, Examination, Progress, proved
from cardforge.api.practice_answers import stored_answers
from cardforge.api.practice_cards import on_screen
from cardforge.api.practice_page import page
from cardforge.api.saving import save_made_file
from cardforge.content.wording import load_wording


def practice(
    deck: DeckSource,
    path: str | PathLike[str],
    *,
    language: str | None = None,
    progress: Progress | None = None,
) -> Examination:
    """Writes the page, in the deck's language unless another is given. It replaces only an earlier one."""
    examination = proved(deck)
    save_made_file(Path(path), practice_html(examination, language, progress).encode())
    return examination


def practice_html(
    examination: Examination, language: str | None = None, progress: Progress | None = None
) -> str:
    language = language or examination.deck.language
    wording, cards = load_wording(language), []
    for done, card in enumerate(examination.cards, 1):
        cards.append(on_screen(card, wording) | {"stored": stored_answers(card)})
        if progress:
            progress(done, len(examination.cards))
    return page(examination.deck.in_language(language).title, cards, wording)
