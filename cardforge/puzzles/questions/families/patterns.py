"""A growing pattern: the sticks of a later figure, the figure that has so many, or its rule."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag, Integer
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import Criteria, NumberField
from cardforge.puzzles.figures.plane import Finder, Sticks, slid
from cardforge.puzzles.model import Explanation, Hint, Moves, Panel, Pattern, Picture, Puzzle, Question
from cardforge.puzzles.questions.answers import (
    RULE,
    STICK_COUNT,
    STOP,
    WHOLE,
    NumberAnswer,
    TypedAnswer,
    checking,
)
from cardforge.puzzles.questions.base import QuestionFamily, Slips, in_turn, pattern_of, question_of
from cardforge.puzzles.questions.growing import new_pattern
from cardforge.puzzles.questions.rules import Rule, read_rule, rule_for, steps_of
from cardforge.puzzles.questions.series import series_picture
from cardforge.puzzles.traits import Traits

_NUMBERED = rf"(?:figure ?\.? ?)?(?:no ?\.?|number|#|ika ?-?)? ?{WHOLE}(?: ?(?:st|nd|rd|th))?(?: figure)?"
_FIGURE_NUMBER = NumberAnswer("question.told.figure", "figure", first_forms=((_NUMBERED + STOP, "{1}"),))
# Up to this figure, a key lists the counts one by one.
_NEAR = 10
# Working back to this figure, or a later one, is as hard as finding the rule.
_FAR = 40


class Patterns(QuestionFamily):
    name = "pattern"
    starts = ("pattern",)
    ask_keys = (
        NumberField("sticks", Integer(1, 10**6), "How many sticks this figure of the pattern has.", first=10),
        NumberField("figure", Integer(1, 10**9), "Which figure of the pattern has so many sticks.", first=31),
        Field("rule", Flag(), "The sticks of figure n of the pattern, as a formula."),
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        name = question_of(puzzle).name
        if name != "figure":
            return RULE if name == "rule" else STICK_COUNT
        sticks, rule = question_of(puzzle).number or 0, rule_for(_counts(puzzle))
        checks = checking([sticks] * bool(rule and rule.at(sticks) != sticks))
        return replace(_FIGURE_NUMBER, first_forms=(*checks, *_FIGURE_NUMBER.first_forms))

    def traits(self, puzzle: Puzzle, traits: Traits) -> Traits:
        return traits._replace(tallied="sticks")

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.pattern", *["questions.rule"] * (question_of(puzzle).name == "rule"))

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        counts, (name, number) = _counts(puzzle), _asked(puzzle)
        rule = rule_for(counts)
        if rule is None:
            return [without_rule("problem.pattern_without_rule", counts)]
        if name == "sticks" and rule.at(number) < 1:
            return [Fault(phrase("problem.pattern_runs_out", number=number), key="ask")]
        if name == "figure" and rule.figure_with(number) is None:
            near = next((n for n in range(1, number + 1) if rule.at(n + 1) > number), 1)
            cause = phrase(
                "problem.no_such_figure", sticks=number, rule=rule.written(), figure=near, has=rule.at(near)
            )
            return [Fault(cause, key="ask")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        name, number = _asked(puzzle)
        return phrase(f"question.pattern.task.{name}", number=number)

    def answer(self, puzzle: Puzzle) -> int | str:
        rule, (name, number) = _rule_of(puzzle), _asked(puzzle)
        if name == "rule":
            return rule.written()
        return rule.at(number) if name == "sticks" else rule.figure_with(number) or 0

    def _figure(self, puzzle: Puzzle) -> int:
        """The figure that is asked about, or asked for."""
        name, number = _asked(puzzle)
        return number if name == "sticks" else int(self.answer(puzzle))

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        rule, is_rule = _rule_of(puzzle), question_of(puzzle).name == "rule"
        return ["growing-steps"] * bool(rule.a) + (
            [] if is_rule else reach_skills(rule, self._figure(puzzle))
        )

    def likely_answers(self, puzzle: Puzzle) -> list[str]:
        """Where the steps shrink, a second figure may have as many sticks."""
        rule, likely = _rule_of(puzzle), super().likely_answers(puzzle)
        if question_of(puzzle).name != "figure" or not rule.a:
            return likely
        second = -rule.b // rule.a - int(self.answer(puzzle))
        return [*likely, str(second)] if second > 0 else likely

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        rule, (name, number) = _rule_of(puzzle), _asked(puzzle)
        if name == "figure" and result.isdecimal() and int(result) > 0 and rule.at(int(result)) == number:
            return None
        if name != "rule":
            return super().flaw(puzzle, result)
        value = read_rule(RULE.formula(result))
        assert value is not None
        wrong = next((n for n in RULE.reading.values_at if value(n) != rule.at(n)), None)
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

    def slips(self, puzzle: Puzzle) -> Slips:
        name, number = _asked(puzzle)
        return growth_slips(_counts(puzzle), number) if name == "sticks" else ()

    def explain(self, puzzle: Puzzle) -> Explanation:
        figures, counts, rule = pattern_of(puzzle).figures, _counts(puzzle), _rule_of(puzzle)
        panels = []
        for number, (figure, added) in enumerate(zip(figures, _added(pattern_of(puzzle)), strict=True), 1):
            caption = phrase("question.pattern.panel", figure=number, n=len(figure.sticks))
            if number > 1:
                step = _typeset(f"{counts[number - 1] - counts[number - 2]:+}")
                caption = phrase("question.pattern.panel_step", panel=caption, step=step)
            panels.append(Panel(caption, Picture(figure.sticks, added)))
        growth, name = _growth(counts), question_of(puzzle).name
        if name == "rule":
            first = phrase("question.pattern.from_first", first=counts[0])
            reason = in_turn(growth, in_turn(first, _in_n(rule)))
        else:
            number = self._figure(puzzle)
            total = phrase("common.sticks", n=rule.at(number))
            reason = worked_out(growth, rule, number, total, _in_n(rule), backwards=name == "figure")
        return Explanation(reason, tuple(panels), tuple(enumerate(counts, 1)))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, counts = series_picture(pattern_of(puzzle)), _counts(puzzle)
        firsts = accumulate(counts, initial=0)
        added = [
            {first + at for at in some}
            for first, some in zip(firsts, _added(pattern_of(puzzle)), strict=False)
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
        is_far = name == "figure" and self._figure(puzzle) >= _FAR
        reach = {"sticks": reach_points(ahead), "figure": 2, "rule": 2.75}["rule" if is_far else name]
        return {
            "counting": 1.5 + min(1, counts[-1] / 40),
            "how far ahead": reach,
            "steps that grow": 1.5 * bool(_rule_of(puzzle).a),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            if not (found := new_pattern(chance, lambda figure: len(figure.sticks))):
                yield None
                continue
            pattern, rule, figure = found
            if criteria.level == "hard" and not rule.a:
                # The grades that have not met the rule have hardly another hard card.
                figure += _FAR
            asks = (Question("sticks", figure),) * 2 + (Question("figure", rule.at(figure)), Question("rule"))
            suits = rule.at(figure) <= (criteria.largest_number or rule.at(figure))
            yield Puzzle(pattern, Moves(), ask=pick(chance, asks)) if suits else None


def without_rule(cause: str, counts: Sequence[int]) -> Fault:
    """Three figures whose steps differ may yet have a rule, which a fourth would show."""
    more = len(counts) == 3 and len(set(steps_of(counts))) > 1
    return Fault(
        phrase(cause, counts=tuple(counts)), phrase("advice.fourth_figure") if more else None, "pattern"
    )


def growth_slips(counts: Sequence[int], figure: int) -> Iterator[tuple[int, Phrase]]:
    """The usual ways to go wrong from the counts of the first figures to that of a later one."""
    rule, step = rule_for(counts), counts[-1] - counts[-2]
    assert rule is not None
    yield counts[0] * figure, phrase("question.wrong.times_first", figure=figure)
    if rule.a:
        yield counts[-1] + step * (figure - len(counts)), phrase("question.wrong.steps_change")
    else:
        yield step * figure, phrase("question.wrong.times_step", figure=figure)
    for other in (figure - 1, figure + 1, len(counts) + 1):
        if other > 0:
            yield rule.at(other), phrase("question.wrong.other_figure", other=other, figure=figure)


def reach_points(ahead: int) -> float:
    return 0 if ahead <= 2 else 1.25 if ahead <= 7 else 2


def reach_skills(rule: Rule, figure: int) -> list[str]:
    return ["far-growing-steps"] * _needs_rule(rule, figure)


def worked_out(
    growth: Phrase, rule: Rule, figure: int, total: Phrase, in_n: Phrase, backwards: bool = False
) -> Phrase:
    """How a figure's `total` is found, or `backwards` the figure, with no letter n wherever that can be."""
    if _needs_rule(rule, figure):
        working = _typeset(rule.written(f"×{figure}"))
        by_rule = phrase("question.pattern.by_rule", figure=figure, working=working, total=total)
        return in_turn(growth, in_turn(in_n, by_rule))
    first, last, step = rule.at(1), rule.at(figure), rule.b // 2
    if figure <= _NEAR:
        key, working = "listed", ", ".join(str(rule.at(n)) for n in range(1, max(figure, 3) + 1))
    elif backwards:
        gap = abs(last - first)
        key = "steps_back"
        working = f"{max(first, last)} - {min(first, last)} = {gap}; {gap} ÷ {abs(step)} = {figure - 1}"
    else:
        key, working = "steps_on", f"{first} {'-+'[step > 0]} {figure - 1} × {abs(step)}"
    counted = phrase(
        f"question.pattern.{key}", figure=figure, steps=figure - 1, working=_typeset(working), total=total
    )
    return in_turn(growth, counted)


def _needs_rule(rule: Rule, figure: int) -> bool:
    return bool(rule.a) and figure > _NEAR


def _rule_of(puzzle: Puzzle) -> Rule:
    """The rule of a pattern card that has no faults."""
    rule = rule_for(_counts(puzzle))
    assert rule is not None
    return rule


def _counts(puzzle: Puzzle) -> list[int]:
    return [len(figure.sticks) for figure in pattern_of(puzzle).figures]


def _asked(puzzle: Puzzle) -> tuple[str, int]:
    question = question_of(puzzle)
    return question.name, question.number or 0


def _typeset(text: str) -> str:
    return text.replace("-", "−")


def _in_n(rule: Rule) -> Phrase:
    """Where each figure adds the same sticks, the rule is read off the picture: n groups, and some over."""
    written, spare = _typeset(rule.written()), rule.at(0)
    if rule.a or rule.b < 4:
        return phrase("question.pattern.in_n", rule=written)
    key = "groups_more" if spare > 0 else "groups_fewer" if spare else "groups"
    return phrase(f"question.pattern.{key}", size=rule.b // 2, spare=abs(spare), rule=written)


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
