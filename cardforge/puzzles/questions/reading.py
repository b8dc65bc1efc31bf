"""From what a pupil types to a key that all the spellings of one answer share.

Its twin is `web/shared/typed.js`, for the practice page. The tests hold both to `typed_answers.yaml`.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from cardforge.puzzles.questions.rules import read_rule
from cardforge.puzzles.traits import OTHER_UNIT, Vocabulary

# As Unicode has it. Python alone counts four control codes too.
_WHITE_SPACE = re.compile(r"[^\S\x1c-\x1f]")
_SIGNS = str.maketrans({**dict.fromkeys("−–—‐‑", "-"), "²": "^2", "³": "^3", "’": "'"})
_LONGEST_TERM = 5  # words
_NAME = re.compile(r" *(?:[a-z]n?|[a-z]*_[a-z_]*|stick|rule|figure|number)? *(?:\([a-z]\))? *")


class Reading(NamedTuple):
    """How one type of answer is read. It is all data, so that a page with no core can read alike.

    Each of `forms` is a pattern for the whole of the `plain_words`, in the syntax that Python and JavaScript
    share, and what such a text means: "{1}" stands for the first group. The first to match counts.
    With no forms, a text means itself, but for case and spaces.
    With `values_at`, a meaning is a formula, or equal ones joined by `=`, whose key is its values there.
    """

    forms: tuple[tuple[str, str], ...] = ()
    values_at: tuple[int, ...] = ()
    longest: int = 120

    def meaning(self, typed: str, words: Vocabulary) -> str | None:
        typed = _WHITE_SPACE.sub(" ", typed).strip(" ")
        if not 0 < len(typed) <= self.longest:
            return None
        if not self.forms:
            return _folded(typed).replace(" ", "")
        text = plain_words(typed, words)
        for pattern, meaning in self.forms:
            if found := re.fullmatch(pattern, text, re.ASCII):
                groups = (re.sub(r"(\d)[, ](?=\d{3})", r"\1", group) for group in found.groups(""))
                return meaning.format("", *groups)
        return None

    def key(self, typed: str, words: Vocabulary) -> str | None:
        """None for what can't be read, for 1/0, and for working that doesn't lead to its own result."""
        meaning = self.meaning(typed, words)
        if meaning is None or not self.values_at or meaning == OTHER_UNIT:
            return meaning
        keys = {_values(side, self.values_at) for side in formulas_in(meaning)}
        return keys.pop() if len(keys) == 1 and keys != {"?"} else None


# Judging reads the right answer and each likely slip again and again.
@lru_cache(maxsize=256)
def _values(formula: str, places: tuple[int, ...]) -> str | None:
    value = read_rule(formula)
    return value and " ".join("?" if one is None else str(one) for one in map(value, places))


def formulas_in(meaning: str) -> list[str]:
    """The sides of its equals signs, but for those that only name it, as in T(n) = 3n + 1."""
    sides = meaning.split("=")
    return [side for side in sides if not _NAME.fullmatch(side)] or sides[-1:]


def plain_words(typed: str, words: Vocabulary) -> str:
    """The text in small letters, with each known word, or run of words, replaced by what it means."""
    parts, at = re.split("([a-z_]+)", _folded(typed)), 1
    while at < len(parts):
        for end in range(min(at + 2 * _LONGEST_TERM - 1, len(parts) - 1), at, -2):
            is_one_run = all(re.fullmatch("[ '-]+", gap) for gap in parts[at + 1 : end : 2])
            if is_one_run and (term := "".join(parts[at:end:2])) in words:
                parts[at:end] = [f" {words[term]} "]
                break
        at += 2
    return re.sub(" +", " ", "".join(parts)).strip(" ")


def _folded(typed: str) -> str:
    """In plain small letters and digits. A sign such as ½ gets brackets, or 2½ would begin with 21."""
    signs = (f"({one})" if unicodedata.category(one) == "No" else one for one in typed.translate(_SIGNS))
    return unicodedata.normalize("NFKC", "".join(signs)).lower().replace("⁄", "/")
