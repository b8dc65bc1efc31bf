from dataclasses import replace
from random import Random

import pytest

from cardforge.base.wording import languages, load_wording
from cardforge.puzzles.equations.loopholes import ALL_LOOPHOLES, LOOPHOLES, loopholes_in_force
from cardforge.puzzles.equations.medium import EQUATIONS
from cardforge.puzzles.equations.search import graph, paths
from cardforge.puzzles.solver import judge, prove, solve
from tests.support import equation_reference as reference
from tests.support.equation_reference import card

NEWER = ["leading-plus", "leading-zero", "upside-down", "free-row"]
OLDER = [name for name in LOOPHOLES if name not in NEWER]
PUBLISHED = [
    ("leading-minus", card("1+2=7", 1), "-1+2=1"),
    ("new-one", card("4-4=7", 1), "11-4=7"),
    ("no-tails", card("6+4=4", 1), "5+4=9"),
    ("sign-digit", card("5+5+5=550", add=1), "545+5=550"),
    ("sign-digit", card("141=2", remove=1), "1+1=2"),
    ("times-divide", card("6-2=3", 1), "6/2=3"),
    ("chain", card("III=III+III", 1), "III=III=III"),
    ("roman-cdm", card("LX+XXX=XL", add=1), "LX+XXX=XC"),
    ("not-equal", card("6+4=4", 1), "6-4≠4"),
    ("leading-plus", card("-7+3=4", 1), "+7-3=4"),
    ("leading-zero", card("15-1=88", 1), "15-7=08"),
    ("upside-down", card("8=9+3", 1), "2+6=8"),
    ("upside-down", card("9=1+5"), "5+1=6"),
    ("upside-down", card("XI+I=X"), "X=I+IX"),
    ("free-row", card("73=4", add=1), "7-3=4"),
    ("free-row", card("79-39=17", 2), "79-79=7-7"),
    ("free-row", card("111+1=0", 2), "10+1=11"),
]


@pytest.mark.parametrize(("name", "strict", "answer"), PUBLISHED, ids=[row[2] for row in PUBLISHED])
def test_a_loophole_answer_needs_its_own_loophole(name, strict, answer):
    for allow in (), {name}, ALL_LOOPHOLES, set(LOOPHOLES) - {name, "free-row"}:
        puzzle = replace(strict, allow=frozenset(allow))
        assert (answer in solve(puzzle).solutions) == (name in allow)
        assert judge(puzzle, answer, exact=True).right == (name in allow)


def test_all_keeps_its_meaning():
    assert set(LOOPHOLES) - ALL_LOOPHOLES == {"not-equal", *NEWER}


@pytest.mark.parametrize(
    "names", [*NEWER, " ".join(NEWER), "free-row sign-digit no-tails", " ".join(LOOPHOLES)]
)
@pytest.mark.parametrize(("family", "cards"), [("equation", 14), ("roman", 3), ("number", 8), ("value", 8)])
def test_the_loopholes_outside_all_agree_with_brute_force(family, cards, names):
    chance = Random(names)
    for _ in range(cards):
        assert_agrees(reference.random_card(family, chance, names.split()))


@pytest.mark.parametrize("start", ["111=3", "11-1=1", "+6=9-1", "-9+1=6", "8=2+9", "16=61", "10-8=20"])
@pytest.mark.parametrize("moves", [(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 2, 0), (0, 0, 2)])
def test_rows_made_for_those_loopholes_agree_with_brute_force(start, moves):
    assert_agrees(card(start, *moves, allow=NEWER))


@pytest.mark.parametrize("digits", [{7: "abcf"}, {6: "cdefg", 9: "abcfg"}, {1: "ef", 0: "cdeg"}])
@pytest.mark.parametrize("family", ["equation", "number", "value"])
def test_other_shapes_of_digits_agree_with_brute_force(family, digits):
    chance = Random(str(digits))
    for turn in range(15):
        puzzle = reference.random_card(family, chance, ["no-tails", "leading-minus"] * (turn % 2))
        if not set(puzzle.start) & set("IVXLC"):
            assert_agrees(replace(puzzle, digits=card("1", digits=digits).digits))


@pytest.mark.parametrize(
    "names", [" ".join(sorted(ALL_LOOPHOLES)), "free-row chain leading-plus times-divide"]
)
@pytest.mark.parametrize("family", ["equation", "value"])
def test_the_ways_of_a_long_search_agree_with_brute_force_on_short_rows(family, names, monkeypatch):
    monkeypatch.setattr(paths, "_BUSY", 0)
    monkeypatch.setattr(paths, "_EAGER_WALKS", 0)
    monkeypatch.setattr(graph, "_LOOK_UP", 1)
    monkeypatch.setattr(paths.Tails, "count", lambda self, spot: spot[0] % 2 * 3)
    chance = Random(family + names)
    for _ in range(15):
        assert_agrees(reference.random_card(family, chance, names.split()))


@pytest.mark.parametrize(
    ("start", "count"),
    [("1+2+3+4+5+6+7+8+9=98765432", 3), ("123456789+987654321=1", 0), ("12345+67890=98765", 4)],
)
def test_a_long_row_with_all_allowed_is_settled_within_the_short_budget(start, count):
    puzzle = card(start, 3, allow=ALL_LOOPHOLES)
    proof = prove(puzzle)
    assert (len(proof.solutions), proof.complete) == (count, True)
    assert all(judge(puzzle, row, exact=True).right for row in proof.solutions)


def assert_agrees(puzzle):
    proof = solve(puzzle)
    assert sorted(proof.solutions) == sorted(reference.solutions(puzzle)), puzzle
    assert proof.complete and proof.fewest == reference.fewest(puzzle), puzzle
    for row in proof.solutions[:: len(proof.solutions) // 10 + 1]:
        assert judge(puzzle, row, exact=True).right, (puzzle, row)
        before, after = EQUATIONS.change(puzzle, row)
        assert (len(before.marked), len(after.marked)) == (puzzle.moves.taken, puzzle.moves.laid)
        assert len(before.sticks) == len(EQUATIONS.picture(puzzle).sticks)
        assert EQUATIONS.as_text(puzzle, row).isascii()
        filled = EQUATIONS.fill_table(puzzle, row)
        assert filled is not None, (puzzle, row)
        assert judge(puzzle, EQUATIONS.read_table(puzzle, filled)).right, (puzzle, row)
        assert all(load_wording("fil").say(hint.words) for hint in EQUATIONS.hints(puzzle, row))


@pytest.mark.parametrize("names", [*OLDER, " ".join(sorted(ALL_LOOPHOLES)), " ".join(OLDER)])
@pytest.mark.parametrize(("family", "cards"), [("equation", 25), ("roman", 4), ("number", 8)])
def test_loopholes_agree_with_brute_force_and_fit_on_the_table(family, cards, names):
    chance = Random(names)
    for _ in range(cards):
        puzzle = reference.random_card(family, chance, names.split())
        proof, start = solve(puzzle), EQUATIONS.table(puzzle).filled
        assert sorted(proof.solutions) == sorted(reference.solutions(puzzle)), puzzle
        assert proof.fewest == reference.fewest(puzzle), puzzle
        for row in proof.solutions[:20]:
            assert judge(puzzle, row, exact=True).right, (puzzle, row)
            filled = EQUATIONS.fill_table(puzzle, row)
            assert EQUATIONS.read_table(puzzle, filled) == row
            assert (len(start - filled), len(filled - start)) == (puzzle.moves.taken, puzzle.moves.laid)


@pytest.mark.parametrize("family", ["equation", "roman"])
def test_loopholes_only_add_solutions_and_the_strict_ones_lead(family):
    chance = Random(family)
    for _ in range(15):
        puzzle = reference.random_card(family, chance)
        strict = solve(puzzle).solutions
        assert solve(replace(puzzle, allow=ALL_LOOPHOLES)).solutions[: len(strict)] == strict


def test_a_card_names_only_the_loopholes_that_bear_on_it():
    names = [words.key for words in loopholes_in_force(card("II+I=I", 1, allow=["no-tails", "chain"]))]
    assert names == ["loophole.chain"]
    assert loopholes_in_force(card("8x3=16", 1)) == ()


@pytest.mark.parametrize("language", languages())
def test_every_loophole_has_words_of_its_own(language):
    assert len({load_wording(language).say(f"loophole.{name}") for name in LOOPHOLES}) == len(LOOPHOLES)
