"""A card's proof, and the problems that the proof brings to light."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem, Severity
from cardforge.base.wording import languages, load_wording
from cardforge.formats.typed_words import vocabulary
from cardforge.game.rules import Rules
from cardforge.model.deck import Card, ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.levels import estimate_level
from cardforge.puzzles.model import Moves, Proof, Puzzle, Result, Verdict
from cardforge.puzzles.moves import describe_moves
from cardforge.puzzles.registry import extra_keys, medium_of, traits_of

Solver = Callable[[Puzzle], Proof]


def prove_card(card: Card, rules: Rules, search: Solver = solver.prove) -> tuple[ProvedCard, list[Problem]]:
    """The proved card and its problems. The default `search` stops at a short list of solutions."""
    puzzle, proof, traits = card.puzzle, search(card.puzzle), traits_of(card.puzzle)
    _require_words(*solver.sentences(puzzle))
    answer = next(iter(proof.solutions), None)
    if not traits.is_proved:
        answer = card.answer
        problems = [_problem(card, "trick", "warning", phrase("problem.trick_unproved"))] * traits.is_trick
    else:
        verdict = None if card.answer is None else solver.judge(puzzle, card.answer, exact=True)
        problems = [_wrong_answer(card, verdict, answer)] if verdict and not verdict.right else []
        answer = verdict.result if verdict and verdict.right else answer
        problems += [_unsolved(card, proof)] if answer is None else _too_easy(card, proof)
        problems += _misleading_texts(card)
    level = card.level or estimate_level(puzzle, proof)
    return ProvedCard(card, proof, answer, level, card.seconds or rules.seconds), problems


def repeats(cards: Iterable[Card]) -> Iterator[Problem]:
    """A warning for each card that is an earlier one again, up to symmetry."""
    first_with: dict[object, Card] = {}
    for card in cards:
        first = first_with.setdefault(solver.identity(card.puzzle), card)
        if first is not card and traits_of(card.puzzle).is_proved:
            key = "problem.same_puzzle" if first.puzzle == card.puzzle else "problem.same_puzzle_turned"
            yield _problem(
                card, "", "warning", phrase(key, card=first.id), phrase("problem.same_puzzle_hint")
            )


@lru_cache(maxsize=256)
def _require_words(*sentences: Phrase) -> None:
    """A family that lacks some wording fails here, by the key's name, and not half way through a build."""
    for sentence in sentences:
        load_wording("en").say(sentence)


def _problem(
    card: Card, key: str, severity: Severity, cause: Phrase, advice: Phrase | None = None
) -> Problem:
    where = card.locate(key)
    return Problem(cause, where if where.file else None, advice, card.id, severity)


def _wrong_answer(card: Card, verdict: Verdict, right: Result | None) -> Problem:
    from cardforge.puzzles.equations.alternatives import what_would_allow

    advice, traits = None, traits_of(card.puzzle)
    if traits.row and (allowing := what_would_allow(card.puzzle, str(card.answer))):
        advice = allowing
    elif right is not None and traits.answer_type.is_written:
        advice = phrase("advice.right_answer", answer=traits.answer_type.plain(right))
    elif right is not None:
        advice = phrase(
            "advice.right_drawing", answer=medium_of(card.puzzle).as_text(card.puzzle, right).rstrip()
        )
    return _problem(card, "answer", "error", phrase("problem.wrong_answer", reason=verdict.reason), advice)


def _unsolved(card: Card, proof: Proof) -> Problem:
    from cardforge.puzzles.equations.alternatives import lacks_equals
    from cardforge.puzzles.figures.search.engines import has_sat_solver

    error, traits = partial(_problem, card, card.puzzle.moves.leading_key, "error"), traits_of(card.puzzle)
    if proof.complete:
        none = phrase("problem.no_solution", n="on_grid" if traits.may_leave_grid else "other")
        cause = phrase("problem.no_equals") if lacks_equals(card.puzzle) else none
        return error(cause, medium_of(card.puzzle).what_would_work(card.puzzle))
    can_search_further = traits.figure and traits.has_moves and not has_sat_solver()
    return error(phrase("problem.unknown_solution"), phrase("advice.clingo") if can_search_further else None)


def _misleading_texts(card: Card) -> Iterator[Problem]:
    """A warning for each `text`, in any language, that has other moves or lengths than the card."""
    moves = card.puzzle.moves
    for version in (card, *(card.in_language(one.language) for one in card.translations)):
        if not version.text or (version is not card and version.text == card.text):
            continue
        if moves.leading_count and (said := _other_moves_in(version.text, moves)):
            cause = phrase("problem.text_moves", said=said, moves=describe_moves(moves))
            yield _problem(version, "text", "warning", cause)
        if "each_stick" in (extra_keys(card.puzzle) or ()):
            from cardforge.puzzles.questions.lengths import other_length_in

            if other := other_length_in(version.text, card.puzzle, vocabulary()):
                yield _problem(version, "text", "warning", other)


def _too_easy(card: Card, proof: Proof) -> Iterator[Problem]:
    moves, fewest = card.puzzle.moves, proof.fewest
    if proof.solved_at_start:
        advice = None if moves.taken == moves.laid else phrase("advice.met_before_moves")
        yield _problem(card, "", "warning", phrase("problem.solved_at_start"), advice)
    if fewest and fewest < moves.move:
        yield _problem(
            card, "move", "warning", phrase("problem.fewer_moves", asked=moves.move, fewest=fewest)
        )


def _other_moves_in(text: str, moves: Moves) -> str:
    """The words of the text, such as "move two", that contradict the card's moves; empty where none do."""
    # To remove sticks and then add them elsewhere is to move them.
    allowed = {"move": {moves.move}, "remove": {moves.remove, moves.taken}, "add": {moves.add, moves.laid}}
    for language in languages():
        say = load_wording(language).say
        numbers = [word.split() for word in say("task_text.numbers").split(",")]
        value_of = {word: value for value, words in enumerate(numbers, 1) for word in words}
        for key, counts in allowed.items():
            verb, filler, after = (
                say(f"task_text.{part}").replace(", ", "|") for part in (key, "filler", "after")
            )
            number = rf"(\d{{1,3}}|{'|'.join(value_of)})(?=[.,;!]?$|[.,;!] | (?:{after})\b)"
            pattern = rf"\b(?:{verb})(?: (?:{filler}))* {number}"
            found = list(re.finditer(pattern, " ".join(text.split()), re.IGNORECASE))
            said = [int(one[1]) if one[1].isdigit() else value_of.get(one[1].lower(), 0) for one in found]
            if said and counts.isdisjoint([*said, sum(said)]):
                return found[0][0]
    return ""
