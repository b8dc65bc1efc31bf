"""Cards on offer: those of the bundled decks, and new ones like a card of the open deck."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from functools import cache, partial

from cardforge.app.catalogue import bundled_deck, bundled_decks
from cardforge.app.generate import more_like
from cardforge.base.bundled import DECKS, names_in
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.game.rules import Rules
from cardforge.model.deck import Card, Deck
from cardforge.planning.curriculum import load_curriculum
from cardforge.studio.calls import Call, Route, get
from cardforge.studio.editor.card_routes import entry_at, named_entry
from cardforge.studio.editor.deck_editor import ClashError
from cardforge.studio.pictures import as_address, face_response, face_sheet, in_words
from cardforge.studio.snapshot import remembered_identity, remembered_proof
from cardforge.studio.workspace import Workspace, deck_key

_NEW_CARDS = 10


def routes(workspace: Workspace) -> list[Route]:
    return [
        get("/api/shelf", partial(_shelf, workspace), "slow"),
        get("/api/shelf/{name}", partial(_bundled_cards, workspace), "slow"),
        get("/api/shelf/{name}/{number}", partial(_bundled_face, workspace), "slow"),
        get("/api/cards/more", partial(_more_like, workspace), "slow"),
    ]


@cache
def _bundled(name: str) -> Deck:
    """A card that its deck gives more time than usual takes that time with it."""
    deck = bundled_deck(name)
    seconds = deck.rules.seconds if deck.rules.seconds != Rules().seconds else None
    return replace(deck, cards=tuple(replace(card, seconds=card.seconds or seconds) for card in deck.cards))


_listed = cache(bundled_decks)


def ready_decks(call: Call) -> list[dict[str, object]]:
    """The bundled decks, with their titles in the page's language."""
    listed = _listed(language=call.language)
    return [{**asdict(one), "key": deck_key(DECKS / f"{one.name}.yaml")} for one in listed]


def _shelf(workspace: Workspace, call: Call) -> object:
    """The decks that the open one has whole come last."""
    have = _identities(workspace)

    whole = {
        one.name
        for one in _listed(language=call.language)
        if one.cards <= len(have)
        and all(remembered_identity(card.puzzle) in have for card in _bundled(one.name).cards)
    }
    return sorted(ready_decks(call), key=lambda deck: deck["name"] in whole)


def _bundled_cards(workspace: Workspace, call: Call) -> object:
    name, school = call.choice("name", names_in(DECKS)), load_curriculum()
    topic = call.values.get("topic") and call.choice("topic", school.topics)
    cards = [card for card in _bundled(name).cards if not topic or topic in school.topics_of(card.puzzle)]
    if call.values.get("grade"):
        # A deck that is meant for two grades holds cards that a lesson for the lower one would leave out.
        grade = call.integer("grade", min(school.grades), max(school.grades))
        cards = [card for card in cards if school.suits(card.puzzle, grade, remembered_proof(card.puzzle))]
    return _offers(workspace, call, cards, lambda card: f"/api/shelf/{name}/{card.number}")


def _bundled_face(workspace: Workspace, call: Call) -> object:
    cards = _bundled(call.choice("name", names_in(DECKS))).cards
    return face_response(workspace.snapshot().deck, cards[call.integer("number", 1, len(cards)) - 1])


def _more_like(workspace: Workspace, call: Call) -> object:
    snapshot = workspace.snapshot()
    entry = named_entry(call, workspace, snapshot) if call.has("handle") else entry_at(call, snapshot)
    if entry is None or entry.card is None:
        raise ClashError
    deck, seed = snapshot.deck, int(entry.fingerprint[:8], 16) + call.integer("seed")
    found = more_like(entry.card, _NEW_CARDS, seed, deck.cards)
    cards = [replace(card, number=number) for number, card in enumerate(found, snapshot.own_count + 1)]
    return _offers(workspace, call, cards, lambda card: as_address(face_sheet(deck, card)))


def _identities(workspace: Workspace) -> set[object]:
    return {remembered_identity(card.puzzle) for card in workspace.snapshot().deck.cards}


def _offers(workspace: Workspace, call: Call, cards: Iterable[Card], face: Callable[[Card], str]) -> object:
    have, deck = _identities(workspace), workspace.snapshot().deck
    return [
        {
            "keys": card_to_mapping(card),
            "face": face(card),
            "label": ", ".join(filter(None, in_words(card, deck, call.wording).values())),
            "is_in_deck": remembered_identity(card.puzzle) in have,
        }
        for card in cards
    ]
