"""A growing pattern: the sticks of a later figure, the figure that has so many, or its rule.

A new pattern is a motif that repeats in a row, or a block of cells that grows both ways.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, product
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag, Integer
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria, NumberField
from cardforge.puzzles.figures.candidates import Design
from cardforge.puzzles.figures.cells import GridCell, boundary, sides
from cardforge.puzzles.figures.lattice import GRIDS, Edge, Lattice, figure_from, shifted
from cardforge.puzzles.figures.plane import Finder, Sticks, slid
from cardforge.puzzles.model import Explanation, Grid, Hint, Moves, Panel, Pattern, Picture, Puzzle, Question
from cardforge.puzzles.questions.answers import NUMBER, RULE, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, question_of
from cardforge.puzzles.questions.rules import Rule, read_rule, rule_for, steps_of

# In stick lengths: from the figures down to the middle of their numbers, and the widest new pattern.
_LABEL_DROP = 0.55
_WIDEST = 13.5
_MAX_NEW_STICKS = 70


class Patterns(QuestionFamily):
    name = "pattern"
    starts = ("pattern",)
    ask_keys = (
        NumberField("sticks", Integer(1, 10**6), "How many sticks this figure of the pattern has.", first=10),
        NumberField("figure", Integer(1, 10**9), "Which figure of the pattern has so many sticks.", first=31),
        Field("rule", Flag(), "The sticks of figure n of the pattern, such as 3n+1."),
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return RULE if question_of(puzzle).name == "rule" else NUMBER

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.pattern", *["questions.rule"] * (question_of(puzzle).name == "rule"))

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        counts, (name, number) = _counts(puzzle), _asked(puzzle)
        rule = rule_for(counts)
        if rule is None:
            more = len(counts) == 3 and len(set(steps_of(counts))) > 1
            cause = phrase("problem.pattern_without_rule", counts=tuple(counts))
            return [Fault(cause, phrase("advice.fourth_figure") if more else None, "pattern")]
        if name == "sticks" and rule.at(number) < 1:
            return [Fault(phrase("problem.pattern_runs_out", number=number), key="ask")]
        if name == "figure" and rule.figure_with(number) is None:
            near = next((n for n in range(1, number + 1) if rule.at(n + 1) > number), 1)
            cause = phrase(
                "problem.no_such_figure", sticks=number, rule=rule.written(), figure=near, has=rule.at(near)
            )
            return [Fault(cause, key="ask")]
        return super().faults(puzzle)

    def task(self, puzzle: Puzzle) -> Phrase:
        name, number = _asked(puzzle)
        return phrase(f"question.pattern.task.{name}", number=number)

    def answer(self, puzzle: Puzzle) -> int | str:
        rule, (name, number) = _rule_of(puzzle), _asked(puzzle)
        if name == "rule":
            return rule.written()
        return rule.at(number) if name == "sticks" else rule.figure_with(number) or 0

    def likely_answers(self, puzzle: Puzzle) -> list[str]:
        """Where the steps shrink, a second figure may have as many sticks."""
        rule, likely = _rule_of(puzzle), super().likely_answers(puzzle)
        if question_of(puzzle).name != "figure" or not rule.a:
            return likely
        second = -rule.b // rule.a - int(self.answer(puzzle))
        return [*likely, str(second)] if second > 0 else likely

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        rule, (name, number) = _rule_of(puzzle), _asked(puzzle)
        if name == "figure" and int(result) > 0 and rule.at(int(result)) == number:
            return None
        if name != "rule":
            return super().flaw(puzzle, result)
        value = read_rule(result)
        assert value is not None
        wrong = next((n for n in RULE.values_at if value(n) != rule.at(n)), None)
        if wrong is None:
            return None
        if wrong > len(_counts(puzzle)):
            return phrase("question.wrong.rule_later")
        sticks = phrase("common.sticks", n=rule.at(wrong))
        if value(wrong) is None:
            return phrase("question.wrong.rule_no_value", figure=wrong, sticks=sticks)
        return phrase(
            "question.wrong.rule", figure=wrong, gives=str(value(wrong)).replace("-", "−"), sticks=sticks
        )

    def picture(self, puzzle: Puzzle) -> Picture:
        return pattern_picture(_pattern(puzzle))

    def explain(self, puzzle: Puzzle) -> Explanation:
        figures, counts, rule = _pattern(puzzle).figures, _counts(puzzle), _rule_of(puzzle)
        panels = []
        for number, (figure, added) in enumerate(zip(figures, _added(_pattern(puzzle)), strict=True), 1):
            caption = phrase("question.pattern.panel", figure=number, n=len(figure.sticks))
            if number > 1:
                step = _typeset(f"{counts[number - 1] - counts[number - 2]:+}")
                caption = phrase("question.pattern.panel_step", panel=caption, step=step)
            panels.append(Panel(caption, Picture(figure.sticks, added)))
        reason = _reason(counts, rule)
        name, number = _asked(puzzle)
        if name != "rule":
            number = number if name == "sticks" else int(self.answer(puzzle))
            working = _typeset(rule.written(f"×{number}"))
            reason = phrase(
                "question.pattern.worked",
                reason=reason,
                figure=number,
                working=working,
                sticks=rule.at(number),
            )
        return Explanation(reason, tuple(panels), tuple(enumerate(counts, 1)))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, counts = self.picture(puzzle), _counts(puzzle)
        firsts = accumulate(counts, initial=0)
        added = [
            {first + at for at in some} for first, some in zip(firsts, _added(_pattern(puzzle)), strict=False)
        ]
        step = phrase("question.pattern.first", counts=tuple(counts), growth=_growth(counts))
        return (
            Hint(phrase("question.pattern.idea"), picture),
            Hint(phrase("question.pattern.place"), replace(picture, marked=frozenset(added[1]))),
            Hint(step, replace(picture, marked=frozenset().union(*added))),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        counts, (name, number) = _counts(puzzle), _asked(puzzle)
        ahead = number - len(counts)
        reach = {"sticks": 0 if ahead <= 2 else 1.25 if ahead <= 7 else 2, "figure": 2, "rule": 2.75}[name]
        return {
            "counting": 1.5 + min(1, counts[-1] / 40),
            "how far ahead": reach,
            "steps that grow": 1.5 * bool(_rule_of(puzzle).a),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            pattern = _new_pattern(chance, 5)
            rule = rule_for([len(figure.sticks) for figure in pattern.figures])
            pattern = Pattern.of(pattern.figures[: 4 if rule and rule.a else 3])
            fits = len(pattern.sticks) <= _MAX_NEW_STICKS and bounds(ends(pattern.sticks)).width <= _WIDEST
            if not (rule and fits):
                yield None
                continue
            figure = pick(
                chance, (len(pattern.figures) + between(chance, 1, 2), between(chance, 6, 12), 10, 20)
            )
            asks = (Question("sticks", figure),) * 2 + (Question("figure", rule.at(figure)), Question("rule"))
            suits = rule.at(figure) <= (criteria.largest_number or rule.at(figure))
            yield Puzzle(pattern, Moves(), ask=pick(chance, asks)) if suits else None


def _rule_of(puzzle: Puzzle) -> Rule:
    """The rule of a pattern card that has no faults."""
    rule = rule_for(_counts(puzzle))
    assert rule is not None
    return rule


def pattern_picture(pattern: Pattern) -> Picture:
    """The figures side by side, each with its number under it."""
    counts = [len(figure.sticks) for figure in pattern.figures]
    boxes = (
        bounds(ends(pattern.sticks[end - count : end]))
        for count, end in zip(counts, accumulate(counts), strict=True)
    )
    labels = (((box.centre[0], box.bottom + _LABEL_DROP), str(number)) for number, box in enumerate(boxes, 1))
    return Picture(pattern.sticks, labels=tuple(labels))


def _pattern(puzzle: Puzzle) -> Pattern:
    assert isinstance(puzzle.start, Pattern)
    return puzzle.start


def _counts(puzzle: Puzzle) -> list[int]:
    return [len(figure.sticks) for figure in _pattern(puzzle).figures]


def _asked(puzzle: Puzzle) -> tuple[str, int]:
    question = question_of(puzzle)
    return question.name, question.number or 0


def _typeset(text: str) -> str:
    return text.replace("-", "−")


def _reason(counts: Sequence[int], rule: Rule) -> Phrase:
    """Where each figure adds the same sticks, the rule is read off the picture: n groups, and some over."""
    growth, written, spare = _growth(counts), _typeset(rule.written()), rule.at(0)
    if rule.a or rule.b < 4:
        return phrase("question.pattern.reason", growth=growth, first=counts[0], rule=written)
    key = "groups_more" if spare > 0 else "groups_fewer" if spare else "groups"
    return phrase(f"question.pattern.{key}", growth=growth, size=rule.b // 2, spare=abs(spare), rule=written)


def _growth(counts: Sequence[int]) -> Phrase:
    steps = steps_of(counts)
    if bend := steps[1] - steps[0]:
        signed = tuple(_typeset(f"{step:+}") for step in steps)
        return phrase(
            f"question.pattern.steps_{'grow' if bend > 0 else 'shrink'}", steps=signed, by=abs(bend)
        )
    return phrase(f"question.pattern.{'more' if steps[0] > 0 else 'fewer'}", n=abs(steps[0]))


def _added(pattern: Pattern) -> list[frozenset[int]]:
    """For each figure, the indices of its new sticks; none where it doesn't hold the figure before it."""
    sticks = [figure.sticks for figure in pattern.figures]
    return [frozenset(), *map(_new_sticks, sticks, sticks[1:])]


def _new_sticks(earlier: Sticks, later: Sticks) -> frozenset[int]:
    finder, (x, y, *_) = Finder(later), earlier[0]
    for u, v, *_ in later:
        held = {finder.index(one) for one in slid(earlier, u - x, v - y)}
        if None not in held:
            return frozenset(index for index in range(len(later)) if index not in held)
    return frozenset()


# Whether the cell (a, b, kind) belongs to figure n.
_Block = Callable[[int, int, int, int], bool]
_BLOCKS: dict[Grid, tuple[_Block, ...]] = {
    "square": (
        lambda n, a, b, _: 0 <= a < n and b == 0,  # a row
        lambda n, a, b, _: 0 <= a < n and 0 <= b < 2,  # two rows
        lambda n, a, b, _: 0 <= a < n and 0 <= b < n,  # a square
        lambda n, a, b, _: 0 <= a <= n and 0 <= b < n,  # an oblong
        lambda n, a, b, _: 0 <= a <= b < n,  # stairs
        lambda n, a, b, _: 0 <= a < n and -n < b <= 0 == a * b,  # an L
        lambda n, a, b, _: abs(a) < n and 0 <= b < n and a * b == 0,  # a T
        lambda n, a, b, _: abs(a) < n and abs(b) < n and a * b == 0,  # a cross
        lambda n, a, b, _: abs(a) <= b < n,  # a pyramid
        lambda n, a, b, _: 0 <= a <= n + 1 and (b == 0 or (b == 1 and a in (0, n + 1))),  # a bridge
    ),
    "triangle": (
        lambda n, a, b, kind: b == 0 and 0 < 2 * a + kind <= n,  # a strip, by single triangles
        lambda n, a, b, _: b == 0 and 0 <= a < n,  # a strip, by pairs
        lambda n, a, b, kind: a < 0 and b < 0 and a + b + kind > -n - 1,  # a triangle
        lambda n, a, b, _: 0 <= a < n and 0 <= b < n,  # a rhombus
    ),
}
_SHIFTS = ((1, 0), (1, 0), (2, 0), (2, 0), (0, 1), (1, 1), (1, -1))
_REACH = range(-6, 7)


def _new_pattern(chance: Random, figures: int) -> Pattern:
    """So many figures of a pattern, which need not have a rule."""
    lattice = Lattice(pick(chance, ("square", *GRIDS)))
    figure = (_block if between(chance, 0, 2) == 0 else _row)(chance, lattice)
    return Pattern.of([figure_from(lattice, figure(n)) for n in range(1, figures + 1)])


def _block(chance: Random, lattice: Lattice) -> Callable[[int], Iterable[Edge]]:
    block, hollow = pick(chance, _BLOCKS[lattice.grid]), between(chance, 0, 3) == 0
    cells: list[GridCell] = [*product(_REACH, _REACH, (1, 2) if lattice.grid == "triangle" else (0,))]

    def figure(n: int) -> Iterable[Edge]:
        own = [cell for cell in cells if block(n, *cell)]
        return boundary(own) if hollow else {edge for cell in own for edge, _ in sides(cell)}

    return figure


def _row(chance: Random, lattice: Lattice) -> Callable[[int], Iterable[Edge]]:
    design = Design(chance, lattice.grid).grow(between(chance, 3, 10), large_cells=False)
    motif = (design.add_limbs(len(design.edges) + 2) if between(chance, 0, 2) == 0 else design).edges
    nodes = {node for edge in motif for node in lattice.nodes(edge)}
    touching = [(p, q) for p, q in _SHIFTS if any((a + p, b + q) in nodes for a, b in nodes)]
    across, down = pick(chance, touching)
    return lambda n: {edge for copy in range(n) for edge in shifted(motif, copy * across, copy * down)}
