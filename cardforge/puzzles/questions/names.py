"""The name of a shape, as a type of answer."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.figures.polygons import MANY_SIDED
from cardforge.puzzles.model import Result
from cardforge.puzzles.questions.answers import STOP, TypedAnswer
from cardforge.puzzles.questions.reading import Reading

TRIANGLES = ("equilateral", "isosceles", "scalene", "right", "acute", "obtuse")
QUADRILATERALS = ("square", "rectangle", "rhombus", "parallelogram", "trapezoid", "kite", "quadrilateral")
_NOUNS = ("triangle", *QUADRILATERALS, *MANY_SIDED, "polygon", "house")
_ONE, _KIND = "(?:[=:] ?)?(?:an? |1 )?", f"({'|'.join(TRIANGLES)})"


@dataclass(frozen=True)
class NameAnswer(TypedAnswer):
    """`adjective` is a word that is true of the shape, and so may stand before its name."""

    adjective: str = ""

    name = "name"

    @property
    def reading(self) -> Reading:
        return Reading(
            (
                (f"{_ONE}{_KIND}(?:[ -]+triangle)?{STOP}", "{1}-triangle"),
                (f"{_ONE}triangle {_KIND}{STOP}", "{1}-triangle"),
                (f"{_ONE}(?:{self.adjective} )?({'|'.join(_NOUNS)}){STOP}", "{1}"),
            )
        )

    def printed(self, result: Result) -> Phrase | str:
        return phrase(f"question.name.of.{result}") if str(result) in self.near("") else str(result)

    def near(self, right: str) -> Iterable[str]:
        return (*(f"{kind}-triangle" for kind in TRIANGLES), *_NOUNS)


NAME = NameAnswer()
