"""Names for generated cards, so that a class can tell them apart: "The carabao’s sum"."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

from cardforge.base.wording import languages, load_wording
from cardforge.model.deck import Card, Translation
from cardforge.puzzles.registry import family_of


def titled(cards: Iterable[Card], language: str, seed: int, taken: Iterable[str] = ()) -> Iterator[Card]:
    """Each card with a title in every language, unlike the others' and those `taken`."""
    wordings = {one: load_wording(one) for one in languages()}
    owners = {one: wording.say("title.owners").split(", ") for one, wording in wordings.items()}
    used, tries = set(taken), Counter[str]()

    def title(language: str, kind: str, turn: int) -> str:
        wording, names = wordings[language], owners[language]
        key = f"title.of.{kind}" if f"title.of.{kind}" in wording.sentences else "title.of.puzzle"
        # Each kind starts elsewhere in the list, so that neighbours seldom share an owner.
        name = wording.say(key, owner=names[(turn + 7 * seed + sum(kind.encode())) % len(names)])
        return f"{name} {turn // len(names) + 1}" if turn >= len(names) else name

    for card in cards:
        kind = family_of(card.puzzle).name
        turn = next(one for one in count(tries[kind]) if title(language, kind, one) not in used)
        tries[kind], titles = turn + 1, {one: title(one, kind, turn) for one in wordings}
        used.update(titles.values())
        yield replace(card, title=titles[language], translations=translations_of(titles, language))


def translations_of(titles: Mapping[str, str], language: str) -> tuple[Translation, ...]:
    """The titles in the other languages."""
    return tuple(Translation(one, (("title", text),)) for one, text in titles.items() if one != language)
