"""The goals that a figure can have. A new one is a class in a module here, named in `GOALS`."""

from cardforge.puzzles.family import Families, load_families
from cardforge.puzzles.figures.candidates import GeneratedFamily
from cardforge.puzzles.figures.families.heap import Heaps

GOALS: Families[GeneratedFamily] = load_families(
    __name__,
    "counts.Squares",
    "counts.Triangles",
    "copies.Turn",
    "copies.Mirror",
    "mirror_line.MirrorLine",
    "copies.Shape",
    "counts.Rhombuses",
    "counts.Rectangles",
    "enclosures.Area",
    "enclosures.Regions",
)
HEAPS = Heaps(GOALS)
FAMILIES: Families[GeneratedFamily | Heaps] = Families((*GOALS, HEAPS))
