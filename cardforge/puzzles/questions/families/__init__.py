"""The families of questions. A new one is a class in a module here, named in `FAMILIES`."""

from cardforge.puzzles.family import Families, load_families
from cardforge.puzzles.questions.base import QuestionFamily

FAMILIES: Families[QuestionFamily] = load_families(
    __name__,
    "counts.CountShapes",
    "counts.CountSticks",
    "measures.Area",
    "measures.Perimeter",
    "symmetry.Symmetry",
    "fractions.Fractions",
    "polygons.SidesAndAngles",
    "polygons.Names",
    "triangle_sides.TriangleSides",
    "fences.Fences",
    "fences.LargestArea",
    "piles.Bundles",
    "tens.TensAndOnes",
    "piles.Boxes",
    "patterns.Patterns",
    "pattern_measures.PatternMeasures",
    "repeats.Repeats",
    "own.Own",
)
