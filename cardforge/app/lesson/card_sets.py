"""A lesson's cards: those that suit the grade, the desks and the sticks, and then the best of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby

from cardforge.app.curriculum import Curriculum, load_curriculum
from cardforge.app.generate import generate, names_for
from cardforge.app.prove import prove_card
from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError
from cardforge.kit.kit import Kit
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.model.lesson import CardSet, sticks_to_lay
from cardforge.puzzles.model import LEVELS, Level
from cardforge.puzzles.registry import kind_of, medium_of, traits_of

# Above this, each further stick is a reason to leave a card out: every token needs that many.
_FEW_STICKS = 20
_GOLDEN_RATIO = (1 + 5**0.5) / 2


@dataclass(frozen=True, slots=True)
class Limits:
    """What a card must keep within. `desk` and `stick_length` are in millimetres."""

    desk: tuple[float, float]
    stick_length: float
    sticks: int | None = None
    grade: int | None = None
    curriculum: Curriculum = field(default_factory=load_curriculum)

    def room_for(self, proved: ProvedCard) -> tuple[float, float]:
        """The longer and the shorter side, in millimetres, of what the card's sticks cover."""
        puzzle = proved.card.puzzle
        if traits_of(puzzle).is_still:
            return 0, 0
        medium = medium_of(puzzle)
        pictures = [medium.picture(puzzle)]
        if proved.answer is not None:
            pictures.append(medium.change(puzzle, proved.answer)[1])
        boxes = [bounds(ends(picture.sticks)) for picture in pictures if picture.sticks]
        longer = max((max(box.width, box.height) for box in boxes), default=0)
        shorter = max((min(box.width, box.height) for box in boxes), default=0)
        return longer * self.stick_length, shorter * self.stick_length

    def broken_by(self, proved: ProvedCard) -> str | None:
        """The first limit that the card breaks: "grade", "desk" or "sticks"."""
        puzzle, (longer, shorter) = proved.card.puzzle, self.room_for(proved)
        if self.grade and not self.curriculum.suits(puzzle, self.grade, proved.proof):
            return "grade"
        if longer > max(self.desk) or shorter > min(self.desk):
            return "desk"
        return "sticks" if self.sticks is not None and sticks_to_lay(puzzle) > self.sticks else None

    def words(self, broken: str, count: int) -> Phrase:
        """Why that many cards are left out."""
        width, depth = (round(side / 10) for side in self.desk)
        values = {"grade": self.grade or 0, "width": width, "depth": depth, "sticks": self.sticks or 0}
        return phrase(f"lesson.left_out.{broken}", n=count, **values)


def card_set(cards: Sequence[ProvedCard], count: int, level: Level | None, clock: int | None) -> CardSet:
    """Up to `count` of the cards, in their order, none with more than `clock` seconds.

    Those nearest the level come first, then those within the clock, then those with few sticks.
    Among equals the choice is spread over the deck.
    """

    def rank(proved: ProvedCard) -> tuple[int, bool, int]:
        distance = abs(LEVELS.index(proved.level) - LEVELS.index(level)) if level else 0
        is_slow = clock is not None and proved.seconds > clock
        return distance, is_slow, max(_FEW_STICKS, sticks_to_lay(proved.card.puzzle))

    chosen: list[ProvedCard] = []
    for _, tier in groupby(sorted(cards, key=rank), rank):
        equals = list(tier)
        chosen += _spread(equals, min(len(equals), count - len(chosen)))
    chosen.sort(key=lambda proved: proved.card.number)
    return CardSet(tuple(_within(proved, clock) for proved in chosen), level)


def _spread(cards: Sequence[ProvedCard], count: int) -> list[ProvedCard]:
    """One from each of `count` equal runs. Its place in the run varies, as a deck may repeat in a cycle."""
    runs = (cards[index * len(cards) // count : (index + 1) * len(cards) // count] for index in range(count))
    return [run[int(index * _GOLDEN_RATIO % 1 * len(run))] for index, run in enumerate(runs)]


def _within(proved: ProvedCard, clock: int | None) -> ProvedCard:
    if clock is None or proved.seconds <= clock:
        return proved
    return replace(proved, seconds=clock, card=replace(proved.card, seconds=clock))


def added_cards(
    kit: Kit, known: Sequence[ProvedCard], count: int, level: Level | None, limits: Limits
) -> list[ProvedCard]:
    """Up to `count` new cards of the kit's kinds that keep within the limits, numbered after all others."""
    old = list({card.id: card for card in (*kit.deck.cards, *(one.card for one in known))}.values())
    kinds = {kind_of(one.card.puzzle) for one in kit.cards}
    found: Sequence[Card] = ()
    # Some may not fit a desk, so more are asked for; and fewer where the generator runs short.
    for asked in (count + 2 + count // 2, count, (count + 1) // 2):
        with suppress(CardforgeError):
            found = generate(
                asked,
                seed=kit.options.seed,
                kinds=[] if limits.grade else [kind for kind in names_for("kinds") if kind in kinds],
                levels=[level] if level else [],
                most_sticks=min(limits.sticks or _FEW_STICKS, _FEW_STICKS),
                grade=limits.grade,
                unlike=[Deck(kit.deck.title, tuple(old))],
                language=kit.wording.language,
            ).cards
            break
    ids, last = {card.id for card in old}, max(card.printed_number or card.number for card in old)
    added: list[ProvedCard] = []
    for card in found:
        number = last + len(added) + 1
        name = next(name for k in range(len(ids) + 1) if (name := f"new-{number + k}") not in ids)
        proved = prove_card(replace(card, id=name, number=number), kit.deck.rules)[0]
        if limits.broken_by(proved) is None:
            ids.add(name)
            added.append(proved)
        if len(added) == count:
            break
    return added
