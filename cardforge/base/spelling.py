"""Words as people type them: what counts as the same word, and what a misspelt one was meant to be."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from cardforge.base.phrase import Phrase, phrase

ODD_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"

_BETWEEN_WORDS = re.compile(r"[\s_\-‐‑‒–—−]+")
# Direction marks, soft hyphens, variation selectors and tags. Only later scripts need the joiners.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\ufff9-\ufffc"
    "\U000e0000-\U000e01ef]|(?<![^\0-\u058f])[\u200c\u200d]+"
)
_ODD_SPACE = re.compile(f"[{ODD_SPACES}]")
_LONGEST_QUOTED = 40
_MAX_LISTED = 20


def visible(text: str) -> str:
    """The text without the characters that a paste brings along and no one sees."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def bare(text: str) -> str:
    """The text with plain forms for wide and no-break characters, and nothing invisible."""
    return text.strip() if text.isascii() else visible(unicodedata.normalize("NFKC", text)).strip()


def tidy(text: str) -> str:
    """A sentence as it looks: letters composed, every space a plain one, and no hidden break or mark."""
    if text.isascii():
        return text.strip()
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", visible(text))).strip()


def folded(word: str) -> str:
    """One spelling for `Left Right`, `left_right` and `left–right`."""
    return _BETWEEN_WORDS.sub("-", bare(word).casefold())


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is most likely a slip for."""
    typed, by_fold = folded(word[:100]), {folded(one): one for one in known}
    close = get_close_matches(typed, by_fold, 1, 0.7)
    close = close or [one for one in by_fold if _one_slip_apart(one, typed)]
    close = close or [one for one in by_fold if len(typed) > 2 and one.startswith(typed)]
    return by_fold[close[0]] if close else None


def suggestion(word: str, known: Iterable[str], otherwise: str = "problem.use_one_of") -> Phrase:
    """A hint: the nearest known word, or else the list of them, in the sentence `otherwise`."""
    words = list(known)
    if meant := nearest(word, words):
        return phrase("problem.did_you_mean", word=meant)
    return phrase(otherwise, words=first_few(words, _MAX_LISTED))


def first_few(items: Sequence[object], most: int) -> str:
    """The items with commas between, and "..." for those past `most`."""
    return ", ".join(map(str, items[:most])) + ", ..." * (len(items) > most)


def quoted(text: str) -> str:
    """A user's text, short and printable, for a message."""
    shown = "".join(one if one.isprintable() else " " for one in text[:_LONGEST_QUOTED]).strip()
    return f"`{shown}{'...' if len(text) > _LONGEST_QUOTED else ''}`"


def _one_slip_apart(one: str, other: str) -> bool:
    """Short words score low on likeness though only two letters are swapped, or one is wrong."""
    if len(one) != len(other):
        return False
    wrong = sum(a != b for a, b in zip(one, other, strict=True))
    return sorted(one) == sorted(other) or (wrong == 1 and len(one) > 2)
