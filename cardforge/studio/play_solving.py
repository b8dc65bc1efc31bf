"""The routes for solving a card on screen, and for the practice file."""

from functools import partial

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.routing import BaseRoute

from cardforge.api.practice import practice_html
from cardforge.api.practice_cards import on_screen, thumbnail
from cardforge.api.solving import check
from cardforge.content.deck import ProvedCard
from cardforge.puzzles.registry import medium_of
from cardforge.studio.calls import Call, attachment, get, post
from cardforge.studio.lanes import SEARCHING
from cardforge.studio.workspace import Workspace


def routes(workspace: Workspace) -> list[BaseRoute]:
    return [
        get("/api/solve", partial(_cards, workspace), SEARCHING),
        get("/api/solve/{number}", lambda call: on_screen(_card(workspace, call), call.wording), SEARCHING),
        post("/api/solve/{number}", partial(_judge, workspace), SEARCHING),
        post("/api/practice", partial(_practice, workspace), SEARCHING),
    ]


def _cards(workspace: Workspace, call: Call) -> object:
    examination = workspace.proved()
    return {
        "title": examination.deck.in_language(call.language).title,
        "cards": [thumbnail(card, call.language) for card in examination.cards],
    }


def _card(workspace: Workspace, call: Call) -> ProvedCard:
    cards = workspace.proved().cards
    return cards[call.integer("number", 1, len(cards)) - 1]


def _judge(workspace: Workspace, call: Call) -> object:
    proved, say = _card(workspace, call), call.wording.say
    if call.text("fingerprint") != thumbnail(proved, call.language)["fingerprint"]:
        raise HTTPException(409, "this card has changed in the deck; reload the page")
    puzzle, medium = proved.card.puzzle, medium_of(proved.card.puzzle)
    last = len(medium.table(puzzle).places) - 1
    filled = frozenset(item.integer("filled", 0, last) for item in call.items("filled", last + 1))
    if puzzle.trick:
        return {"verdict": "unsure", "reason": say("practice.trick")}
    result = medium.read_table(puzzle, filled)
    if not result:
        return {"verdict": "wrong", "reason": say("solve.unreadable")}
    verdict = check(proved.card, result, call.language)
    return {"verdict": "right" if verdict.right else "wrong", "reason": verdict.reason}


def _practice(workspace: Workspace, call: Call) -> Response:
    page = practice_html(workspace.proved(), call.language)
    return attachment(workspace.beside("-practice.html").name, page.encode(), "text/html")
