"""The proof of a card being edited, in a teacher's words, and the tasks that would suit its start."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from cardforge.app.prove import prove_card
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem, has_errors
from cardforge.base.wording import Wording
from cardforge.formats.deck.writer import puzzle_to_mapping
from cardforge.kit.cards.face import card_sheet
from cardforge.kit.kit import Kit
from cardforge.model.deck import Card, ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.advice import suggest_goals
from cardforge.puzzles.figures.drawing_writer import write_drawing
from cardforge.puzzles.generator import is_fair
from cardforge.puzzles.levels import estimate_level
from cardforge.puzzles.model import LEVELS, Moves, Proof, Puzzle, Result
from cardforge.puzzles.registry import faults, medium_of, traits_of
from cardforge.source.yaml.writer import inline
from cardforge.studio.editor.drafts import Keys, figure_in, read_draft
from cardforge.studio.editor.merging import ABOUT_THE_PUZZLE, PUZZLE, Part, parts_of
from cardforge.studio.pictures import answer_sheet, as_address, face_sheet, screen_kit
from cardforge.studio.snapshot import Snapshot, remembered_identity, remembered_proof
from cardforge.views.card import CardView

_MAX_ANSWERS_DRAWN = 7
_NOT_IN_THE_VERDICT = ("wrong_answer", "text_moves", "text_length", "text_other_length")
# Typing a title asks again for the same puzzle.
_full_proof = lru_cache(maxsize=2)(solver.solve)

_MAX_SUGGESTED = 6
_START_KEYS = ("equation", "figure", "sticks", "step", "coin", "tilt", "allow", "digits")
_TASK_KEYS = ("move", "remove", "add", "goal", "step")
_MOVES_FOR_AN_EQUATION = [Moves(**{key: count}) for count in (1, 2, 3) for key in ("move", "remove", "add")]


def _count_of(proof: Proof) -> Phrase:
    return phrase("studio.proof.count" if proof.complete else "studio.proof.at_least", n=len(proof.solutions))


def describe_proof(snapshot: Snapshot, keys: Keys, number: int, wording: Wording, *, in_full: bool) -> object:
    """A short proof comes at once; `in_full` counts every solution."""
    deck = snapshot.deck
    card, problems = read_draft(keys, snapshot, number)
    if card is None:
        not_yet = wording.say("studio.proof.not_yet")
        return {"tone": "info", "headline": not_yet, "problems": _listed(problems, wording), "answers": []}
    proved, found = prove_card(card, deck.rules, _full_proof if in_full else remembered_proof)
    problems += [one for one in found if one.code in _NOT_IN_THE_VERDICT]
    advice = [one.words(wording)[1] for one in found if one.code == "no_solution" and one.advice]
    kit, face = screen_kit(deck, proved), None
    try:
        face = as_address(card_sheet(kit, kit.cards[0]))
    except CardforgeError as error:
        problems += error.problems
    tone, headline, detail = _verdict(proved, _twin_of(card, snapshot), found)
    if has_errors(problems) and tone != "error":
        tone, headline, detail = "error", phrase("studio.proof.faulty"), None
    is_still = traits_of(card.puzzle).is_still
    return {
        "tone": tone,
        "headline": wording.say(headline),
        "detail": detail and wording.say(detail),
        "advice": next(iter(advice), None),
        "problems": _listed(problems, wording),
        "is_card": True,
        "face": face,
        "level": proved.answer and proved.level,
        **(_solution(proved, wording) if is_still else {"answers": _answers(kit, proved, wording)}),
        "has_wrong_answer": any(one.code == "wrong_answer" for one in found),
        "may_have_more": tone == "good" and not (proved.proof.complete or in_full),
    }


def describe_clash(snapshot: Snapshot, part: Part, mine: Keys, theirs: Keys, wording: Wording) -> object:
    """Both values of one part of a card, each as `text` or, where that would say little, as a `face`."""

    def shown(keys: Keys) -> object:
        value = parts_of(keys).get(part)
        card, _ = read_draft(keys, snapshot)
        if part == PUZZLE:
            said = [key for key in ABOUT_THE_PUZZLE if key != "level" and isinstance(keys.get(key), str)]
            lines = [f"{wording.say(f'studio.key.{key}')}: {keys[key]}" for key in said]
            return {"text": "\n".join(lines), "face": card and _face_of(card, snapshot)}
        if part == ("start",) and value and "equation" in value:
            return {"text": value["equation"]}
        if part[0] in ("start", "goal", "ask") and card and (face := _face_of(card, snapshot)):
            return {"face": face}
        if part == ("level",) and value in LEVELS:
            return {"text": wording.say(f"common.level.{value}")}
        if (figure := figure_in(value)) and (drawing := write_drawing(figure.sticks)):
            return {"text": drawing, "is_drawing": True}
        return {"text": value if isinstance(value, str) else inline(value)}

    language = part[1] if len(part) > 1 else None
    named = {"part": ".".join(part), "key": part[-1], "language": language}
    return {**named, "mine": shown(mine), "theirs": shown(theirs)}


def _face_of(card: Card, snapshot: Snapshot) -> str | None:
    with suppress(CardforgeError):
        return as_address(face_sheet(snapshot.deck, card))
    return None


def _listed(problems: Sequence[Problem], wording: Wording) -> list[dict[str, object]]:
    return [problem.to_json(wording) for problem in problems]


def _twin_of(card: Card, snapshot: Snapshot) -> int | None:
    own = remembered_identity(card.puzzle)
    twins = (one for one in snapshot.entries if one.card and remembered_identity(one.card.puzzle) == own)
    return next((one.position for one in twins if one.position != card.number), None)


def _verdict(
    proved: ProvedCard, twin: int | None, found: Sequence[Problem]
) -> tuple[str, Phrase, Phrase | None]:
    proof, puzzle, traits = proved.proof, proved.card.puzzle, traits_of(proved.card.puzzle)

    def said(tone: str, name: str, n: int = 0) -> tuple[str, Phrase, Phrase]:
        return tone, phrase(f"studio.proof.{name}.title", n=n), phrase(f"studio.proof.{name}.help", n=n)

    if not traits.is_proved:
        return said("warning", "trick") if traits.is_trick else said("good", "own")
    if any(one.code == "no_equals" for one in found):
        return said("error", "no_equals")
    if proved.answer is None and proof.solved_at_start:
        return said("error", "right_already" if traits.row else "met_already")
    if proved.answer is None:
        return said(
            "error", "unknown" if not proof.complete else "none_on_grid" if traits.may_leave_grid else "none"
        )
    if proof.solved_at_start:
        return said("warning", "solved")
    if proof.fewest and proof.fewest < puzzle.moves.move:
        return said("warning", "fewer", proof.fewest)
    if twin:
        return said("warning", "twin", twin)
    return (
        "good",
        phrase("studio.proof.proved"),
        _count_of(proof) if proof.solutions and not traits.is_still else None,
    )


def _solution(proved: ProvedCard, wording: Wording) -> dict[str, object]:
    """A question's one answer, and why."""
    why = (
        solver.explain(proved.card.puzzle, proved.answer)
        if proved.proof.solutions and proved.answer
        else None
    )
    return {
        "answers": [],
        "solution": CardView.of(proved, wording).answer_text,
        "reason": why and wording.say(why.reason),
    }


def _answers(kit: Kit, proved: ProvedCard, wording: Wording) -> list[dict[str, object]]:
    """The one that leads the key, then the others. Mirror images wait until the rest have been shown."""
    puzzle, plain = proved.card.puzzle, traits_of(proved.card.puzzle).answer_type.plain
    groups = medium_of(puzzle).group(puzzle, proved.proof.solutions[: 8 * _MAX_ANSWERS_DRAWN])
    ranked = [proved.answer, *(group[0] for group in groups), *(one for group in groups for one in group)]
    results: list[Result] = [result for result in dict.fromkeys(ranked) if result is not None]
    return [
        {
            "result": result,
            "words": plain(result) or wording.say("studio.proof.answer_n", n=number),
            "picture": as_address(answer_sheet(kit, proved, result)),
        }
        for number, result in enumerate(results[:_MAX_ANSWERS_DRAWN], 1)
    ]


def suggestions(keys: Keys, snapshot: Snapshot, wording: Wording) -> list[object] | None:
    """None where the start can't be read yet."""
    # Read as a trick card, which needs no task.
    start_keys = {key: keys[key] for key in _START_KEYS if key in keys}
    # A row with no = keeps its goal, and only its moves are varied.
    start_keys |= {key: keys[key] for key in ("goal",) if key in keys and "equation" in keys}
    card, _ = read_draft({**start_keys, "trick": "?"}, snapshot)
    if card is None:
        return None
    if figure := traits_of(card.puzzle).figure:
        puzzles = suggest_goals(figure)
    else:
        tried = (replace(card.puzzle, moves=moves, trick=False) for moves in _MOVES_FOR_AN_EQUATION)
        puzzles = [puzzle for puzzle in tried if not faults(puzzle) and is_fair(puzzle, Criteria())]
    return [_described(puzzle, wording) for puzzle in puzzles[:_MAX_SUGGESTED]]


def _described(puzzle: Puzzle, wording: Wording) -> object:
    proof = remembered_proof(puzzle)
    return {
        "keys": {key: value for key, value in puzzle_to_mapping(puzzle).items() if key in _TASK_KEYS},
        "task": wording.say(solver.task(puzzle)),
        "level": estimate_level(puzzle, proof),
        "answers": wording.say(_count_of(proof)),
    }
