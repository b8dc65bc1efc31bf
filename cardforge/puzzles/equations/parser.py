"""From an equation as people type it to its one spelling."""

import re
import unicodedata

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations.symbols import DIGITS, LETTERS, SIGNS

_MAX_SYMBOLS = 100

_LOOK_ALIKES = {
    **dict.fromkeys("*×✕✖⨯∗·⋅", "*"),
    **dict.fromkeys("÷∕⁄➗", "/"),
    **dict.fromkeys("−–—‐‑‒―➖", "-"),
    "➕": "+",
}
_SYMBOL = re.compile(r"!=|=\u0338|\S")
_LETTERS = "".join(LETTERS)
_STRAY_TIMES = re.compile(r"(?<![A-Za-z])\*|\*(?![A-Za-z])")
_MEANT = {"O": "zero", "o": "zero", "|": "letter_i", ":": "divide"}


def read_equation(text: str) -> str:
    """The equation without spaces, in capitals, with `x`, `/` and `-`. Raises `Fault`."""
    symbols: list[tuple[int, str]] = []
    for match in _SYMBOL.finditer(text):
        symbols += [(match.start(), symbol) for symbol in _plain(match[0])]
        if len(symbols) > _MAX_SYMBOLS:
            raise _fault(text, match.start(), phrase("problem.equation_too_long", most=_MAX_SYMBOLS))
    row = "".join(symbol for _, symbol in symbols)
    has_digits = not DIGITS.keys().isdisjoint(row)
    for index, symbol in symbols:
        _check_symbol(text, index, symbol, has_digits)
    if not has_digits and not re.search(f"[{_LETTERS}]", row.upper()):
        raise _fault(text, 0, phrase("problem.equation_without_number"))
    if not has_digits:
        _ask_where_in_doubt(text)
    stray = None if has_digits else _STRAY_TIMES.search(row)
    if stray:
        index = symbols[stray.start()][0]
        raise _fault(text, index, phrase("problem.stray_times"))
    return (row.replace("X", "x") if has_digits else _in_capitals(row)).replace("*", "x")


def _plain(typed: str) -> str:
    if len(typed) > 1:
        return "≠"
    if typed.isascii():
        return typed
    if unicodedata.category(typed) == "Cf":
        return ""
    # Only full-width forms and Ⅻ are unfolded: ² and ½ would turn into other numbers.
    if "！" <= typed <= "～" or "Ⅰ" <= typed <= "ⅿ":
        return unicodedata.normalize("NFKC", typed)
    return _LOOK_ALIKES.get(typed, typed)


def _check_symbol(text: str, index: int, symbol: str, has_digits: bool) -> None:
    if symbol in DIGITS or symbol in SIGNS or symbol in "*X":
        return
    if symbol not in _LETTERS + _LETTERS.lower():
        shown = (
            f"`{symbol}`" if symbol.isprintable() else phrase("advice.character", code=f"{ord(symbol):04X}")
        )
        advice = phrase(f"advice.meant.{_MEANT[symbol]}") if symbol in _MEANT else None
        raise _fault(text, index, phrase("problem.equation_symbol", symbol=shown), advice)
    if has_digits:
        raise _fault(text, index, phrase("problem.letter_among_digits", letter=symbol))


def _ask_where_in_doubt(text: str) -> None:
    """Raises for a Roman row that people mean in two ways."""
    # Among capitals, or doubled, a small L is most likely an I.
    if small := re.search("l" if re.search(f"[{_LETTERS}]", text) else "ll|(?<=[vi])l", text):
        as_one, as_fifty = ("".join(text.replace("l", one).upper().split()) for one in "IL")
        raise _fault(text, small.start(), phrase("problem.small_l", as_one=as_one, as_fifty=as_fifty))
    # Where every letter has spaces round it, they say nothing.
    spaced = list(re.finditer(rf"(?i)(?<=[{_LETTERS}])\s+(x)\s+(?=[{_LETTERS}])", text))
    gaps = re.findall(rf"(?i)(?<=[{_LETTERS}])\s+(?=[{_LETTERS}])", text)
    if spaced and len(gaps) == 2 * len(spaced) and (spaced[0][1] == "X" or re.search("[ivlcdm]", text)):
        raise _fault(text, spaced[0].start(1), phrase("problem.x_in_doubt"))


def _in_capitals(row: str) -> str:
    """A small x between numerals that are otherwise in capitals is the times sign."""
    if re.search("[ivlcdm]", row):
        return row.upper()
    return re.sub(f"(?<=[{_LETTERS}])x(?=[{_LETTERS}])", "*", row).upper()


def _fault(text: str, index: int, cause: Phrase, advice: Phrase | None = None) -> Fault:
    column = index - text.rfind("\n", 0, index) - 1
    return Fault(cause, advice, key="equation", row=text.count("\n", 0, index), column=column)
