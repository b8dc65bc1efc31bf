"""What the class form offers. Its plan, pages and PDF come from the routes of the Print page."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from cardforge.app.build import fitted_file
from cardforge.app.catalogue import bundled_deck
from cardforge.app.games.pace import cards_of, observed_pace
from cardforge.app.games.replays import replay
from cardforge.app.generate import translations_of
from cardforge.app.term import topics_for
from cardforge.base.bundled import DECKS, is_bundled, names_in
from cardforge.base.problems import CardforgeError
from cardforge.base.tree import plain
from cardforge.base.wording import languages, load_wording
from cardforge.game.board import CLASSIC_BOARD
from cardforge.game.pace import LESSON_MINUTES, USUAL_CLASS, Pace
from cardforge.model.deck import Deck
from cardforge.model.lesson import LAST_LED_GRADE
from cardforge.planning.classroom import LONGEST_LESSON, MIN_SPARE, SHORTEST_LESSON
from cardforge.planning.curriculum import load_curriculum
from cardforge.puzzles.chance import LOTS
from cardforge.studio.calls import Call, Route, get, post
from cardforge.studio.editor.board_routes import as_shown
from cardforge.studio.editor.deck_list import keep_once
from cardforge.studio.print_choices import chosen_kit, file_stem, options_of
from cardforge.studio.workspace import Workspace, deck_key

_MAX_GAMES = 20
_MIN_TIMED_CARDS = 3


def routes(workspace: Workspace) -> list[Route]:
    return [
        get("/api/class/choices", partial(_choices, workspace), "slow"),
        post("/api/class/deck", partial(_keep_lessons_deck, workspace), "print"),
    ]


def _keep_lessons_deck(workspace: Workspace, call: Call) -> object:
    """Saves the lesson's board and cards as a deck, for the projector. The same lesson is saved once."""
    options = options_of(call)
    fitted = chosen_kit(workspace, options, ["class"])
    assert fitted.deck
    data = fitted_file(_named_for_the_day(fitted.deck), ()).data
    stem = f"{file_stem(workspace, options).removesuffix('-game-day')}-game-day"
    return {"key": deck_key(keep_once(workspace, data, stem))}


def _named_for_the_day(deck: Deck) -> Deck:
    """So that the list of decks tells it from the deck that it was chosen from."""

    def title(language: str) -> str:
        say, own = load_wording(language).say, replace(deck, cards=()).in_language(language).title
        return say("lesson.deck_title", title=own.removesuffix(say("lesson.deck_title", title="")))

    titles = {language: title(language) for language in languages()}
    return replace(deck, title=titles[deck.language], translations=translations_of(titles, deck.language))


def _choices(workspace: Workspace, _: Call) -> object:
    deck, school = workspace.snapshot().deck, load_curriculum()
    play, has_own_board = deck.minutes, as_shown(deck).board != CLASSIC_BOARD
    lesson = min(max(play + MIN_SPARE, SHORTEST_LESSON), LONGEST_LESSON) if play else LESSON_MINUTES
    return {
        "usual": {"class_size": USUAL_CLASS, "lesson": lesson},
        "grades": {grade: topics_for(school, grade) for grade in school.grades},
        "topics": list(school.topics),
        "weeks": LOTS,
        "last_led_grade": LAST_LED_GRADE,
        "is_led": deck.rules.led,
        "is_together": deck.rules.together,
        "has_own_board": has_own_board,
        "game": _usual_game(workspace, has_own_board),
        "is_ready_made": is_bundled(workspace.path),
        "paces": list(_paces(workspace)),
    }


def _usual_game(workspace: Workspace, has_own_board: bool) -> str | None:
    """How much of the deck's game a class keeps until she chooses; None where she has set nothing.

    Play in turn is the default, and so counts as her choice only on her own board, or where it is typed.
    """
    if workspace.is_bundled:
        return None
    if has_own_board:
        return "own"
    snapshot = workspace.snapshot()
    rules = plain(snapshot.keys.nodes["rules"]) if snapshot.keys and "rules" in snapshot.keys.nodes else {}
    typed = [*rules] if isinstance(rules, dict) else []
    if not rules or (typed == ["seconds"] and _has_ready_made_time(snapshot.deck)):
        return None
    return "own" if "together" in typed or snapshot.deck.rules.together else "together"


def _has_ready_made_time(deck: Deck) -> bool:
    """Whether most of its cards are from a bundled deck with the same time, as in a copy of one."""
    copied = sum((card.puzzle, deck.rules.seconds) in _ready_made_times() for card in deck.cards)
    return 2 * copied > len(deck.cards)


@cache
def _ready_made_times() -> set[tuple[object, int]]:
    decks = map(bundled_deck, names_in(DECKS))
    return {(card.puzzle, deck.rules.seconds) for deck in decks for card in deck.cards}


def _paces(workspace: Workspace) -> Iterator[object]:
    """The pace of each of the deck's newest games that recorded its times, as options of a build."""
    for number, path in list(workspace.games().items())[:_MAX_GAMES]:
        with suppress(CardforgeError):
            game = replay(path)
            cards = cards_of(game, None)
            if sum(card.handling is not None for card in cards) >= _MIN_TIMED_CARDS:
                pace = observed_pace(cards, Pace())
                options = {
                    name: str(getattr(pace, name)) for name in ("solve_rate", "solve_time", "handling")
                }
                yield {"game": number, "name": game.record.name, "cards": len(cards), "options": options}
