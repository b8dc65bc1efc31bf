"""The bundled decks, by grade and topic."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

from cardforge.app.decks import load_deck
from cardforge.base.bundled import DECKS, USUAL_CURRICULUM, names_in
from cardforge.model.deck import Deck
from cardforge.planning.curriculum import load_curriculum
from cardforge.source.yaml.reader import read_text

# A deck is not offered for a topic on which it has fewer cards.
_CARDS_TO_A_TOPIC = 3


@dataclass(frozen=True, slots=True)
class BundledDeck:
    """`topics` has the commonest first, and `topic_cards` how many cards are on each.

    `about` is the comment on the deck's first line.
    """

    name: str
    title: str
    cards: int
    about: str
    grades: tuple[int, ...] = ()
    topics: tuple[str, ...] = ()
    topic_cards: tuple[int, ...] = ()


@cache
def bundled_deck(name: str) -> Deck:
    return load_deck(DECKS / f"{name}.yaml")


def bundled_decks(
    *,
    grade: int | None = None,
    topic: str | None = None,
    curriculum: str = USUAL_CURRICULUM,
    language: str = "en",
) -> tuple[BundledDeck, ...]:
    """All of them, the classic deck first; or those for a grade or a topic, the best suited first."""
    school, ranked = load_curriculum(curriculum), []
    topic = topic and school.topic_named(topic)
    names = sorted(names_in(DECKS), key=lambda name: name != "classic")
    if grade is not None:
        school.grade(grade)
        names = [name for name in school.decks if int(grade) in school.grades_of(name)]
    for name in names:
        deck, about = bundled_deck(name), read_text(DECKS / f"{name}.yaml").partition("\n")[0].lstrip("# ")
        counts = Counter(one for card in deck.cards for one in school.topics_of(card.puzzle))
        topics = tuple(one for one, count in counts.most_common() if count >= _CARDS_TO_A_TOPIC)
        if not topic or topic in topics:
            listed = BundledDeck(
                name,
                replace(deck, cards=()).in_language(language).title,
                len(deck.cards),
                about,
                school.grades_of(name),
                topics,
                tuple(counts[one] for one in topics),
            )
            ranked.append((-counts[topic or ""] / len(deck.cards), listed))
    return tuple(listed for _, listed in sorted(ranked, key=lambda pair: pair[0]))


def deck_for_grade(grade: int | None) -> str | None:
    """The name of the bundled deck that suits the grade best; None for the classic one."""
    if not grade:
        return None
    school = load_curriculum()
    return next((name for name in school.decks if grade in school.grades_of(name)), None)
