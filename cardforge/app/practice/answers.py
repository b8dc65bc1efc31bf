"""A card's verdicts, made beforehand, so that a page with no solver can look an answer up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from math import comb

from cardforge.base.phrase import phrase
from cardforge.base.wording import Wording
from cardforge.model.deck import ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.equations.table import layout
from cardforge.puzzles.figures.family import sticks_of
from cardforge.puzzles.figures.table import heap_codes, heap_images
from cardforge.puzzles.model import Puzzle, Result
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.views import verdicts
from cardforge.views.screen import Json, moves_on_screen
from cardforge.views.verdicts import ScreenVerdict

# For each number of moves. Past it the page can't tell a wrong result from one that was left out.
MAX_STORED = 2000
# Wrong answers get their own reasons where they are few.
_MAX_WRONG_ROWS, _MAX_WRONG_FIGURES = 80, 80

_CUT_SHORT = ScreenVerdict("unsure", phrase("practice.cut_short"))
_APART = ScreenVerdict("unsure", phrase("practice.unlisted"))

Verdicts = dict[str, ScreenVerdict]


def stored_verdicts(proved: ProvedCard, wording: Wording) -> Json:
    """`said` lists the verdicts, and `index` finds one by a key, as `web/shared/stored.js` makes them.

    The key of a result is `=` and then: an equation's text, a typed answer's key, the places of a figure that
    change, or the codes of a heap's places. `otherwise` is for a result that has no key of its own.
    """
    puzzle, traits = proved.card.puzzle, traits_of(proved.card.puzzle)
    more: Json = {}
    if traits.is_trick:
        found = {"always": verdicts.TRICK}
    elif traits.is_still:
        found, more = verdicts.typed_verdicts(proved)
    else:
        found = _for_a_table(proved)
        more = {"codes": heap_codes(puzzle)} if traits.is_loose else {}
    said = {verdict: at for at, verdict in enumerate(dict.fromkeys(found.values()))}
    index = {key: said[verdict] for key, verdict in found.items()}
    return {"said": [verdict.to_json(wording) for verdict in said], "index": index, **more}


def _for_a_table(proved: ProvedCard) -> Verdicts:
    puzzle, moves = proved.card.puzzle, moves_on_screen(proved.card.puzzle)
    sticks = len(medium_of(puzzle).table(puzzle).filled)
    results, complete = _solutions(puzzle)
    results += [*proved.proof.solutions[:MAX_STORED], *filter(None, [proved.answer]), *_near_misses(puzzle)]
    found = {
        "unreadable": verdicts.UNREADABLE,
        "otherwise": verdicts.WRONG if complete else _CUT_SHORT,
        "apart": _APART if complete else _CUT_SHORT,
        **{f"count {n}": verdicts.miscount(puzzle, n) for n in range(sticks + moves.add + 1)},
        **{f"taken {n}": verdicts.overspent(puzzle, n) for n in range(sticks + 1)},
    }
    for result in dict.fromkeys(results):
        found |= dict.fromkeys(_keys(puzzle, result), verdicts.judge(proved, result))
    # With no box, no stick leaves the table.
    unboxed = "count " if not (moves.add or moves.remove) else None
    return {key: one for key, one in found.items() if one and not (unboxed and key.startswith(unboxed))}


def _solutions(puzzle: Puzzle) -> tuple[list[Result], bool]:
    """Those with fewer moves than the card asks for too, and whether that is all of them."""
    results: list[Result] = []
    complete = True
    for move in range(puzzle.moves.move + 1):
        moves = replace(puzzle.moves, move=move)
        # More moves have more answers still, and a page that holds only a few of them judges no better.
        if complete and (moves.taken or moves.laid or moves == puzzle.moves):
            proof = solver.solve(replace(puzzle, moves=moves))
            results += proof.solutions[:MAX_STORED]
            complete = proof.complete and len(proof.solutions) <= MAX_STORED
    return results, complete


def _near_misses(puzzle: Puzzle) -> Iterator[Result]:
    """What the fewest moves make, right or wrong, as long as there is not too much of it."""
    medium, moves = medium_of(puzzle), puzzle.moves
    table = medium.table(puzzle)
    if traits_of(puzzle).row:
        if not (moves.add or moves.remove):
            yield from layout(puzzle).readings(table.filled)
        for move in range(moves.move + 1):
            rows = layout(puzzle).rows_within(move + moves.remove, move + moves.add, _MAX_WRONG_ROWS)
            if rows is None:
                return
            yield from rows
    elif table.filled and not moves.add and comb(len(table.filled), moves.remove) <= _MAX_WRONG_FIGURES:
        left = (table.filled.difference(taken) for taken in combinations(sorted(table.filled), moves.remove))
        yield from filter(None, (medium.read_table(puzzle, filled) for filled in left))


def _keys(puzzle: Puzzle, result: Result) -> Iterator[str]:
    if traits_of(puzzle).row:
        yield f"={result}"
    elif traits_of(puzzle).is_loose:
        for codes in heap_images(puzzle, sticks_of(result)):
            yield _key(code - min(codes) // 4 * 4 for code in codes)
    elif (filled := medium_of(puzzle).fill_table(puzzle, result)) is not None:
        yield _key(filled ^ medium_of(puzzle).table(puzzle).filled)


def _key(numbers: Iterable[int]) -> str:
    return "=" + " ".join(map(str, sorted(numbers)))
