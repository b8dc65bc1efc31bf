"""Piles of sticks in bundles of ten: what a row of them is worth, and how many sticks its boxes hide."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import permutations, product
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.model import Explanation, Hint, Moves, Panel, Picture, Puzzle, Question, Written
from cardforge.puzzles.questions.answers import STICK_COUNT, STOP, NumberAnswer, TypedAnswer, checking
from cardforge.puzzles.questions.base import Slips, WrittenFamily, in_turn, text_of
from cardforge.puzzles.questions.piles_picture import piles_picture
from cardforge.puzzles.traits import Traits

MAX_STICKS, _MAX_PILES, _MAX_SHUFFLED = 1000, 20, 3
_TENS_AND_ONES = rf"(\d+) (?:tens|10)(?: ?,| and)? (\d+) (?:ones|1){STOP}", "10*{1}+{2}"
_LOOK_ALIKES = {**dict.fromkeys("−–—‐‑", "-"), **dict.fromkeys("□☐▢⬜_", "?")}


def _tokens(row: str) -> list[str]:
    return re.findall(r"\d+|\D", row)


def typeset_row(row: str) -> str:
    return " ".join(_tokens(row)).replace("-", "−")


def numbers_in(row: str) -> list[int]:
    """Each with its sign."""
    return [int(number) for number in re.findall(r"-?\d+", row)]


def _boxes(side: str) -> int:
    """Those that are added, less those that are taken away."""
    return side.count("?") - 2 * side.count("-?")


def _worth(side: str, in_a_box: int) -> int:
    return sum(numbers_in(side)) + _boxes(side) * in_a_box


class _Piles(WrittenFamily):
    starts = ("piles",)

    def tidied(self, typed: str) -> str:
        row = ""
        for found in re.finditer(r"[0-9０-９]+|_+|\[ ?\]|\S", typed):
            token = unicodedata.normalize("NFKC", found[0]) if "！" <= found[0][0] <= "～" else found[0]
            token = "?" if token[0] in "_[" and token != "[" else _LOOK_ALIKES.get(token, token)
            is_pile, wants_pile = bool(re.fullmatch(r"[0-9]+|\?", token)), not row or row[-1] in "+-="
            if not is_pile and token not in ("+", "-", "="):
                raise Fault(phrase("problem.piles_symbol", symbol=found[0]), column=found.start())
            if is_pile != wants_pile or (token == "=" and "=" in row):
                raise Fault(phrase("problem.piles_order"), column=found.start())
            row += (token.lstrip("0") or "0")[:6]
        if not row or row[-1] in "+-=":
            raise Fault(phrase("problem.piles_order"))
        if sum(map(abs, numbers_in(row))) > MAX_STICKS or len(_tokens(row)) > 2 * _MAX_PILES:
            raise Fault(phrase("problem.piles_too_large", sticks=MAX_STICKS, piles=_MAX_PILES))
        return row

    def drawn(self, text: str) -> Picture:
        return piles_picture(_tokens(text))

    def as_text(self, text: str) -> str:
        def pile(found: re.Match[str]) -> str:
            tens, ones = divmod(int(found[0]), 10)
            return " ".join(filter(None, ["(10)"] * tens + ["|" * min(ones, 5), "|" * (ones - 5)])) or "0"

        return re.sub(r"\d+", pile, "  ".join(_tokens(text))).replace("?", "[?]")

    def traits(self, puzzle: Puzzle, traits: Traits) -> Traits:
        numbers = numbers_in(text_of(puzzle))
        return traits._replace(
            largest_number=max([*map(abs, numbers), sum(numbers) * ("=" not in traits.text)]),
            in_one_line=partial(piles_picture, _tokens(traits.text), widths=[math.inf]),
        )

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        if max(map(abs, numbers_in(text_of(puzzle))), default=0) >= 10:
            yield phrase("condition.bundles")


class Bundles(_Piles):
    name = "bundles"
    ask_keys = (Field("sticks", Flag(), "Of piles with no =: what the row is worth."),)

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return replace(STICK_COUNT, first_forms=(_TENS_AND_ONES,))

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.bundles",)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if not {"=", "?"}.isdisjoint(text_of(puzzle)):
            return [Fault(phrase("problem.piles_for_box"), key="ask")]
        if self.answer(puzzle) < 0:
            return [Fault(phrase("problem.piles_below_zero"), key="piles")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.bundles.task.{_kind(puzzle)}")

    def answer(self, puzzle: Puzzle) -> int:
        return sum(numbers_in(text_of(puzzle)))

    def slips(self, puzzle: Puzzle) -> Slips:
        numbers, right = numbers_in(text_of(puzzle)), self.answer(puzzle)
        tens, ones = tens_and_ones(numbers)
        slips = {"bundle_as_one": tens + ones, "added": sum(map(abs, numbers))}
        if ones < 0:
            slips |= {"smaller_from_larger": 10 * tens - ones, "ten_not_opened": right + 10}
        elif ones >= 10:
            slips["ten_lost"] = right - ones // 10 * 10
        elif tens:
            slips |= {"swapped": 10 * ones + tens, "only_bundles": 10 * tens, "spelt_out": 100 * tens + ones}
        return (
            (count, phrase(f"question.bundles.wrong.{why}")) for why, count in slips.items() if count >= 0
        )

    def explain(self, puzzle: Puzzle) -> Explanation:
        row, right = text_of(puzzle), self.answer(puzzle)
        _, ones = tens_and_ones(numbers_in(row))
        parts = _in_tens(right)
        if _kind(puzzle) == "single":
            working = (
                f"{right // 10 * 10} + {right % 10} = {right}" if right > 10 and right % 10 else str(right)
            )
            reason = phrase("question.bundles.reason.single", parts=parts, working=working)
            return Explanation(reason, (Panel(parts, self.drawn(row)),))
        key = "opened" if ones < 0 else "tied" if ones >= 10 else "plain"
        reason = phrase(
            f"question.bundles.reason.{key}", parts=parts, working=f"{typeset_row(row)} = {right}"
        )
        tokens = [*_tokens(row), "=", str(right)]
        return Explanation(
            reason,
            (
                Panel(
                    phrase("question.row", row=typeset_row("".join(tokens))),
                    piles_picture(tokens, [len(tokens) - 1]),
                ),
            ),
        )

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        row, picture = text_of(puzzle), self.drawn(text_of(puzzle))
        first, kind = numbers_in(row)[0], _kind(puzzle)
        if kind == "single":
            steps = [
                phrase("question.bundles.idea.single" if first >= 10 else "question.bundles.idea.few"),
                *[phrase("question.bundles.place.tens", n=first // 10)] * (first >= 10),
                *[phrase("question.bundles.place.single", n=first // 10 * 10)]
                * (first > 10 and first % 10 > 0),
            ]
            return tuple(Hint(step, picture) for step in steps)
        return (
            Hint(phrase(f"question.bundles.idea.{kind}"), picture),
            Hint(phrase("question.bundles.place.first", n=first), piles_picture(_tokens(row), [0])),
            Hint(phrase("question.bundles.first", row=typeset_row(row)), picture),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        numbers = numbers_in(text_of(puzzle))
        return {
            "counting": 1 + min(1.5, max(numbers) / 40),
            "piles to join": 1.0 * (len(numbers) - 1) + 0.5 * (min(numbers) < 0),
            "a ten to tie or open": 1.25 * (not 0 <= tens_and_ones(numbers)[1] < 10),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        most = min(99, criteria.largest_number or 99)
        while True:
            whole = between(chance, min(11, most), most)
            part = between(chance, 2, max(2, whole - 2))
            rows = [str(whole)] * 2 + [f"{whole - part}+{part}"] * 2 * ("+" in criteria.operations)
            rows += [f"{whole}-{part}"] * 2 * ("-" in criteria.operations and part < whole - 1)
            yield (
                Puzzle(Written("piles", pick(chance, rows)), Moves(), ask=Question("sticks"))
                if part < whole
                else None
            )


def _kind(puzzle: Puzzle) -> str:
    row = text_of(puzzle)
    return "mixed" if {"+", "-"} <= set(row) else "take" if "-" in row else "add" if "+" in row else "single"


def tens_and_ones(numbers: Iterable[int]) -> tuple[int, int]:
    """The bundles and the single sticks, each added up by themselves."""
    signed = [(abs(number) // 10, abs(number) % 10, -1 if number < 0 else 1) for number in numbers]
    return sum(tens * sign for tens, _, sign in signed), sum(ones * sign for _, ones, sign in signed)


def _in_tens(number: int) -> Phrase:
    tens, ones = (
        phrase("question.bundles.tens", n=number // 10),
        phrase("question.bundles.ones", n=number % 10),
    )
    return phrase("advice.all", parts=(tens, ones) if number >= 10 else (ones,))


class Boxes(_Piles):
    name = "boxes"
    ask_keys = (Field("box", Flag(), "Of piles with =: how many sticks each box holds."),)

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        row = text_of(puzzle)
        told = "question.told.box" if row.count("?") == 1 else "question.told.boxes"
        forms = _filled_rows(row) if {"=", "?"} <= set(row) else ()
        return NumberAnswer(told, "(?:stick|piece)(?: box)?|box", first_forms=forms)

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.bundles", "questions.boxes")

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        row = text_of(puzzle)
        if not {"=", "?"} <= set(row):
            return [Fault(phrase("problem.box_without_equals"), key="piles")]
        boxes, sticks = _balance(row)
        if not boxes and not sticks:
            return [Fault(phrase("problem.box_any_number"), key="piles")]
        if not boxes or sticks % boxes or sticks < 0:
            return [Fault(phrase("problem.box_no_number"), key="piles")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase("question.boxes.task", n=text_of(puzzle).count("?"))

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        if text_of(puzzle).count("?") > 1:
            yield phrase("condition.boxes")
        yield from super().conditions(puzzle)

    def skills(self, puzzle: Puzzle) -> Iterator[str]:
        row = text_of(puzzle)
        yield from ["equal-boxes"] * (row.count("?") > 1)
        yield from ["sums-on-both-sides"] * all(len(_tokens(side)) > 1 for side in row.split("="))
        yield from ["boxes-on-both-sides"] * all("?" in side for side in row.split("="))

    def answer(self, puzzle: Puzzle) -> int:
        boxes, sticks = _balance(text_of(puzzle))
        return sticks // boxes

    def slips(self, puzzle: Puzzle) -> Slips:
        row = text_of(puzzle)
        (_, sticks), numbers = _balance(row), [*map(abs, numbers_in(row))]
        plain = [sum(numbers_in(side)) for side in row.split("=") if "?" not in side]
        slips = [
            *((total, "other_side") for total in plain),
            (sticks, "all_boxes"),
            (sum(numbers), "added"),
            *[(max(numbers, default=0) - min(numbers, default=0), "taken")]
            * ("?-" in row and len(numbers) == 2),
        ]
        return ((count, phrase(f"question.boxes.wrong.{why}")) for count, why in slips if count >= 0)

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        """The likely mistake, if there is one, and what that number makes of the two sides."""
        flaw = super().flaw(puzzle, result)
        if flaw is None or not result.isdecimal():
            return flaw
        left, right = (_worth(side, int(result)) for side in text_of(puzzle).split("="))
        tried = phrase(
            "question.boxes.wrong.tried", n=result, left=typeset_row(str(left)), right=typeset_row(str(right))
        )
        is_named = any(str(count) == result for count, _ in self.slips(puzzle))
        return in_turn(flaw, tried) if is_named else tried

    def explain(self, puzzle: Puzzle) -> Explanation:
        row, right = text_of(puzzle), self.answer(puzzle)
        boxes, sticks = _balance(row)
        filled = row.replace("?", str(right))
        if row.count("?") == 1 and "?" in row.split("="):
            working = dict.fromkeys((_undone(row), str(right)))
            reason = phrase("question.boxes.reason.alone", working=" = ".join(working))
        elif row.count("?") == 1:
            reason = phrase(
                "question.boxes.reason.single",
                working=f"{_undone(row)} = {right}",
                filled=typeset_row(filled),
            )
        else:
            way = "many" if numbers_in(row)[1:] or "-" in row else "shared"
            both = all("?" in side for side in row.split("=")) and "-" not in row
            left = phrase("question.boxes.left", n=boxes, sticks=phrase("common.sticks", n=sticks))
            reason = phrase(
                f"question.boxes.reason.{'both' if both else way}",
                left=left,
                working=f"{sticks} ÷ {boxes} = {right}" if boxes > 1 else str(right),
                filled=typeset_row(filled),
            )
        at = [index for index, token in enumerate(_tokens(row)) if token == "?"]
        picture = piles_picture(_tokens(filled), at) if right * len(at) <= MAX_STICKS else self.drawn(row)
        return Explanation(reason, (Panel(phrase("question.row", row=typeset_row(filled)), picture),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        row, picture = text_of(puzzle), self.drawn(text_of(puzzle))
        boxes, sticks = _balance(row)
        steps: tuple[Phrase, ...]
        if row.count("?") == 1:
            way = "taken" if "-?" in row else "back" if re.search(r"\?-", row) else "on"
            steps = (
                phrase(f"question.boxes.place.{way}"),
                phrase("question.boxes.first", working=_undone(row)),
            )
        else:
            left = phrase("question.boxes.left", n=boxes, sticks=phrase("common.sticks", n=sticks))
            steps = (
                phrase("question.boxes.place.many"),
                *[phrase("question.boxes.share", left=left)] * (boxes > 1),
            )
        return tuple(
            Hint(words, picture) for words in (phrase("question.boxes.idea", row=typeset_row(row)), *steps)
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        row = text_of(puzzle)
        return {
            "counting": 1.5 + min(1.5, max(map(abs, numbers_in(row)), default=0) / 25),
            "taking away": 0.75 * ("-" in row),
            "piles to join": 0.75 * max(0, len(numbers_in(row)) - 2),
            "sharing": 1.0 * (row.count("?") > 1),
            "boxes on both sides": 1.25 * all("?" in side for side in row.split("=")),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        most = min(60, criteria.largest_number or 60)
        while True:
            whole = between(chance, min(5, most), pick(chance, (min(20, most), most)))
            part, other = (between(chance, 1, max(1, whole - 1)) for _ in range(2))
            boxes, each = between(chance, 2, 4), between(chance, 2, 9)
            many = "+".join("?" * boxes)
            rows = [
                f"{part}+?={whole}",
                f"?+{part}={whole}",
                f"{whole}={part}+?",
                f"{other}+{whole - other}=?+{part}",
            ]
            rows += [f"{whole}-?={part}", f"?-{part}={whole - part}"] * ("-" in criteria.operations)
            rows += [f"{many}={boxes * each}", f"{many}+{part}={boxes * each + part}"]
            rows += [f"{many}+{part}=?+{(boxes - 1) * each + part}"] * 2
            row = pick(chance, rows)
            suits = part < whole and max(map(abs, numbers_in(row))) <= most
            yield Puzzle(Written("piles", row), Moves(), ask=Question("box")) if suits else None


def _balance(row: str) -> tuple[int, int]:
    """The boxes, and the sticks that they hold together, once the same is taken from both sides."""
    left, right = row.split("=")
    boxes, sticks = _boxes(left) - _boxes(right), sum(numbers_in(right)) - sum(numbers_in(left))
    return (boxes, sticks) if boxes > 0 else (-boxes, -sticks)


@lru_cache(maxsize=256)
def _filled_rows(row: str) -> tuple[tuple[str, str], ...]:
    """The forms of the row with its boxes filled: its piles and sides in any order, or a side added up."""

    def spellings(side: str) -> set[str]:
        terms = re.findall(r"[-+][\d?]+", f"+{side}")
        orders = permutations(terms) if len(terms) <= _MAX_SHUFFLED else [tuple(terms)]
        totals = {str(sum(numbers_in(side)))} if "?" not in side else set()
        return {"".join(order)[1:] for order in orders if order[0][0] == "+"} | totals

    def form(written: str) -> tuple[str, str]:
        tokens = " ?".join("#" if token == "?" else token for token in _tokens(written))
        return tokens.replace("+", r"\+").replace("#", r"(\d+)", 1).replace("#", r"\1") + STOP, "{1}"

    pairs = product(*map(spellings, row.split("=")))
    rows = {row, *("=".join(sides) for pair in pairs for sides in (pair, pair[::-1]))}
    boxes, sticks = _balance(row)
    total = _worth(row.partition("=")[0], sticks // (boxes or 1))
    given = [*map(abs, numbers_in(row)), abs(total)]
    # The row as it is printed comes first.
    ordered = sorted(rows, key=lambda one: (one != row, one))
    return *map(form, ordered), *checking(one for one in given if one * boxes != sticks)


def _undone(row: str) -> str:
    """The sum that gives what the one box of a row holds."""
    own, other = sorted(row.split("="), key=lambda side: "?" not in side)
    sign = _boxes(own)
    terms = [sign * number for number in numbers_in(other)] + [-sign * number for number in numbers_in(own)]
    return typeset_row("".join(f"{term:+}" for term in sorted(terms, key=lambda term: term < 0)).lstrip("+"))
