"""From a proved deck and its options to a kit, and from a kit to the bytes of its files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardforge.app.decks import DeckSource, OpenedDeck, Progress, open_deck
from cardforge.app.fitted_kit import FittedKit, fit_kit
from cardforge.base.phrase import first_few, phrase
from cardforge.base.problems import CardforgeError, Fault, Problem, raise_errors, strictly
from cardforge.base.spelling import folded, nearest, quoted
from cardforge.formats.settings import resolve_options
from cardforge.formats.theme_parser import chosen_theme
from cardforge.game.pace import USUAL_CLASS
from cardforge.kit.kit import Kit
from cardforge.kit.outputs import Output, outputs
from cardforge.kit.registry import PIECES, chosen_pieces, in_order
from cardforge.model.build_options import BuildOptions, Given, option_problem
from cardforge.model.deck import Deck, ProvedCard
from cardforge.model.language import wording_for
from cardforge.puzzles.model import LEVELS

_MOST_NAMED = 20
_NUMBERS = re.compile(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?", re.ASCII)
_BETWEEN_NAMES = re.compile(r"\s*(?:[;&]|\band\b|\bat\b)\s*|(?<![-–\s])\s+(?![-–\s])")


def preview_kit(deck: Deck, proved_cards: Iterable[ProvedCard] = (), **choices: Given) -> Kit:
    """A kit for drawing a card or the board of a deck as it stands: nothing is proved, chosen or fitted."""
    return kit_of(deck, map(_numbered, proved_cards), resolve_options(choices))


def kit_of(deck: Deck, cards: Iterable[ProvedCard], options: BuildOptions) -> Kit:
    """The deck and those cards in the options' language and theme."""
    language = options.language or deck.language
    translated = tuple(replace(one, card=one.card.in_language(language)) for one in cards)
    theme = chosen_theme(options)
    kit = Kit(deck.in_language(language), translated, options, theme, wording_for(language))
    return kit.worded_for_its_game()


def deck_and_options(deck: DeckSource, options: BuildOptions) -> tuple[OpenedDeck, BuildOptions]:
    """Where no deck is named, a grade or a topic is dealt one. The options then have its `week`."""
    if deck and options.week:
        raise CardforgeError(Problem(phrase("problem.week_with_deck")))
    if deck or not (options.grade or options.topic or options.week):
        return open_deck(deck or None), options
    from cardforge.app.term import Week, weeks_deck

    week = Week.of(options)
    options = replace(options, grade=week.grade, topic=week.topic, week=week.number)
    return open_deck(weeks_deck(week, options)), options


def week_stem(options: BuildOptions) -> str:
    """The name for the files of a week's kit."""
    return "-".join(
        filter(None, [f"grade-{options.grade}", folded(options.topic or ""), f"week-{options.week}"])
    )


def fitted_kit(proved_deck: OpenedDeck, options: BuildOptions, pieces: Sequence[str]) -> FittedKit:
    """The kit of the chosen cards, fitted to the time or the class that the options name."""
    raise_errors(strictly(proved_deck.problems) if options.strict else ())
    cards = chosen_cards([*map(_numbered, proved_deck.cards)], options.cards)
    fitted = fit_kit(kit_of(proved_deck.deck, cards, options), pieces)
    is_translated = fitted.kit.deck.language != proved_deck.deck.language
    if is_translated and any(PIECES[name].shows_cards for name in pieces):
        return fitted._replace(problems=(*fitted.problems, *_untranslated(cards, fitted.kit)))
    return fitted


def _untranslated(cards: Iterable[ProvedCard], kit: Kit) -> Iterator[Problem]:
    """A warning where a kit in another language prints an author's own task as she typed it.

    It names cards as the deck numbers them, where they are mended: a class kit numbers its own anew.
    """
    language, printed = kit.deck.language, {one.card.id for one in kit.cards}
    numbers = tuple(
        card.number
        for card in (one.card for one in cards)
        if card.id in printed and card.text and not replace(card, text="").in_language(language).text
    )
    if numbers:
        named = first_few(numbers, _MOST_NAMED)
        cause = phrase("problem.untranslated", n=len(numbers), numbers=named, language=language)
        yield Problem(cause, severity="warning")


def render(kit: Kit, pieces: Sequence[str] = (), progress: Progress | None = None) -> dict[str, bytes]:
    """Those pieces' files by name, or else those that the kit's options choose. Nothing is written."""
    names = in_order(pieces) if pieces else chosen_pieces(kit.options)
    return {output.name: output.data for output in draw(kit, names, progress)}


def draw(kit: Kit, pieces: Sequence[str], progress: Progress | None = None) -> list[Output]:
    """The files of those pieces, after any solving and planning that they need."""
    if any(PIECES[name].has_key for name in pieces):
        from cardforge.app.answer_notes import with_answer_notes

        kit = with_answer_notes(kit)
    if kit.plan is None and ("teacher" in pieces or ("combined" in pieces and kit.options.class_size)):
        from cardforge.planning.planner import plan_as_it_is

        kit = replace(kit, plan=plan_as_it_is(kit.deck, kit.cards, kit.options.class_size or USUAL_CLASS))
    return outputs(kit, pieces, progress)


def chosen_cards(cards: Sequence[ProvedCard], names: Sequence[str]) -> tuple[ProvedCard, ...]:
    """Those named by id, number, range or level, in the deck's order. No names choose them all."""
    found = {name: _ids_named(name, cards) for name in names}
    if unknown := [name for name, ids in found.items() if not ids]:
        raise CardforgeError(*(option_problem("cards", _no_such_card(name, cards)) for name in unknown))
    ids = set().union(*found.values())
    return tuple(one for one in cards if not names or one.card.id in ids)


def _numbered(proved_card: ProvedCard) -> ProvedCard:
    """The card with the number that is printed on it."""
    number = proved_card.card.printed_number
    return replace(proved_card, card=replace(proved_card.card, number=number)) if number else proved_card


def _ids_named(name: str, cards: Sequence[ProvedCard]) -> set[str]:
    """An id comes before any other reading."""
    if any(one.card.id == name for one in cards):
        return {name}
    if numbers := _NUMBERS.fullmatch(name):
        first, last = sorted((int(numbers[1]), int(numbers[2] or numbers[1])))
        is_in_deck = first >= 1 and last <= _last_number(cards)
        return {one.card.id for one in cards if is_in_deck and first <= one.card.number <= last}
    ids = {one.card.id for one in cards if name.casefold() in (one.level, one.card.id.casefold())}
    # An id may hold a space, so "3 7" is two names only where it is no card's.
    parts = [] if ids else _BETWEEN_NAMES.split(name)
    each = [_ids_named(part, cards) for part in parts if part and part != name]
    return ids.union(*each) if all(each) else ids


def _last_number(cards: Sequence[ProvedCard]) -> int:
    return max((one.card.number for one in cards), default=0)


def _no_such_card(name: str, cards: Sequence[ProvedCard]) -> Fault:
    known = [one.card.id for one in cards] + [level for level in LEVELS if level != name]
    near = None if _NUMBERS.fullmatch(name) else nearest(name, known)
    cause = phrase("problem.no_card_to_print", typed=quoted(name), last=_last_number(cards))
    return Fault(cause, phrase("problem.did_you_mean", word=near) if near else None)
