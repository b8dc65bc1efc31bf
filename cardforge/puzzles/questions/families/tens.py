"""How many tens, or how many ones, there are in a row of piles or in a heap once every ten is tied."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.model import Explanation, Heap, Hint, Moves, Panel, Picture, Puzzle, Question, Written
from cardforge.puzzles.questions.answers import STOP, NumberAnswer, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, Slips, question_of, text_of
from cardforge.puzzles.questions.families.piles import Bundles, numbers_in, tens_and_ones, typeset_row
from cardforge.puzzles.questions.piles_picture import piles_picture
from cardforge.puzzles.traits import Traits

_BUNDLES = Bundles()
_LARGEST_NEW_HEAP = 40
# In stick lengths: between loose sticks, and between their lines.
_APART, _LINE = 0.3, 1.45


class TensAndOnes(QuestionFamily):
    name = "tens-and-ones"
    starts = ("piles", "heap")
    ask_keys = (
        Field("tens", Flag(), "Of a heap, or piles with no =: how many bundles, once every ten is tied."),
        Field("ones", Flag(), "Of a heap, or piles with no =: how many sticks are then left over."),
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        """The part that is not asked for may be given too, as the key gives it, if it is right."""
        name, (tens, ones) = question_of(puzzle).name, divmod(_total(puzzle), 10)
        # "1 ten" and "1 one" are read as "1 10" and "1 1".
        if name == "tens":
            things, form = "tens|bundle", rf"(\d+) (?:tens|10)(?:(?: ?,| and)? {ones} (?:ones|1))?"
        else:
            things, form = "ones|stick|piece", rf"(?:{tens} (?:tens|10)(?: ?,| and)? )?(\d+) (?:ones|1)"
        return NumberAnswer(f"question.bundles.{name}", things, first_forms=((form + STOP, "{1}"),))

    def traits(self, puzzle: Puzzle, traits: Traits) -> Traits:
        return traits._replace(largest_number=_total(puzzle))

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (*["questions.bundles"] * (_way(puzzle) != "heap"), "questions.tens")

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        return super().faults(puzzle) if _way(puzzle) == "heap" else _BUNDLES.faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.tens.task.{question_of(puzzle).name}", n=_way(puzzle))

    def conditions(self, puzzle: Puzzle) -> Iterable[Phrase]:
        return () if _way(puzzle) == "heap" else _BUNDLES.conditions(puzzle)

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        return _loose(_total(puzzle)) if _way(puzzle) == "heap" else picture

    def answer(self, puzzle: Puzzle) -> int:
        tens, ones = divmod(_total(puzzle), 10)
        return tens if question_of(puzzle).name == "tens" else ones

    def slips(self, puzzle: Puzzle) -> Slips:
        total, (tied, loose) = _total(puzzle), _as_shown(puzzle)
        tens, ones = divmod(total, 10)
        if question_of(puzzle).name == "tens":
            slips = [(total, "whole"), (10 * tens, "worth")]
            slips += [(tied, "not_opened" if loose < 0 else "not_tied"), (ones, "is_ones")]
            slips += [(total // 5, "fives")] * (_way(puzzle) == "heap")
            slips += [(tens + 1, "part_ten"), (tens + ones, "both")] * bool(ones)
        else:
            slips = [(total, "whole"), (abs(loose), "backwards" if loose < 0 else "not_tied")]
            slips += [(tens, "is_tens"), (10 * tens, "is_tied")] * bool(tens)
            slips += [(10 - ones, "missing")] * bool(ones)
        return ((count, phrase(f"question.tens.wrong.{why}")) for count, why in slips if count >= 0)

    def explain(self, puzzle: Puzzle) -> Explanation:
        total, (_, loose), way = _total(puzzle), _as_shown(puzzle), _way(puzzle)
        tens, ones = divmod(total, 10)
        parts = phrase("question.bundles.tens", n=tens), phrase("question.bundles.ones", n=ones)
        reason = phrase(
            "question.tens.reason",
            n="opened" if loose < 0 else "tied" if loose >= 10 else "plain",
            parts=parts,
            total=total,
            working=f"{10 * tens} + {ones} = {total}",
        )
        if way not in ("heap", "single"):
            reason = phrase("question.tens.summed", row=typeset_row(text_of(puzzle)), n=total, reason=reason)
        # What is asked for lies on a tile.
        asked = [0] if question_of(puzzle).name == "tens" else [2]
        picture = piles_picture([str(10 * tens), "+", str(ones)], asked) if tens and ones else _tied(total)
        return Explanation(reason, (Panel(phrase("advice.all", parts=parts), picture),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        name, way, total = question_of(puzzle).name, _way(puzzle), _total(puzzle)
        picture = _loose(total) if way == "heap" else _BUNDLES.drawn(text_of(puzzle))
        place = f"question.tens.place.{name if way == 'single' else way}"
        return (
            Hint(phrase(f"question.tens.idea.{name}"), picture),
            Hint(phrase(place), picture),
            Hint(phrase("question.tens.first", n=total), _tied(total)),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        numbers = _numbers(puzzle)
        return {
            "counting": 1 + min(2, max(numbers) / (20 if _way(puzzle) == "heap" else 60)),
            "piles to join": 1.0 * (len(numbers) - 1) + 0.5 * (min(numbers) < 0),
            "a ten to tie or open": 1.25 * (not 0 <= _as_shown(puzzle)[1] < 10),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        most = min(99, criteria.largest_number or 99)
        while True:
            whole = between(chance, min(11, most), most)
            part = between(chance, 1, max(1, whole - 1))
            rows = [str(whole)] * 2 + [f"{whole - part}+{part}"] * ("+" in criteria.operations)
            starts: list[Heap | Written] = [Written("piles", row) for row in rows]
            starts += [Heap.of(whole)] * 2 * (whole <= _LARGEST_NEW_HEAP)
            yield Puzzle(pick(chance, starts), Moves(), ask=Question(pick(chance, self.ask_keys).name))


def _way(puzzle: Puzzle) -> str:
    if isinstance(puzzle.start, Heap):
        return "heap"
    return "take" if "-" in text_of(puzzle) else "add" if "+" in text_of(puzzle) else "single"


def _numbers(puzzle: Puzzle) -> list[int]:
    return [len(puzzle.start.sticks)] if isinstance(puzzle.start, Heap) else numbers_in(text_of(puzzle))


def _total(puzzle: Puzzle) -> int:
    return sum(_numbers(puzzle))


def _as_shown(puzzle: Puzzle) -> tuple[int, int]:
    """The bundles and the single sticks, before any ten is tied or opened."""
    return (0, _total(puzzle)) if _way(puzzle) == "heap" else tens_and_ones(_numbers(puzzle))


def _loose(total: int) -> Picture:
    """In fives, as on paper, since one line is too small to count. Three to a line leave tens to make."""
    spots = (((at + at // 5) * _APART, line * _LINE) for line, at in (divmod(n, 15) for n in range(total)))
    return Picture(tuple(stick(x, y, x, y + 1) for x, y in spots))


def _tied(total: int) -> Picture:
    return piles_picture([str(total)])
