"""Figures 1, 2, 3 and so on, side by side over their numbers."""

from itertools import accumulate, zip_longest

from cardforge.base.geometry import bounds, ends
from cardforge.puzzles.model import Pattern, Picture

# In stick lengths: from the figures down to the middle of their numbers.
_LABEL_DROP = 0.55


def series_picture(pattern: Pattern) -> Picture:
    counts = [len(figure.sticks) for figure in pattern.figures]
    boxes = (
        bounds(ends(pattern.sticks[end - count : end]))
        for count, end in zip(counts, accumulate(counts), strict=True)
    )
    labels = (((box.centre[0], box.bottom + _LABEL_DROP), str(number)) for number, box in enumerate(boxes, 1))
    return Picture(pattern.sticks, labels=tuple(labels))


def series_text(pattern: Pattern) -> str:
    """In ASCII characters, for a terminal."""
    from cardforge.puzzles.figures.drawing_writer import as_ascii

    columns = []
    for number, figure in enumerate(pattern.figures, 1):
        lines = as_ascii(figure.sticks, None).splitlines()
        width = max(map(len, lines))
        columns.append((width, [str(number).center(width), *reversed(lines)]))
    rows = zip_longest(*(lines for _, lines in columns), fillvalue="")
    joined = [
        "    ".join(part.ljust(width) for part, (width, _) in zip(row, columns, strict=True)) for row in rows
    ]
    return "\n".join(line.rstrip() for line in reversed(joined))
