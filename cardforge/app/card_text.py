"""Cards and answers as plain text, for a terminal."""

import textwrap
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cardforge.model.deck import Card
from cardforge.model.language import wording_for
from cardforge.puzzles import solver
from cardforge.puzzles.model import Level, Result
from cardforge.puzzles.registry import medium_of
from cardforge.source.encodings import decode
from cardforge.source.files import MAX_BYTES
from cardforge.source.yaml.reader import read_text
from cardforge.views.card import CardView

_WIDTH = 76


class CardText(NamedTuple):
    """`lines` are the task and its rules; `drawings` stand side by side."""

    heading: str
    level: str
    lines: tuple[str, ...]
    drawings: tuple[str, ...]


def card_text(card: Card, level: Level | None, language: str = "en") -> CardText:
    wording = wording_for(language)
    view, medium = CardView(card, wording), medium_of(card.puzzle)
    lines = view.task, f"({view.allowances})" if view.allowances else view.conditions
    drawings = [medium.as_text(card.puzzle, None)]
    if wanted := view.traits.wanted:
        drawings += ["->", medium.as_text(card.puzzle, wanted.sticks)]
    level_name = wording.say(f"common.level.{level}").lower() if level else ""
    return CardText(view.heading, level_name, tuple(filter(None, lines)), tuple(drawings))


def result_text(card: Card, result: Result, language: str = "en") -> str:
    """The result drawn with characters, with its text under it. Text that needs a reason has one."""
    puzzle, say = card.puzzle, wording_for(language).say
    view = CardView(card, wording_for(language), result)
    text = view.printed(view.answer) if view.traits.is_still else view.traits.answer_type.plain(result)
    lines = [medium_of(puzzle).as_text(puzzle, result).rstrip("\n"), text]
    if text and (why := solver.explain(puzzle, result)):
        lines += textwrap.wrap(say(why.reason), _WIDTH)
        lines += [say(panel.caption) for panel in why.panels if len(why.panels) > 1]
    return "\n".join(filter(None, lines))


def typed_text(file: str, standard_input: BinaryIO) -> str:
    """The text of a file that holds a drawing or an answer; that of the standard input for "-"."""
    return decode(standard_input.read(MAX_BYTES), "the input") if file == "-" else read_text(Path(file))
