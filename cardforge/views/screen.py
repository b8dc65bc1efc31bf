"""A card as the scripts in `web/shared` take it: for Solve, the projector and the practice page alike."""

from collections.abc import Iterable, Mapping
from math import dist

from cardforge.base.geometry import Stick, bounds, ends
from cardforge.base.wording import Wording
from cardforge.formats.fingerprints import fingerprint
from cardforge.model.deck import ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.equations.loopholes import digit_shapes
from cardforge.puzzles.equations.picture import DIVISION_MARK, backdrop, plate, symbol_picture
from cardforge.puzzles.equations.table import FIRST_FRAGMENT, Shape, TableCell, layout
from cardforge.puzzles.figures.family import sticks_of
from cardforge.puzzles.model import Moves, Picture, Puzzle
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.views.card import CardView, reads_upside_down

Json = dict[str, object]


def thumbnail(proved: ProvedCard, wording: Wording) -> Json:
    """`number` is the card's place in the deck, and `label` the number that is printed on it."""
    view = CardView.of(proved, wording)
    return {
        "number": view.card.number,
        "label": view.label,
        "title": view.card.title,
        "level": proved.level,
        "picture": _picture_json(view.picture),
        "fingerprint": fingerprint(view.puzzle),
    }


def on_screen(proved: ProvedCard, wording: Wording) -> Json:
    """All that it takes to show the card, move its sticks, and give its hints and answer."""
    view = CardView.of(proved, wording)
    puzzle, traits, moves = view.puzzle, view.traits, moves_on_screen(view.puzzle)
    return thumbnail(proved, wording) | {
        "task": view.task,
        "allowed": view.conditions or None,
        "spoken": view.spoken,
        "isBlank": view.picture.is_empty,
        "wanted": traits.wanted and _picture_json(traits.wanted),
        "digits": [
            {"digit": digit, "picture": _picture_json(symbol_picture(digit, digit_shapes(puzzle)))}
            for digit, _ in puzzle.digits
        ],
        "seconds": proved.seconds,
        "asks": traits.answer_type.typed_as if traits.is_still else None,
        "turns": traits.may_be_read_upside_down,
        "moves": {"move": moves.move, "remove": moves.remove, "add": moves.add},
        "table": table_json(proved),
        "hints": _hints(proved, view),
        "answer": _answer(proved, view, wording),
    }


def _hints(proved: ProvedCard, view: CardView) -> list[Json]:
    """`take` and `lay` are the places on the table that a hint points out."""
    graded, start, is_still = view.graded_hints(), view.picture, view.traits.is_still
    found: list[Json] = [{"words": words} for words in view.hints(hint.words for hint in graded)]
    for shown, hint in zip(found[len(found) - len(graded) :], graded, strict=True):
        if _picture_json(hint.picture) != _picture_json(start):
            shown["picture"] = _picture_json(hint.picture)
        if hint.picture.marked:
            shown["mark"] = "take" if hint.picture.sticks == start.sticks and not is_still else "lay"
        if not is_still:
            shown.update(_hinted_places(proved, hint.picture))
    return found


def _answer(proved: ProvedCard, view: CardView, wording: Wording) -> Json:
    """A question's answer is explained in `panels`; any other is a `change` from one picture to another."""
    puzzle, answer, told, say = view.puzzle, view.answer, view.answer_text, wording.say
    change = None if answer is None or view.traits.is_still else medium_of(puzzle).change(puzzle, answer)
    shown: Json = {"change": change and [_picture_json(picture) for picture in change]}
    if not view.traits.is_proved:
        key = "own" if not view.traits.is_trick else "trick" if told else "trick_drawn"
        return shown | {"words": say(f"solve.shown.{key}", answer=told)}
    if answer is not None and view.traits.is_still and (why := solver.explain(puzzle, answer)):
        panels = [{"caption": say(one.caption), "picture": _picture_json(one.picture)} for one in why.panels]
        return shown | {"words": say("solve.shown.typed", answer=told, why=why.reason), "panels": panels}
    way = say(f"solve.shown.{'one_way' if set(proved.proof.solutions) - {answer} else 'the_way'}")
    if not told or answer is None:
        return shown | {"words": way}
    key = "turned" if reads_upside_down(puzzle, answer) else "equation"
    return shown | {"words": say(f"solve.shown.{key}", equation=told, way=way)}


def moves_on_screen(puzzle: Puzzle) -> Moves:
    """Loose sticks begin in the box, so all of them are added."""
    return Moves(add=solver.sticks_needed(puzzle)) if traits_of(puzzle).is_loose else puzzle.moves


def table_json(proved: ProvedCard) -> Json:
    """`take` and `lay` are the places that change for the card's answer. Only an equation has `cells`."""
    puzzle, medium = proved.card.puzzle, medium_of(proved.card.puzzle)
    table, changes = medium.table(puzzle), _changes(proved)
    shown: Json = {"places": _rounded(table.places), "filled": sorted(table.filled), "cells": None, **changes}
    traits = traits_of(puzzle)
    if traits.is_equation:
        return shown | {"coin": None} | _row_json(puzzle)
    return shown | ({"coin": None} if traits.is_loose else _decoration_json(medium.picture(puzzle)))


def _hinted_places(proved: ProvedCard, picture: Picture) -> dict[str, list[int]]:
    """The places to `take` from and to `lay` on that a hint's picture points out."""
    puzzle, medium = proved.card.puzzle, medium_of(proved.card.puzzle)
    if traits_of(puzzle).row:
        mark = "take" if picture.sticks == medium.picture(puzzle).sticks else "lay"
        return {mark: _changes(proved)[mark]} if picture.marked else {}
    places = medium.table(puzzle).places
    wanted = {"take": [picture.sticks[index] for index in picture.marked], "lay": list(picture.lines)}
    if traits_of(puzzle).is_loose:
        # The answer lies elsewhere on the table than in the hint's picture.
        if not (laid := [places[at] for at in _changes(proved)["lay"]]):
            return {}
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
            "plate": _rounded([plate(0, 0)])[0],
            "division": DIVISION_MARK,
        },
    }


def _kind_json(cell: TableCell) -> Json:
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


def _rounded(rows: Iterable[Iterable[float]]) -> list[list[float]]:
    return [[round(length, 3) for length in row] for row in rows]


def _picture_json(picture: Picture) -> Json:
    return {"sticks": _rounded(picture.sticks), "marked": sorted(picture.marked), **_decoration_json(picture)}


def _decoration_json(picture: Picture) -> Json:
    """All of a picture but its sticks. Parts that it lacks are left out, but for `coin`."""
    behind = backdrop(picture)
    parts = {
        "plates": _rounded(behind.plates),
        "guides": _rounded(behind.places),
        "divisions": _rounded(behind.divisions),
        "shaded": [_rounded(polygon) for polygon in picture.cells],
        "outlines": [_rounded(polygon) for polygon in picture.outlines],
        "lines": _rounded(picture.lines),
        "labels": [[*_rounded([point])[0], text] for point, text in picture.labels],
        "dark": [_rounded(polygon) for polygon in picture.shaded],
        "mirror": picture.mirror and _rounded([picture.mirror])[0],
        "strokes": [_rounded(stroke) for stroke in picture.strokes],
        "bands": _rounded(picture.bands),
        "boxes": _rounded(picture.boxes),
        "headless": not picture.has_heads,
        "coinLook": picture.coin and picture.coin_look,
    }
    return {"coin": picture.coin, **{name: part for name, part in parts.items() if part}}
