"""Decks of new cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardforge.app.decks import DeckSource, Progress, load_deck
from cardforge.base.bundled import USUAL_CURRICULUM
from cardforge.base.fields import parse_value
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.values import Choice, Integer, ListOf, listed
from cardforge.base.wording import languages, load_wording
from cardforge.model.deck import Card, Deck, Translation
from cardforge.planning.curriculum import Curriculum, load_curriculum
from cardforge.puzzles import generator, registry
from cardforge.puzzles.equations.loopholes import LOOPHOLES
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.levels import level_for
from cardforge.puzzles.model import LEVELS, Level, Proof, Puzzle
from cardforge.puzzles.registry import kind_of, traits_of

_SIGNS = str.maketrans("*×X÷−–", "xxx/--", " ,")


def generate(
    count: int,
    *,
    seed: int = 0,
    kinds: Sequence[str] = (),
    levels: Sequence[Level] = (),
    moves: int | None = None,
    unique: bool = False,
    most_sticks: int | None = None,
    grade: int | None = None,
    topics: Sequence[str] = (),
    curriculum: str = USUAL_CURRICULUM,
    operations: str | None = None,
    largest_number: int | None = None,
    allow: Sequence[str] = (),
    unlike: Sequence[DeckSource] = (),
    title: str | None = None,
    language: str = "en",
    progress: Progress | None = None,
) -> Deck:
    """Proved cards, no two alike and none from the decks in `unlike`. Equal arguments give equal decks.

    Kinds, moves, signs and numbers that are asked for go before the grade's own limits.
    Raises `CardforgeError` where it can't find as many.
    """
    school = load_curriculum(curriculum)
    topics = [school.topic_named(one) for one in listed(topics)]
    kinds, levels = _among(registry.kinds(), kinds, "kind"), _among(LEVELS, levels, "level")
    allow, [language] = _among(LOOPHOLES, allow, "allow"), _among(languages(), [language], "language")
    count, moves, grade = _whole(count, "count"), _whole(moves, "moves"), _whole(grade, "grade")
    most_sticks, largest_number = _whole(most_sticks, "most_sticks"), _whole(largest_number, "largest_number")
    limits = None if grade is None else school.grade(grade)
    usual_signs = limits.operations if limits else "+-x/" if "tables" in topics else "+-"
    typed_signs = operations or ("x/" if topics == ["tables"] else usual_signs)
    signs = "".join(_among("+-x/", [*typed_signs.translate(_SIGNS)], "operations"))
    if grade and limits:
        limits = replace(limits, moves=moves or limits.moves, sticks=most_sticks or limits.sticks)
        limits = replace(
            limits,
            largest=largest_number or limits.largest,
            tables=(limits.tables or None) if operations else limits.tables,
        )
        early = {kind: first for kind, first in school.from_grade.items() if kind not in kinds}
        school = replace(school, grades={grade: limits}, from_grade=early)

    def accepts(puzzle: Puzzle, proof: Proof) -> bool:
        is_on_topic = not topics or set(topics) & set(school.topics_of(puzzle))
        return bool(is_on_topic) and (not grade or school.suits(puzzle, grade, proof))

    largest = largest_number or (limits.usual if limits else None)
    criteria = Criteria(
        None, moves, most_sticks, signs, largest, unique, allow=frozenset(allow), accepts=accepts
    )
    known = [card for deck in listed(unlike) for card in load_deck(deck).cards]
    wanted = kinds or (("equation",) if allow else ()) or _kinds_for(school, grade, topics)
    puzzles = generator.generate(count, seed, wanted, levels, criteria, [card.puzzle for card in known])
    cards = tuple(_as_cards(puzzles, count, progress))
    if len(cards) < count:
        raise CardforgeError(Problem(phrase("problem.generate.ran_short", found=len(cards), count=count)))
    titles = {} if title else {one: load_wording(one).say("title.deck") for one in languages()}
    return Deck(title or titles[language], cards, language, translations=translations_of(titles, language))


def names_for(argument: str) -> Sequence[str]:
    """The words that `generate` takes as `kinds` or `levels`."""
    return list(registry.kinds() if argument == "kinds" else LEVELS)


def more_like(card: Card, count: int, seed: int, unlike: Iterable[Card] = ()) -> tuple[Card, ...]:
    """Up to `count` new cards with this card's task and level, or else as near as there are any."""
    puzzle, others = card.puzzle, [card, *unlike]
    own_kind = [kind_of(puzzle)] if traits_of(puzzle).is_proved else []
    level = card.level or level_for(puzzle) or "medium"
    signs = "".join(sign for sign in "x/" if sign in traits_of(puzzle).row)
    loose = Criteria(operations=f"+-{signs}", digits=puzzle.digits)
    alike = loose._replace(
        accepts=lambda one, _: _task(one) == _task(puzzle),
        moves=puzzle.moves.move or None,
        allow=puzzle.allow,
    )
    known = [one.puzzle for one in others]
    found: list[Puzzle] = []
    for kinds, levels, criteria in (
        (own_kind, [level], alike),
        (own_kind, [], alike),
        (own_kind, [level], loose),
        (own_kind, [], loose),
        (generator.USUAL_KINDS, [level], loose),
    ):
        if not found:
            found += generator.generate(count, seed, kinds, levels, criteria, known)
        elif criteria is alike:
            found += generator.generate(count - len(found), seed, kinds, levels, criteria, known + found)
    return tuple(_as_cards(found, count, None))


def translations_of(titles: Mapping[str, str], language: str) -> tuple[Translation, ...]:
    """The titles in the other languages."""
    return tuple(Translation(one, (("title", text),)) for one, text in titles.items() if one != language)


def _among(words: Iterable[str], given: Iterable[str], name: str) -> Any:
    """The given words as they are listed. Raises `CardforgeError` for one that is not."""
    return parse_value(ListOf(Choice(words)), listed(given), name)


def _whole(given: int | None, name: str) -> Any:
    return None if given is None else parse_value(Integer(0, 10**15), given, name)


def _task(puzzle: Puzzle) -> object:
    """Equal for cards that ask the same of another start."""
    return puzzle.moves, puzzle.task_key, bool(set("x/") & set(traits_of(puzzle).row))


def _kinds_for(school: Curriculum, grade: int | None, topics: Sequence[str]) -> Sequence[str]:
    """Those of the topics; for a grade alone, the first of each topic that it has met."""
    if not (grade or topics):
        return generator.USUAL_KINDS
    kinds = []
    for topic in topics or school.topics:
        met = [one for one in school.topics[topic] if not grade or school.from_grade.get(one, 1) <= grade]
        if topics and grade and (not met or (topic == "tables" and school.grades[grade].tables == [])):
            raise CardforgeError(Problem(phrase("problem.generate.too_early", topic=topic, grade=grade)))
        kinds += met if topics else met[: 3 if topic == "shapes" else 1]
    return list(dict.fromkeys(kinds))


def _as_cards(puzzles: Iterable[Puzzle], count: int, progress: Progress | None) -> list[Card]:
    cards = []
    for number, puzzle in enumerate(puzzles, 1):
        cards.append(Card(str(number), number, puzzle))
        if progress:
            progress(number, count)
    return cards
