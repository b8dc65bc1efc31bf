import hashlib
import json
import re
from pathlib import Path

import pytest

from cardforge import load_deck, solve, validate
from cardforge.app.generate import more_like
from cardforge.puzzles import generator, solver
from cardforge.puzzles.registry import family_of


@pytest.fixture
def generated(cardforge):
    def run(*options, file="new.yaml"):
        result = cardforge("generate", *options, "-o", file)
        assert result.exit_code == 0, result.output
        assert validate(file) == ()
        return solve(file)

    return run


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("kind", generator.USUAL_KINDS)
def test_every_kind_at_every_level_needs_exactly_its_moves(generated, kind, level):
    cards = generated("--count", 4, "--seed", 3, "--kind", kind, "--level", level)
    assert [(family_of(one.card.puzzle).name, one.level) for one in cards] == [(kind, level)] * 4
    assert all(one.fewest == one.card.puzzle.moves.leading_count for one in cards)


def test_a_seed_gives_the_same_cards_on_every_machine(cardforge):
    first, again, other = (cardforge("generate", "--count", 10, "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other
    assert hashlib.sha256(first.encode()).hexdigest()[:12] == "63d35660a290"


def test_a_mix_has_every_kind_and_level_asked_for(generated):
    cards = generated("--count", 8, "--kind", "roman,squares", "--level", "easy", "--level", "hard")
    kinds_and_levels = [(family_of(one.card.puzzle).name, one.level) for one in cards]
    assert {kinds_and_levels.count(pair) for pair in kinds_and_levels} == {2}


def test_a_grade_bounds_signs_and_numbers(generated):
    for one in generated("--count", 30, "--kind", "equation", "--grade", 1, "--unique", "--most-sticks", 22):
        [answer] = one.solutions
        assert max(map(int, re.findall(r"\d+", f"{one.card.puzzle.start} {answer}"))) <= 20
        assert not set("x/") & set(answer) and solver.sticks_needed(one.card.puzzle) <= 22


def test_cards_of_another_deck_are_left_out(generated):
    old = generated("--count", 10, file="old.yaml")
    new = generated("--count", 10, "--unlike", "old.yaml")
    assert len({solver.identity(one.card.puzzle) for one in old + new}) == 20


def test_too_few_are_said_to_be_and_nothing_is_written(cardforge):
    result = cardforge("generate", "--count", 500, "--kind", "squares", "--most-sticks", 8, "-o", "new.yaml")
    assert result.exit_code == 1 and "of the 500 cards" in result.stderr
    assert not Path("new.yaml").exists()


def test_only_its_own_untouched_file_is_replaced(cardforge, generated):
    generated("--count", 1)
    generated("--count", 2)
    edited = Path("new.yaml").read_bytes().replace(b"Matchstick", b"My")
    Path("new.yaml").write_bytes(edited)
    assert cardforge("generate", "--count", 1, "-o", "new.yaml").exit_code == 1
    assert Path("new.yaml").read_bytes() == edited


def test_an_unknown_kind_is_wrong_usage(cardforge):
    assert cardforge("generate", "--kind", "circles").exit_code == 2


def test_there_are_more_like_every_classic_card():
    cards = load_deck().cards
    for card in cards[::3]:
        more = more_like(card, 2, 0, cards)
        assert len({solver.identity(one.puzzle) for one in (*cards, *more)}) == len(cards) + 2


def test_the_bundled_decks_are_listed_and_sound(cardforge):
    decks = {deck["name"]: deck["cards"] for deck in json.loads(cardforge("decks", "--json").stdout)["decks"]}
    assert decks.keys() == {"classic", "beginners", "equations", "shapes", "hard", "big", "patterns"} | {
        "school-tasks",
        *(f"grades-{band}" for band in ("1-2", "3-4", "5-6", "7-10")),
    }
    assert (decks["classic"], decks["big"]) == (20, 120)
    assert [validate(name) for name in decks] == [()] * len(decks)


def test_the_classic_deck_is_balanced():
    cards = solve()
    assert all(6 <= [one.level for one in cards].count(level) <= 7 for level in ("easy", "medium", "hard"))
    assert {family_of(one.card.puzzle).name for one in cards} >= {*generator.USUAL_KINDS, "shape"}
