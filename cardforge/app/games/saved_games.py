"""Opening the game in a named file, or beginning one there."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardforge.app.decks import open_deck
from cardforge.app.games.game_file import deck_path
from cardforge.app.games.host import GameHost
from cardforge.app.games.referee import Clock
from cardforge.app.games.replays import replay
from cardforge.app.includes import find_deck
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.spelling import folded
from cardforge.base.tree import Pairs
from cardforge.drawing.icons import TOKEN_SYMBOLS
from cardforge.game.rules import USUAL_TOKENS
from cardforge.model.language import wording_for
from cardforge.planning.classroom import teams
from cardforge.source.files import is_file
from cardforge.source.yaml.reader import parse_yaml, read_text

# How many tokens, or each one's name with the people who play it.
Tokens = int | Mapping[str, Sequence[str]]

_EVENTS_KEY = re.compile(r"^events *:", re.IGNORECASE | re.MULTILINE)


def is_recorded_game(path: Path) -> bool:
    try:
        text = read_text(path)
        if _EVENTS_KEY.search(text):
            return True
        root = parse_yaml(text, str(path)).root
    except CardforgeError:
        return False
    keys = {folded(key.text) for key, _ in root.pairs} if isinstance(root, Pairs) else set()
    return "events" in keys or ("players" in keys and not keys & {"cards", "include"})


def open_game(
    path: Path,
    deck: str | None,
    tokens: Tokens | None,
    *,
    together: bool | None,
    seed: int | None,
    pupils: int | None = None,
    clock: Clock,
) -> GameHost:
    """A new game, or the one saved at `path` if it agrees with all that is asked; None asks for nothing."""
    if not is_file(path):
        cards = open_deck(deck).proved().checked()
        parted = teams(pupils, most=cards.deck.most_teams) if pupils else ()
        tokens = tokens or len(parted) or cards.deck.players or USUAL_TOKENS
        if isinstance(tokens, int):
            say = wording_for(cards.deck.language).say
            tokens = {say(f"play.team.{symbol}"): () for symbol in TOKEN_SYMBOLS[:tokens]}
        people = {token: names for token, names in tokens.items() if names}
        return GameHost.new(
            path, [*tokens], cards, people=people, together=together, seed=seed, pupils=pupils, clock=clock
        )
    saved = replay(path).record
    own_deck = deck_path(saved.deck, path)
    names = tuple(tokens) if isinstance(tokens, Mapping) else None
    has_own_deck = deck and own_deck and is_file(own_deck)
    differences = {
        "players": tokens and tokens != len(saved.players) and names != saved.players,
        "deck": has_own_deck and own_deck and own_deck.resolve() != find_deck(deck).resolve(),
        "rules": together not in (None, saved.rules.together) or pupils not in (None, saved.pupils),
        "seed": seed not in (None, saved.seed),
    }
    if found := tuple(phrase(f"problem.game.other.{key}") for key, differs in differences.items() if differs):
        raise CardforgeError(Problem(phrase("problem.game.differs", how=found), Location(str(path))))
    return GameHost.resume(path, deck, clock=clock)
