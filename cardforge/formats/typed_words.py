"""The words that a typed answer may have, from the `typed` section of every language's wording."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from cardforge.base.geometry import Stick
from cardforge.base.wording import Wording, languages, load_wording
from cardforge.puzzles.model import Puzzle, Result
from cardforge.puzzles.registry import traits_of
from cardforge.puzzles.traits import Vocabulary


@cache
def vocabulary() -> Vocabulary:
    """All languages at once, since pupils mix them."""
    terms = (term for language in languages() for term in _terms(load_wording(language)))
    return {re.sub("[^a-z]", "", spelling): meaning for spelling, meaning in terms}


def _terms(wording: Wording) -> Iterator[tuple[str, str]]:
    def places(name: str, first: int, step: int = 1) -> list[tuple[str, int]]:
        listed = enumerate(wording.say(f"typed.{name}").split(","))
        return [
            (spelling, first + step * at) for at, spellings in listed for spelling in spellings.split("/")
        ]

    ones, tens = places("numbers", 0), places("tens", 20, 10)
    yield from ((spelling, str(number)) for spelling, number in (*ones, *tens))
    yield from ((spelling, f"{number} th") for spelling, number in places("ordinals", 1))
    for ten, large in tens:
        for one, small in ones:
            if 0 < small < 10:
                for spelling in wording.say("typed.compound", ten=ten, one=one).split("/"):
                    yield spelling, str(large + small)
    signs = {"nothing": "", "plus": "+", "minus": "-", "times": "*", "equals": "="}
    for key, spellings in wording.section("typed").items():
        if key.startswith("words."):
            meaning = key.removeprefix("words.")
            yield from ((spelling, signs.get(meaning, meaning)) for spelling in spellings.split(","))


def read_written(puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
    """The result for an answer as a pupil or an author wrote it. Raises `Fault`."""
    traits = traits_of(puzzle)
    # Most answers are digits alone, and need no wording file read.
    has_words = traits.is_still and isinstance(written, str) and any(map(str.isalpha, written))
    return traits.answer_type.read_in(vocabulary() if has_words else {}, puzzle, written)
