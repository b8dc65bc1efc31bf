"""A deck as YAML or as a spreadsheet, which reads back equal."""

from collections.abc import Mapping
from dataclasses import fields, replace

from cardforge.base.geometry import Stick
from cardforge.formats.deck.card_parser import CARD
from cardforge.formats.format_version import FORMAT_VERSION
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.rules import Rules
from cardforge.model.deck import Card, Deck
from cardforge.puzzles.equations.loopholes import ALL_LOOPHOLES
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.figures.drawing_writer import write_drawing
from cardforge.puzzles.model import Figure, Goal, GoalValue, Heap, Line, Pattern, Puzzle, Written
from cardforge.source.sheets.csv_file import csv_bytes
from cardforge.source.yaml.writer import inline, to_yaml

# The kinds of spreadsheet that a deck is written as.
ENDINGS = (".xlsx", ".csv", ".tsv")
# Offered even where no card has them, for whoever adds rows.
_USUAL_COLUMNS = ("id", "title", "equation", "move", "remove", "add")


def deck_to_yaml(deck: Deck, comment: str = "") -> str:
    """The deck as a file of its own, under the lines of `comment`. Included cards are written out."""
    heading = "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines())
    return heading + to_yaml(deck_to_mapping(deck))


def deck_to_mapping(deck: Deck) -> dict[str, object]:
    """The keys of a deck file, without those that only repeat a default."""
    cards = [card_to_mapping(replace(card, number=number)) for number, card in enumerate(deck.cards, 1)]
    optional = {
        "title": deck.title,
        "author": deck.author,
        "terms": deck.terms,
        "translations": _translations(deck),
        "language": deck.language != "en" and deck.language,
        "minutes": deck.minutes,
        "players": deck.players,
        "pace": deck.pace.changed(),
        "keep_board": deck.keep_board,
    }
    ending = {
        "board": deck.board != CLASSIC_BOARD and board_to_mapping(deck.board),
        "rules": rules_to_mapping(deck.rules),
    }
    return {"cardforge": FORMAT_VERSION, **_given(optional), "cards": cards, **_given(ending)}


def card_to_mapping(card: Card) -> dict[str, object]:
    """The keys of one card. An id that is just the card's number is left out."""
    answer = card.answer if isinstance(card.answer, str | None) else _drawn(card.answer)
    opening = {"id": card.id != str(card.number) and card.id, "title": card.title, "text": card.text}
    closing = {
        "trick": card.trick,
        "answer": answer,
        "hint": card.hint,
        "level": card.level,
        "seconds": card.seconds,
        "printed_number": card.printed_number,
        "source": card.source,
        "translations": _translations(card),
    }
    return {**_given(opening), **puzzle_to_mapping(card.puzzle), **_given(closing)}


def puzzle_to_mapping(puzzle: Puzzle) -> dict[str, object]:
    moves, ask = puzzle.moves, puzzle.ask
    counts = _given({"move": moves.move, "remove": moves.remove, "add": moves.add})
    rest = {
        "goal": puzzle.goal and _goal(puzzle.goal),
        "ask": ask and (ask.name if ask.number is None else {ask.name: ask.number}),
        "each_stick": ask and ask.each_stick and str(ask.each_stick),
        "allow": "all" if puzzle.allow == ALL_LOOPHOLES else sorted(puzzle.allow),
        "digits": {int(digit): places for digit, places in puzzle.digits},
    }
    stays = {"move": 0} if "upside-down" in puzzle.allow else {}
    return {**_start(puzzle.start), **(counts or stays), **_given(rest)}


def board_to_mapping(board: Board) -> dict[str, object]:
    bells = {bell.space: bell.written for bell in board.bells}
    return {"spaces": board.spaces, "bells": bells}


def rules_to_mapping(rules: Rules) -> dict[str, object]:
    """Only the rules that differ from the usual ones."""
    chosen = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return {name: value for name, value in chosen.items() if value != getattr(Rules(), name)}


def _given(values: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _translations(original: Card | Deck) -> dict[str, object]:
    return {one.language: dict(one.texts) for one in original.translations}


def _start(start: str | Figure | Written) -> dict[str, object]:
    if isinstance(start, Written):
        return _given({start.key: start.text})
    if isinstance(start, str):
        return {"equation": start}
    if isinstance(start, Heap):
        return {"heap": len(start.sticks)}
    if isinstance(start, Pattern):
        return {"pattern": [_drawn(figure.sticks) for figure in start.figures]}
    drawn = _drawn(start.sticks)
    extras = {
        "step": start.half_steps and 0.5,
        "coin": list(start.coin or ()),
        "coin_look": start.coin_look != "coin" and start.coin_look,
        "tilt": start.tilt,
        "shade": [list(point) for point in start.shade],
    }
    return {"figure" if isinstance(drawn, str) else "sticks": drawn, **_given(extras)}


def _goal(goal: Goal) -> dict[str, object]:
    return {key: _goal_value(value) for key, value in ((goal.name, goal.value), *goal.options)}


def _goal_value(value: GoalValue) -> object:
    if isinstance(value, Figure):
        return _drawn(value.sticks)
    if isinstance(value, Line):
        return {value.axis: value.at}
    return list(value) if isinstance(value, tuple) else value


def _drawn(sticks: tuple[Stick, ...]) -> str | list[list[float]]:
    """A drawing where one gives back these very sticks, so that a coin keeps its place; else a list."""
    drawing = write_drawing(sticks)
    if drawing is not None and sorted(read_drawing(drawing).sticks) == sorted(sticks):
        return drawing.rstrip("\n") + "\n"
    return [list(one) for one in sticks]


def deck_to_sheet(deck: Deck, ending: str) -> bytes:
    """The file for one of `ENDINGS`."""
    settings = deck_to_mapping(deck)
    cards = settings.pop("cards")
    assert isinstance(cards, list)
    used = {key for card in cards for key in card}.union(_USUAL_COLUMNS)
    columns = [key for key in CARD.fields if key in used]
    above: list[list[str | float]] = [[key, _cell(key, value)] for key, value in settings.items()]
    rows: list[list[str | float]] = [
        *above,
        [],
        [*columns],
        *([_cell(key, card.get(key, "")) for key in columns] for card in cards),
    ]
    if ending == ".xlsx":
        from cardforge.source.sheets.xlsx_writer import workbook_bytes

        return workbook_bytes({"Cards": rows}, header=len(above) + 1)
    return csv_bytes(rows, "\t" if ending == ".tsv" else ",")


def _has_no_gap(drawing: object) -> bool:
    return isinstance(drawing, str) and all(line.strip() for line in drawing.splitlines())


def _cell(key: str, value: object) -> str | float:
    if isinstance(value, str):
        return value.rstrip("\n")
    if isinstance(value, int | float):
        return int(value) if value == int(value) else value
    # Blank lines stand between a pattern's drawings, so none may have one of its own.
    if key == "pattern" and isinstance(value, list) and all(map(_has_no_gap, value)):
        return "\n".join(value).rstrip("\n")
    # A goal and a list of names read better, and just as well, without their brackets.
    return inline(value)[1:-1] if key in ("goal", "rules", "allow") else inline(value)
