"""Decks from a few lines of text, and their problems in a form that is short to assert."""

from pathlib import Path
from textwrap import dedent

from cardforge.app.decks import open_deck
from cardforge.base.phrase import phrase
from cardforge.base.problems import Problem

SQUARE = "+--+\n|  |\n+--+\n"


def deck(text, **options):
    """The reading of these lines, which follow a first line with the version."""
    return open_deck(Path("deck.yaml"), ("cardforge: 1\n" + dedent(text).lstrip("\n")).encode(), **options)


def card(keys):
    """The reading of a deck whose one card, on line 3, has these keys between braces."""
    return deck(f"cards:\n- {{{keys}}}")


def sound(parsed, guessed=False):
    """The deck, which has no problem but, if its encoding was `guessed`, the notice of that."""
    assert [problem.code for problem in parsed.problems] == ["encoding.guessed"] * guessed, parsed.problems
    return parsed.deck


def only(parsed):
    (problem,) = parsed.problems
    return problem


def marked(problem):
    """The characters that the problem's mark stands under."""
    where = problem.where
    return where.source_line[where.column - 1 :][: where.length]


def spot(problem):
    return problem.where.line, problem.where.column


def worded(message, where=None, hint="", card=None, severity="error"):
    """A problem in these very words."""
    cause, advice = (phrase("problem.malformed", detail=words) for words in (message, hint))
    return Problem(cause, where, advice, card, severity)
