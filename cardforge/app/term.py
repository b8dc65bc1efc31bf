"""A term of game days: a grade's cards for one week, from the bundled decks and the generator.

Each week has its own lot of all puzzles. So no card comes in two weeks, whatever else is chosen in either,
and nothing need be stored.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from cardforge.app.catalogue import bundled_deck
from cardforge.app.generate import translations_of
from cardforge.base.cancellation import stop_if_cancelled
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.wording import languages, load_wording
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.planning.card_limits import ENOUGH_CARDS
from cardforge.planning.curriculum import Curriculum, load_curriculum
from cardforge.puzzles import generator
from cardforge.puzzles.chance import LOTS
from cardforge.puzzles.levels import level_for
from cardforge.puzzles.model import Proof, Puzzle
from cardforge.puzzles.registry import all_families, kind_of, traits_of
from cardforge.puzzles.strands import Strand, core_of

# The cards of a plain kit; of a lesson, with some to spare; of a long game; and to choose among.
_USUAL, _FOR_A_LESSON, _MANY, _TO_PICK_FROM = 20, 24, 36, 90
# A week with too few borrows from the others: first from that which is furthest off.
_LENDERS = (4, 2, 6, 1, 5, 3, 7)
_SECONDS_IF_HARD = 90
# A strand is given up after so many fruitless tries in a row. A row costs little to try.
_PATIENCE, _PATIENCE_WITH_ROWS = 250, 4000
# So many cards of a strand may have the same number for their answer.
_MOST_ALIKE = 3


class Week(NamedTuple):
    """All that decides a week's cards."""

    curriculum: str
    grade: int
    topic: str | None
    number: int
    seed: int

    @classmethod
    def of(cls, options: BuildOptions) -> "Week":
        """A topic with no grade is dealt as in the middle one of its grades. Raises `CardforgeError`."""
        school = load_curriculum(options.curriculum)
        topic = school.game_topic_named(options.topic) if options.topic else None
        grade = options.grade
        if topic and not grade:
            grades = [one for one in school.grades if topics_for(school, one, topic)]
            grade = grades[(len(grades) - 1) // 2] if grades else None
        if grade is None:
            raise CardforgeError(Problem(phrase("problem.week_needs_grade")))
        if not school.strands(grade, topic):
            cause = phrase("problem.generate.too_early", topic=topic or "", grade=grade)
            advice = phrase("problem.topics_of_grade", topics=tuple(topics_for(school, grade)))
            raise CardforgeError(Problem(cause, advice=advice))
        return cls(options.curriculum, grade, topic, options.week or 1, options.seed)


def topics_for(school: Curriculum, grade: int, only: str | None = None) -> list[str]:
    """The topics that are the grade's own, and not an earlier one's. Of two that deal alike, the wider."""
    found: dict[tuple[Strand, ...], str] = {}
    for topic in [only] if only else school.game_topics:
        if (strands := school.strands(grade, topic)) and grade in strands[0].grades:
            found.setdefault(tuple(strands), topic)
    return list(found.values())


def weeks_deck(week: Week, options: BuildOptions) -> Deck:
    """As many of the week's cards as these options may need, the first to be used first."""
    cards = deal(week, _cards_needed(options))
    topic = phrase(f"topic.{week.topic}") if week.topic else ""
    title = phrase("title.topic" if topic else "title.week", grade=week.grade, week=week.number, topic=topic)
    titles = {one: load_wording(one).say(title) for one in languages()}
    return Deck(titles["en"], cards, translations=translations_of(titles, "en"))


def _cards_needed(options: BuildOptions) -> int:
    if options.levels or options.stick_supply or "desk" in options.chosen:
        return _TO_PICK_FROM
    is_long = options.lesson and (options.projector or options.minutes or options.sticks != "match")
    return _MANY if is_long or options.cards else _FOR_A_LESSON if options.lesson else _USUAL


def spare_cards(options: BuildOptions, count: int) -> tuple[Card, ...]:
    """Cards for another deck. Those of the week's own kit come last, since the class may play that too."""
    own = _cards_needed(options)
    cards = deal(Week.of(options), own + count)
    return cards[own:] + cards[:own]


def borrowing(week: int, cards: Sequence[ProvedCard]) -> list[Problem]:
    """A warning, if some of the cards are other weeks'."""
    others = [own for one in cards if (own := generator.lot(one.card.puzzle) + 1) != week]
    cause = phrase("problem.borrowed_cards", n=len(others), weeks=tuple(sorted(set(others))))
    return [Problem(cause, severity="warning")] if others else []


@lru_cache(maxsize=8)
def deal(week: Week, count: int) -> tuple[Card, ...]:
    """Up to `count` proved cards. A longer deal begins with the shorter one."""
    dealer, own = _Dealer(week), week.number - 1
    cards = list(islice(dealer.from_lot(own), count))
    cards += islice(dealer.near_repeats(), max(0, _USUAL - len(cards)))
    borrowed = chain.from_iterable(dealer.from_lot((own ^ other) % LOTS) for other in _LENDERS)
    cards += islice(borrowed, max(0, ENOUGH_CARDS - len(cards)))
    return tuple(_placed(card, number) for number, card in enumerate(cards[:count], 1))


def _placed(card: Card, number: int) -> Card:
    seconds = _SECONDS_IF_HARD if (card.level or level_for(card.puzzle)) == "hard" else None
    return replace(card, id=str(number), number=number, seconds=seconds)


class _Dealer:
    def __init__(self, week: Week) -> None:
        self._week, self._school = week, load_curriculum(week.curriculum)
        self._chance = Random(f"{week.seed}/{week.grade}/{week.number}")
        names = (name for name in self._school.decks if week.grade in self._school.grades_of(name))
        ready = (card for name in names for card in bundled_deck(name).cards)
        self._ready = sorted(ready, key=lambda _: self._chance.random())
        # The likeness and the core of each card that was dealt.
        self._seen: set[object] = set()
        self._answers = Counter[tuple[Strand, str]]()
        self._set_aside: list[Puzzle] = []

    def from_lot(self, lot: int) -> Iterator[Card]:
        """The strands take turns, each as often as its share says, until all have run out."""
        strands = self._school.strands(self._week.grade, self._week.topic)
        steps = [1 / (one.share or 0.5) for one in strands]
        streams = [self._cards(one, index, lot) for index, one in enumerate(strands)]
        turns = sorted((self._chance.random() * step, index) for index, step in enumerate(steps))
        while turns:
            stop_if_cancelled()
            at, index = heapq.heappop(turns)
            if card := next(streams[index], None):
                heapq.heappush(turns, (at + steps[index], index))
                yield card

    def near_repeats(self) -> Iterator[Card]:
        """Those that were passed over only for variety. They are better than another week's."""
        for puzzle in self._set_aside:
            if (key := generator.likeness(puzzle)) not in self._seen:
                self._seen.add(key)
                yield Card("", 0, puzzle)

    def _cards(self, strand: Strand, index: int, lot: int) -> Iterator[Card]:
        """The bundled ones first, which have hints of their own. Tries are counted, as in `generate`."""
        criteria = strand.criteria._replace(lot=lot, accepts=partial(self._is_worth_dealing, strand))

        def is_new(puzzle: Puzzle) -> bool:
            if generator.lot(puzzle) != lot or (key := generator.likeness(puzzle)) in self._seen:
                return False
            is_taken = strand.may_admit(puzzle) and generator.is_fair(puzzle, criteria)
            self._seen.update([key] * is_taken)
            return is_taken

        yield from (
            card for card in self._ready if kind_of(card.puzzle) == strand.kind and is_new(card.puzzle)
        )
        chance = Random(f"{self._week.seed}/{self._week.grade}/{lot}/{index}")
        family = next(one for one in all_families() if one.name == strand.kind)
        patience = _PATIENCE_WITH_ROWS if strand.forms else _PATIENCE
        tried, misses = set[Puzzle | None](), 0
        for candidate in family.propose(chance, criteria):
            posed = strand.posed(candidate, chance) if candidate and candidate not in tried else ()
            tried.add(candidate)
            if puzzle := next(filter(is_new, posed), None):
                yield Card("", 0, puzzle)
            misses = 0 if puzzle else misses + 1
            if misses == patience:
                return

    def _is_worth_dealing(self, strand: Strand, puzzle: Puzzle, proof: Proof) -> bool:
        """No two cards of a deal have one core, and a strand has no answer too often."""
        if not (strand.admits(puzzle, proof) and self._school.suits(puzzle, self._week.grade, proof)):
            return False
        answer = traits_of(puzzle).answer_type.plain(proof.solutions[0])
        core, is_common = core_of(puzzle, answer), self._answers[strand, answer] >= _MOST_ALIKE
        if core in self._seen or (is_common and answer.isdigit()):
            self._set_aside.append(puzzle)
            return False
        self._seen.add(core)
        self._answers[strand, answer] += 1
        return True
