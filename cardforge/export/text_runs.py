"""What every writer does with a line of text."""

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Problem
from cardforge.drawing.scene import Text
from cardforge.drawing.text import printable

_SHARE_BEFORE_ANCHOR = {"middle": 0.5, "end": 1.0}


def left_edge(text: Text) -> float:
    if text.anchor == "start":
        return text.x
    return text.x - _SHARE_BEFORE_ANCHOR[text.anchor] * text.font.width(text.text, text.size)


def checked_text(text: Text) -> str:
    """Its letters as they are set. This is the last guard against an empty box on paper."""
    try:
        return printable(text.text, text.font)
    except Fault as error:
        cause = phrase("problem.glyph_needed_for", cause=error.cause, text=text.text)
        raise CardforgeError(Problem(cause, advice=error.advice)) from None
