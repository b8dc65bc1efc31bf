"""What every family in the registry must do. A new one needs only its samples and its brute force."""

from functools import cache, partial
from itertools import islice
from random import Random

import pytest

from cardforge.base.wording import languages, load_wording
from cardforge.puzzles import solver
from cardforge.puzzles.equations.medium import EQUATIONS
from cardforge.puzzles.family import Criteria, Limit
from cardforge.puzzles.levels import estimate_level
from cardforge.puzzles.moves import with_count
from cardforge.puzzles.questions.medium import QUESTIONS
from cardforge.puzzles.registry import all_families, family_of, faults, medium_of
from cardforge.puzzles.solver import hints
from tests.support import equation_reference, figure_reference

# Questions move nothing. They have tests of their own.
MOVING = [family for family in all_families() if family not in QUESTIONS.families]
pytestmark = pytest.mark.parametrize("family", MOVING, ids=lambda family: family.name)


def reference_of(family):
    return equation_reference if family in EQUATIONS.families else figure_reference


@cache
def solved_samples(family):
    samples = reference_of(family).samples(family.name, Random(family.name))
    return [(puzzle, solver.solve(puzzle)) for puzzle in samples]


def some_solutions(family, most):
    for puzzle, proof in solved_samples(family):
        for result in proof.solutions[:: len(proof.solutions) // most + 1]:
            yield puzzle, result


def fewest_by_brute_force(family, puzzle, solutions):
    reference, own = reference_of(family), puzzle.moves.leading_count
    if hasattr(reference, "fewest"):
        return reference.fewest(puzzle)
    fewer = (count for count in range(1, own) if reference.solutions(with_count(puzzle, count)))
    return next(fewer, own if solutions and own else None)


def canonical_for(family, puzzle):
    """A heap's turned, mirrored and shifted twins count once, so any one of them may stand for the rest."""
    return partial(reference_of(family).canonical, puzzle) if family.name == "heap" else lambda result: result


def assert_can_be_said(words):
    for language in languages():
        assert load_wording(language).say(words).strip()


def test_the_samples_are_sound_cards_of_this_family_and_several_can_be_solved(family):
    for puzzle, _ in solved_samples(family):
        assert family_of(puzzle) is family
        assert faults(puzzle) == []
        assert_can_be_said(solver.task(puzzle))
    assert sum(bool(proof.solutions) for _, proof in solved_samples(family)) >= 3


def test_the_search_finds_what_brute_force_finds(family):
    for puzzle, proof in solved_samples(family):
        expected = reference_of(family).solutions(puzzle)
        canonical = canonical_for(family, puzzle)
        assert sorted(map(canonical, proof.solutions)) == sorted(map(canonical, expected)), puzzle
        assert proof.complete and proof.fewest_is_exact
        assert proof.fewest == fewest_by_brute_force(family, puzzle, expected), puzzle


def test_every_solution_is_judged_right(family):
    for puzzle, proof in solved_samples(family):
        for result in proof.solutions:
            verdict = solver.judge(puzzle, result, exact=True)
            assert verdict.right, (puzzle, result)
        if proof.solutions:
            assert_can_be_said(verdict.reason)


def test_a_solution_is_wrong_on_a_card_that_takes_one_stick_more(family):
    for puzzle, result in some_solutions(family, 3):
        if puzzle.moves.leading_count and not puzzle.moves.move:
            verdict = solver.judge(with_count(puzzle, puzzle.moves.leading_count + 1), result)
            assert not verdict.right
            assert_can_be_said(verdict.reason)


def test_a_short_proof_agrees_with_the_full_one(family):
    for puzzle, full in solved_samples(family):
        short = solver.prove(puzzle)
        assert set(short.solutions) <= set(full.solutions)
        assert len(short.solutions) == min(len(full.solutions), solver.PLENTY)
        assert short.complete == (short.solutions == full.solutions)
        assert (short.fewest, short.solved_at_start) == (full.fewest, full.solved_at_start)
        assert estimate_level(puzzle, short) == estimate_level(puzzle, full)


@pytest.mark.parametrize("effort", [1e-6, 1e-4])
def test_a_search_that_is_cut_short_says_so(family, effort):
    for puzzle, full in solved_samples(family):
        cut = solver.solve(puzzle, Limit(effort=effort))
        assert set(cut.solutions) <= set(full.solutions)
        assert not cut.complete or cut.solutions == full.solutions
        assert not cut.fewest_is_exact or cut.fewest == full.fewest
        assert cut == solver.solve(puzzle, Limit(effort=effort))


def test_pictures_and_hints_mark_the_sticks_that_change(family):
    for puzzle, result in some_solutions(family, 4):
        medium = medium_of(puzzle)
        before, after = medium.change(puzzle, result)
        assert (len(before.marked), len(after.marked)) == (puzzle.moves.taken, puzzle.moves.laid)
        assert len(before.sticks) == len(medium.picture(puzzle).sticks)
        assert len(after.sticks) == len(before.sticks) + puzzle.moves.add - puzzle.moves.remove
        assert medium.as_text(puzzle, result).isascii()
        graded = hints(puzzle, result)
        if medium is EQUATIONS:
            assert len(graded) == 2 + bool(before.marked) + bool(after.marked)
        assert 3 <= len(graded) <= 4
        for hint in graded:
            assert_can_be_said(hint.words)


def test_solutions_can_be_dragged_on_the_table_within_the_moves(family):
    for puzzle, result in some_solutions(family, 4):
        medium = medium_of(puzzle)
        start, filled = medium.table(puzzle).filled, medium.fill_table(puzzle, result)
        assert filled is not None, (puzzle, result)
        if puzzle.start_key != "heap":
            assert (len(start - filled), len(filled - start)) == (puzzle.moves.taken, puzzle.moves.laid)
        canonical = canonical_for(family, puzzle)
        assert canonical(medium.read_table(puzzle, filled)) == canonical(result)


def test_proposals_are_sound_and_follow_from_the_seed(family):
    first, again = (list(islice(family.propose(Random(5), Criteria()), 25)) for _ in range(2))
    assert first == again
    for puzzle in filter(None, first):
        assert family_of(puzzle) is family
        assert faults(puzzle) == []
