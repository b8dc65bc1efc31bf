"""A card as the scripts in `web/shared` take it."""

from dataclasses import replace

from cardforge.app.screen.pictures import Json, picture_json
from cardforge.app.screen.tables import hinted_places, moves_on_screen, table_json
from cardforge.base.wording import Wording
from cardforge.formats.fingerprints import fingerprint
from cardforge.kit.layout.puzzle_art import typeset
from cardforge.model.deck import ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.equations import digit_shapes, is_turned, loopholes_in_force, symbol_picture
from cardforge.puzzles.figures import wanted_picture
from cardforge.puzzles.hints import hints
from cardforge.puzzles.registry import medium_of


def thumbnail(proved: ProvedCard, language: str) -> Json:
    """`number` is the card's place in the deck, and `label` the number that is printed on it."""
    card, puzzle = proved.card.in_language(language), proved.card.puzzle
    return {
        "number": card.number,
        "label": card.printed_number or card.number,
        "title": card.title,
        "level": proved.level,
        "picture": picture_json(medium_of(puzzle).picture(puzzle)),
        "fingerprint": fingerprint(puzzle),
    }


def on_screen(proved: ProvedCard, wording: Wording) -> Json:
    """All that it takes to show the card, move its sticks, and give its hints and answer."""
    proved = replace(proved, card=proved.card.in_language(wording.language))
    card, puzzle, say = proved.card, proved.card.puzzle, wording.say
    loopholes, wanted = "; ".join(map(say, loopholes_in_force(puzzle))), wanted_picture(puzzle)
    sticks = say("common.sticks", n=len(medium_of(puzzle).picture(puzzle).sticks))
    moves, unusual = moves_on_screen(puzzle), "".join(digit for digit, _ in puzzle.digits)
    return thumbnail(proved, wording.language) | {
        "task": card.text or say(solver.task(puzzle)),
        "allowed": say("puzzle.allowed", loopholes=loopholes) if loopholes else None,
        "spoken": typeset(puzzle.start) if isinstance(puzzle.start, str) else sticks,
        "wanted": wanted and picture_json(wanted),
        "digits": [
            {"digit": digit, "picture": picture_json(symbol_picture(digit, digit_shapes(puzzle)))}
            for digit in unusual
        ],
        "seconds": proved.seconds,
        "asks": puzzle.ask and ("rule" if puzzle.ask.name == "rule" else "number"),
        "turns": "upside-down" in puzzle.allow and isinstance(puzzle.start, str),
        "moves": {"move": moves.move, "remove": moves.remove, "add": moves.add},
        "table": table_json(proved),
        "hints": _hints(proved, wording),
        "answer": _answer(proved, wording),
    }


def _hints(proved: ProvedCard, wording: Wording) -> list[Json]:
    """The author's own comes first. `take` and `lay` are the places on the table that a hint points out."""
    card, puzzle = proved.card, proved.card.puzzle
    found: list[Json] = [{"words": card.hint}] if card.hint else []
    start = medium_of(puzzle).picture(puzzle)
    for hint in () if proved.answer is None else hints(puzzle, proved.answer):
        shown: Json = {"words": wording.say(hint.words)}
        if picture_json(hint.picture) != picture_json(start):
            shown["picture"] = picture_json(hint.picture)
        if hint.picture.marked:
            shown["mark"] = "take" if hint.picture.sticks == start.sticks and not puzzle.ask else "lay"
        found.append(shown if puzzle.ask else shown | hinted_places(proved, hint.picture))
    return found


def _answer(proved: ProvedCard, wording: Wording) -> Json:
    """A question's answer is explained in `panels`; any other is a `change` from one picture to another."""
    puzzle, answer, say = proved.card.puzzle, proved.answer, wording.say
    written = typeset(answer) if isinstance(answer, str) else ""
    change = None if answer is None or puzzle.ask else medium_of(puzzle).change(puzzle, answer)
    shown: Json = {"change": change and [picture_json(picture) for picture in change]}
    if puzzle.trick:
        told = proved.card.trick or written
        return shown | {"words": say("solve.shown.trick" if told else "solve.shown.trick_drawn", answer=told)}
    if answer is not None and puzzle.ask and (why := solver.explain(puzzle, answer)):
        panels = [{"caption": say(one.caption), "picture": picture_json(one.picture)} for one in why.panels]
        return shown | {"words": say("solve.shown.typed", answer=written, why=why.reason), "panels": panels}
    way = say(f"solve.shown.{'one_way' if set(proved.proof.solutions) - {answer} else 'the_way'}")
    if not written or answer is None:
        return shown | {"words": way}
    key = "turned" if is_turned(puzzle, answer) else "equation"
    return shown | {"words": say(f"solve.shown.{key}", equation=written, way=way)}
