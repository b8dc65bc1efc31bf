"""Solutions, verdicts and hints."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardforge.app.decks import DeckSource, Progress, open_deck
from cardforge.app.prove import prove_card
from cardforge.base.geometry import Stick
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Problem, has_errors, raise_errors
from cardforge.base.spelling import nearest, quoted
from cardforge.base.values import listed
from cardforge.formats.deck.reader import read_card
from cardforge.formats.typed_words import read_written
from cardforge.game.rules import Rules
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.model.language import wording_for
from cardforge.puzzles import solver
from cardforge.puzzles.model import Level, Result
from cardforge.puzzles.registry import traits_of
from cardforge.puzzles.traits import Traits
from cardforge.views.card import CardView


@dataclass(frozen=True, slots=True)
class SolvedCard:
    """A card's listed solutions, the plainest first. Unless `complete`, there may be more.

    Unless `fewest_is_exact`, fewer moves than `fewest` may do.
    """

    card: Card
    solutions: tuple[Result, ...]
    complete: bool
    fewest: int | None
    fewest_is_exact: bool
    level: Level | None
    problems: tuple[Problem, ...]

    @classmethod
    def of(cls, proved: ProvedCard, problems: Sequence[Problem]) -> "SolvedCard":
        proof = proved.proof
        found = proof.solutions, proof.complete, proof.fewest, proof.fewest_is_exact
        return cls(proved.card, *found, proved.level, tuple(problems))

    @property
    def may_leave_grid(self) -> bool:
        """Whether a right answer may lie off the grid, which is all that was searched."""
        return traits_of(self.card.puzzle).may_leave_grid

    def to_json(self) -> dict[str, object]:
        puzzle, traits = self.card.puzzle, traits_of(self.card.puzzle)
        return {
            "id": self.card.id,
            "count": len(self.solutions),
            "complete": self.complete,
            "fewest": self.fewest,
            "fewest_is_exact": self.fewest_is_exact,
            "level": self.level,
            "trick": traits.is_trick,
            "proved": traits.is_proved,
            "start": _start_json(traits),
            "solutions": [traits.answer_type.to_json(puzzle, result) for result in self.solutions],
        }


@dataclass(frozen=True, slots=True)
class Check:
    """`right` is None where the answer is for the teacher to judge."""

    right: bool | None
    reason: str


def solve(
    deck: DeckSource | Card | Mapping[str, object] = None,
    *,
    cards: Sequence[str] = (),
    progress: Progress | None = None,
) -> tuple[SolvedCard, ...]:
    """The solutions of one card or its keys, or of a deck's cards: those named, or else all.

    Raises `CardforgeError` where the deck can't be read. A card with no solution has that in its `problems`.
    """
    deck = read_card(deck) if isinstance(deck, Mapping) else deck
    opened = open_deck(Deck("", (deck,)) if isinstance(deck, Card) else deck)
    if has_errors(opened.problems):
        raise CardforgeError(*opened.proved().problems)
    chosen = tuple(dict.fromkeys(find_card(opened.deck, name) for name in listed(cards))) or opened.deck.cards
    unproved = replace(opened, deck=replace(opened.deck, cards=chosen), cards=())
    proved_deck = unproved.proved(progress, solver.solve)
    problems: dict[str | None, list[Problem]] = {}
    for problem in proved_deck.problems:
        problems.setdefault(problem.card, []).append(problem)
    return tuple(SolvedCard.of(one, problems.get(one.card.id, ())) for one in proved_deck.cards)


def find_card(deck: Deck, name: str | int) -> Card:
    """The card with that id, or else that number."""
    for spelling in (lambda card: card.id, lambda card: str(card.number)):
        for card in deck.cards:
            if spelling(card) == str(name):
                return card
    near = nearest(str(name), [card.id for card in deck.cards if not card.id.isdigit()])
    advice = phrase("problem.did_you_mean", word=near) if near else None
    cause = phrase("problem.no_such_card", name=quoted(str(name)), count=len(deck.cards))
    raise CardforgeError(Problem(cause, advice=advice))


def check(card: Card, answer: str | int | Sequence[Stick], language: str = "en") -> Check:
    """The verdict on a player's equation, drawing, list of sticks, or typed answer."""
    written, traits = str(answer) if isinstance(answer, int) else answer, traits_of(card.puzzle)
    try:
        result = read_written(card.puzzle, written)
    except Fault as fault:
        raise CardforgeError(_unreadable(card, written, fault)) from None
    if traits.is_trick:
        raise CardforgeError(Problem(phrase("problem.trick_unjudged", answer=card.trick), card=card.id))
    verdict = solver.judge(card.puzzle, result)
    return Check(verdict.right, wording_for(language).say(verdict.reason))


def hints(card: Card, language: str = "en") -> tuple[str, ...]:
    """The card's hints, from the gentlest to the one that gives it away. The author's own comes first."""
    return CardView.of(prove_valid_card(card), wording_for(language)).hints()


def prove_valid_card(card: Card, rules: Rules | None = None) -> ProvedCard:
    """The card proved. Raises `CardforgeError` where it has no solution or a wrong answer."""
    proved, problems = prove_card(card, rules or Rules())
    raise_errors(problems)
    return proved


def _unreadable(card: Card, written: str | Sequence[Stick], fault: Fault) -> Problem:
    cause = phrase("problem.unreadable_answer", cause=fault.cause)
    if isinstance(written, str) and fault.column is not None:
        line, column = (fault.row or 0) + 1, fault.column + 1
        cause = phrase("problem.unreadable_answer_at", cause=fault.cause, line=line, column=column)
    return Problem(cause, None, fault.advice, card.id)


def _start_json(traits: Traits) -> object:
    """A row's text, a figure's sticks, or a list of those for a series. Loose sticks are not laid yet."""
    if traits.text:
        return traits.text
    if traits.is_series:
        return [part.sticks for part in traits.parts]
    return traits.row or (traits.figure.sticks if traits.figure and not traits.is_loose else ())
