"""Answers that are typed, and the small grammar of numbers and rules.

The grammar knows only plain words, such as `square` or `cm`. The wording files have their spellings.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from cardforge.base.geometry import Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations.symbols import typeset
from cardforge.puzzles.model import Puzzle, Result
from cardforge.puzzles.questions.reading import Reading, formulas_in
from cardforge.puzzles.traits import OTHER_UNIT, AnswerType, Vocabulary

_NEAR_NUMBERS = 40
# In millimetres.
UNITS = {"mm": 1, "cm": 10, "dm": 100, "m": 1000, "km": 10**6, "in": 25.4, "ft": 304.8, "yd": 914.4}

# Pieces of the forms. Only `WHOLE` and `_WORKING` have a group.
WHOLE = r"(\d{1,3}(?:[, ]\d{3})+|\d+)"
STOP = " ?[.!]?"
_SUM = r"[ (]*\d[\d .()]*(?:[-+*x×·/÷][ (]*\d[\d .()]*)+"
_WORKING = f"((?:{_SUM}=)*)"


def checking(given: Iterable[int]) -> tuple[tuple[str, str], ...]:
    """A form that makes a sum unreadable if it only arrives at a number of the question: it is a check."""
    numbers = "|".join(map(str, sorted(set(given))))
    return ((f"(?:{_SUM}= ?(?:{numbers})|(?:{numbers}) ?={_SUM}){STOP}", "?"),) * bool(numbers)


class TypedAnswer(AnswerType):
    """Its wording is `solve.how.<typed_as>`, the prompt, and `problem.answer_not_<typed_as>`."""

    @property
    @abstractmethod
    def reading(self) -> Reading: ...

    @property
    def prompt(self) -> Phrase:
        return phrase(f"solve.how.{self.typed_as}")

    @property
    def unreadable(self) -> Phrase:
        return phrase(f"problem.answer_not_{self.typed_as}")

    @property
    def sentences(self) -> tuple[Phrase, ...]:
        return self.prompt, self.unreadable, *super().sentences

    def key(self, typed: str) -> str | None:
        """A text that all the spellings of one answer share; None for what can't be read."""
        return self.reading.key(typed, {})

    def read(self, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        return self.read_in({}, puzzle, written)

    def read_in(self, words: Vocabulary, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        text = written if isinstance(written, str) else ""
        if puzzle.trick:
            return text.strip()
        key = self.reading.key(text, words)
        if key is None:
            raise Fault(self.unreadable, key="answer")
        # What is kept must be readable with no vocabulary.
        plain = text if self.key(text) == key else self.reading.meaning(text, words) or ""
        return key if key == OTHER_UNIT else self.tidied(plain, key)

    def tidied(self, typed: str, key: str) -> str:
        """The spelling that is kept of an answer that could be read."""
        return key

    def same(self, puzzle: Puzzle, one: Result, other: Result) -> bool:
        return self.key(str(one)) == self.key(str(other))

    def why_wrong(self, given: str, right: str) -> Phrase:
        """The reason against a wrong answer. It does not give the right one away."""
        return phrase("practice.wrong")

    def near(self, right: str) -> Iterable[str]:
        """Wrong answers that are likely enough for the practice page to hold their own reasons."""
        return ()


@dataclass(frozen=True)
class NumberAnswer(TypedAnswer):
    """A whole number of `things`, perhaps after its working: "14", "14 squares", "x = 14", "9 + 4 + 1 = 14".

    `things` and `label` are patterns for the words that may follow it and lead it. The key prints it as the
    sentence `told`. `first_forms` are tried before the usual ones.
    """

    told: str
    things: str
    label: str = ""
    first_forms: tuple[tuple[str, str], ...] = ()

    name = "number"

    @property
    def _decimals(self) -> str:
        """What may follow the whole number."""
        return r"(?:\.0+)?()"

    @property
    def reading(self) -> Reading:
        lead = rf"(?:(?:[a-z?] ?=|(?:{self.label or self.things}) ?[=:]?|[=:]) ?)?"
        number, things = f" ?(-?) ?{WHOLE}{self._decimals}", f"(?: ?(?:{self.things}))?"
        things += f"(?: {self.label})?" * bool(self.label)
        forms = (
            (f"{lead}{_WORKING}{number}{things}{STOP}", "{1}{2}{3}{4}"),
            (f"{number}{things} ?=({_SUM}){STOP}", "{1}{2}{3}={4}"),
            (f"no (?:{self.things}){STOP}", "0"),
        )
        return Reading((*self.first_forms, *forms), (1,))

    @property
    def sentences(self) -> tuple[Phrase, ...]:
        return phrase(self.told, n=2, unit=""), *super().sentences

    def printed(self, result: Result) -> Phrase | str:
        return phrase(self.told, n=int(str(result))) if str(result).isdecimal() else str(result)

    def to_json(self, puzzle: Puzzle, result: Result) -> dict[str, object]:
        return {self.name: int(str(result))}

    def why_wrong(self, given: str, right: str) -> Phrase:
        side = "low" if Fraction(given) < Fraction(right) else "high"
        return phrase(f"question.wrong.{side}", n=typeset(given))

    def near(self, right: str) -> Iterable[str]:
        whole = int(Fraction(right))
        return map(str, range(max(0, whole - _NEAR_NUMBERS), whole + _NEAR_NUMBERS))


def _squared(unit: str) -> str:
    return rf"square ?\.? ?(?:{unit})|(?:{unit}) ?\.? ?(?:\^? ?2|squared?)"


_ANY_LENGTH = "|".join((*UNITS, "unit", "stick"))
_ANY_AREA = f"{_squared(_ANY_LENGTH)}|square|triangle|cell"


@dataclass(frozen=True)
class MeasureAnswer(NumberAnswer):
    """A perimeter or an area, in the card's `unit` if it has one. A number with another unit is wrong."""

    unit: str = ""

    @classmethod
    def of(cls, measure: str, unit: str = "", cell: str = "square") -> "MeasureAnswer":
        """`measure` is "perimeter" or "area". With no unit on the card, any unit of that measure will do."""
        if measure == "perimeter":
            return cls(
                f"question.told.{'length' if unit else measure}", unit or _ANY_LENGTH, measure, unit=unit
            )
        if unit:
            return cls("question.told.surface", _squared(unit), measure, unit=f"{unit}²")
        things = f"{cell}|cell|unit" + f"|{_squared(_ANY_LENGTH)}" * (cell == "square")
        return cls(f"question.told.{measure}_{cell}", things, measure)

    @property
    def typed_as(self) -> str:
        return "measure" if self.unit else "number"

    @property
    def _decimals(self) -> str:
        return r"(\.\d+)?" if self.unit else super()._decimals

    @property
    def reading(self) -> Reading:
        mixed = (rf"(\d+)?(?: ?\(| |^)(\d+/[1-9]\d*)\)?(?: ?(?:{self.things}))?{STOP}", "0{1}+{2}")
        other_unit = (
            rf"\d[\d., ]*(?!(?:{self.things}){STOP}$)(?:{_ANY_AREA}|{_ANY_LENGTH}){STOP}|{OTHER_UNIT}",
            OTHER_UNIT,
        )
        length = f"(?: ?(?:{self.unit.rstrip('²') or _ANY_LENGTH}))?"
        product = (
            rf"([\d.]+){length} ?[*x×] ?([\d.]+){length} ?= ?([\d.]+) ?(?:{self.things}){STOP}",
            "{1}*{2}={3}",
        )
        return Reading((*super().reading.forms, product, *[mixed] * bool(self.unit), other_unit), (1,))

    def tidied(self, typed: str, key: str) -> str:
        return decimal_text(Fraction(key))

    def printed(self, result: Result) -> Phrase | str:
        return phrase(self.told, n=str(result), unit=self.unit) if self.unit else super().printed(result)

    def to_json(self, puzzle: Puzzle, result: Result) -> dict[str, object]:
        number = float(str(result)) if "." in str(result) else int(str(result))
        return {self.name: number, **({"unit": self.unit} if self.unit else {})}

    def why_wrong(self, given: str, right: str) -> Phrase:
        if given != OTHER_UNIT:
            return super().why_wrong(given, right)
        return phrase(f"question.wrong.{'unit' if self.unit else f'unit_of_{self.label}'}", unit=self.unit)

    def near(self, right: str) -> Iterable[str]:
        return (*super().near(right), OTHER_UNIT)


def decimal_text(number: Fraction) -> str:
    """Such as "7.5"; a fraction where no decimal is exact."""
    decimal = Decimal(number.numerator) / number.denominator
    return f"{decimal:f}" if decimal == number else str(number)


class RuleAnswer(TypedAnswer):
    name = "rule"
    remark = phrase("answers.any_equal_rule")
    reading = Reading(
        ((r"(?:(?:rule|stick|figure n)(?: ?[=:])? ?|[=:] ?)?(.+?)(?: ?=? stick ?\.?)?", "{1}"),),
        # A typed rule is too short to agree with another at all of these, and yet differ from it.
        (*range(1, 41), 1009, 1_000_003),
    )

    def tidied(self, typed: str, key: str) -> str:
        return " ".join(typed.split())

    def formula(self, result: str) -> str:
        """The bare formula of an answer that could be read."""
        return formulas_in(self.reading.meaning(result, {}) or "")[-1]

    def printed(self, result: Result) -> str:
        return typeset(str(result))


class YesOrNo(TypedAnswer):
    """A YAML tool or a spreadsheet may turn a deck's `yes` into `true`, so that is read too."""

    name = "text"
    typed_as = "yes_or_no"
    is_like_a_verdict = True
    reading = Reading(
        (
            (f"(?:yes|y|true|can|yes[, ]+can){STOP}", "yes"),
            (f"(?:no|n|false|(?:(?:no|not)[, ]+)?not(?: can)?){STOP}", "no"),
        )
    )

    def printed(self, result: Result) -> Phrase | str:
        return phrase(f"question.told.{result}") if str(result) in self.near("") else str(result)

    def near(self, right: str) -> Iterable[str]:
        return "yes", "no"


RULE = RuleAnswer()
YES_OR_NO = YesOrNo()
STICK_COUNT = NumberAnswer("common.sticks", "stick|piece")
