"""The routes for solving a card on screen, and for the practice file."""

from functools import partial

from cardforge.app.practice.page import practice_html
from cardforge.base.phrase import phrase
from cardforge.formats.fingerprints import fingerprint
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.studio.calls import Call, Reply, RequestError, Route, attachment, get, post
from cardforge.studio.workspace import Workspace
from cardforge.views.screen import on_screen, thumbnail
from cardforge.views.verdicts import ScreenVerdict, judge_table, judge_typed


def routes(workspace: Workspace) -> list[Route]:
    return [
        get("/api/solve", partial(_cards, workspace), "slow"),
        get("/api/solve/{number}", lambda call: on_screen(_card(workspace, call), call.wording), "slow"),
        post("/api/solve/{number}", partial(_judge, workspace), "slow"),
        post("/api/practice", partial(_practice, workspace), "slow"),
    ]


def _cards(workspace: Workspace, call: Call) -> object:
    proved_deck = workspace.proved()
    return {
        "title": proved_deck.deck.in_language(call.language).title,
        "cards": [thumbnail(card, call.wording) for card in proved_deck.cards],
    }


def _card(workspace: Workspace, call: Call) -> ProvedCard:
    cards = workspace.proved().cards
    return cards[call.integer("number", 1, len(cards)) - 1]


def _judge(workspace: Workspace, call: Call) -> object:
    return verdict_on(_card(workspace, call), call).to_json(call.wording)


def verdict_on(proved: ProvedCard, call: Call) -> ScreenVerdict:
    """The verdict on the table or the typed answer that the page sent, if the page still shows this card."""
    if call.text("fingerprint") != fingerprint(proved.card.puzzle):
        raise RequestError(409, phrase("problem.game.card_changed"))
    if traits_of(proved.card.puzzle).is_still:
        return judge_typed(proved, call.text("typed"))
    last = len(medium_of(proved.card.puzzle).table(proved.card.puzzle).places) - 1
    filled = frozenset(item.integer("filled", 0, last) for item in call.items("filled", last + 1))
    return judge_table(proved, filled)


def _practice(workspace: Workspace, call: Call) -> Reply:
    page = practice_html(workspace.proved(), call.language)
    return attachment(workspace.beside("-practice.html").name, page.encode(), "text/html")
