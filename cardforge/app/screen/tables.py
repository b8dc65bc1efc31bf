"""The table on which a card's sticks are moved, as a page takes it."""

from collections.abc import Mapping
from math import dist

from cardforge.app.screen.pictures import Json, decoration_json, rounded
from cardforge.base.geometry import Stick, bounds, ends
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.equations.picture import DIVISION_MARK, plate
from cardforge.puzzles.equations.table import layout
from cardforge.puzzles.equations.table_shapes import FIRST_FRAGMENT, Cell, Shape
from cardforge.puzzles.figures.family import sticks_of
from cardforge.puzzles.model import Heap, Moves, Picture, Puzzle
from cardforge.puzzles.registry import medium_of


def moves_on_screen(puzzle: Puzzle) -> Moves:
    """A heap's sticks begin in the box, so all of them are added."""
    return Moves(add=len(puzzle.start.sticks)) if isinstance(puzzle.start, Heap) else puzzle.moves


def table_json(proved: ProvedCard) -> Json:
    """`take` and `lay` are the places that change for the card's answer. Only an equation has `cells`."""
    puzzle, medium = proved.card.puzzle, medium_of(proved.card.puzzle)
    table, changes = medium.table(puzzle), _changes(proved)
    shown: Json = {"places": rounded(table.places), "filled": sorted(table.filled), "cells": None, **changes}
    if isinstance(puzzle.start, str):
        return shown | {"coin": None} | _row_json(puzzle)
    return shown | (
        {"coin": None} if isinstance(puzzle.start, Heap) else decoration_json(medium.picture(puzzle))
    )


def hinted_places(proved: ProvedCard, picture: Picture) -> dict[str, list[int]]:
    """The places to `take` from and to `lay` on that a hint's picture points out."""
    puzzle, medium = proved.card.puzzle, medium_of(proved.card.puzzle)
    if isinstance(puzzle.start, str):
        mark = "take" if picture.sticks == medium.picture(puzzle).sticks else "lay"
        return {mark: _changes(proved)[mark]} if picture.marked else {}
    places = medium.table(puzzle).places
    wanted = {"take": [picture.sticks[index] for index in picture.marked], "lay": list(picture.lines)}
    if isinstance(puzzle.start, Heap):
        # The answer lies elsewhere on the table than in the hint's picture.
        laid = [places[at] for at in _changes(proved)["lay"]]
        here, there = bounds(ends(laid)), bounds(ends(sticks_of(proved.answer or ())))
        x, y = here.x - there.x, here.y - there.y
        wanted = {"lay": [(x1 + x, y1 + y, x2 + x, y2 + y) for x1, y1, x2, y2 in picture.lines]}
    return {
        mark: [at for at, place in enumerate(places) if any(_is_on(place, one) for one in sticks)]
        for mark, sticks in wanted.items()
        if sticks
    }


def _is_on(place: Stick, stick: Stick) -> bool:
    return min(dist(place, stick), dist(place, (*stick[2:], *stick[:2]))) < 0.05


def _changes(proved: ProvedCard) -> dict[str, list[int]]:
    puzzle, medium = proved.card.puzzle, medium_of(proved.card.puzzle)
    start = medium.table(puzzle).filled
    solved = (proved.answer and medium.fill_table(puzzle, proved.answer)) or start
    return {"take": sorted(start - solved), "lay": sorted(solved - start)}


def _row_json(puzzle: Puzzle) -> Json:
    """The places of each cell, and what they spell, by which a page seats a stick and draws plates."""
    row = layout(puzzle)
    kinds = list(dict.fromkeys(row.cells))
    return {
        "cells": [list(index.values()) for index in row.indices],
        "row": {
            "kinds": [_kind_json(cell) for cell in kinds],
            "kindOf": [kinds.index(cell) for cell in row.cells],
            "pieces": dict(row.pieces),
            "firstFragment": chr(FIRST_FRAGMENT),
            "gaps": row.gaps,
            "plate": rounded([plate(0, 0)])[0],
            "division": DIVISION_MARK,
        },
    }


def _kind_json(cell: Cell) -> Json:
    """A shape is a number with one bit for each of the cell's places."""
    bits = {name: 1 << at for at, name in enumerate(cell.places)}

    def by_bits(shapes: Mapping[Shape, str]) -> dict[int, str]:
        return dict(sorted((sum(map(bits.__getitem__, shape)), text) for shape, text in shapes.items()))

    box = bounds(ends(cell.places.values()))
    return {
        "shapes": by_bits({shape: text for shape, text in cell.shapes.items() if shape.issubset(bits)}),
        "far": by_bits({shape: text for shape, text in cell.far_shapes.items() if shape.issubset(bits)}),
        "origin": round(-box.x, 3),
        "digitPlaces": sum(bit for name, bit in bits.items() if name in "abcdefg"),
        "printed": bool(cell.start),
        "wide": cell.wide,
        "stays": cell.stays,
    }
