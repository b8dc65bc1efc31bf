"""A deck as one web page, for practice with no server."""

from os import PathLike
from pathlib import Path

from cardforge.app.decks import DeckSource, Progress, ProvedDeck, proved
from cardforge.app.practice.answers import stored_verdicts
from cardforge.app.practice.page import page
from cardforge.app.printing.made_files import save_made_file
from cardforge.base.wording import languages
from cardforge.model.language import wording_for
from cardforge.views.screen import on_screen


def practice(
    deck: DeckSource,
    path: str | PathLike[str],
    *,
    language: str | None = None,
    progress: Progress | None = None,
) -> ProvedDeck:
    """Writes the page, in the deck's language unless another is given. It replaces only an earlier one."""
    proved_deck = proved(deck)
    save_made_file(Path(path), practice_html(proved_deck, language, progress).encode())
    return proved_deck


def page_languages() -> list[str]:
    return languages()


def practice_html(
    proved_deck: ProvedDeck, language: str | None = None, progress: Progress | None = None
) -> str:
    language = language or proved_deck.deck.language
    wording, cards = wording_for(language), []
    for done, card in enumerate(proved_deck.cards, 1):
        cards.append(on_screen(card, wording) | {"stored": stored_verdicts(card, wording)})
        if progress:
            progress(done, len(proved_deck.cards))
    return page(proved_deck.deck.in_language(language).title, cards, wording)
