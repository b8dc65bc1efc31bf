"""Two changes to one card, merged key by key against the text that both began from."""

from collections.abc import Mapping
from typing import Any

from cardforge.formats.deck.puzzle_parser import STARTS
from cardforge.studio.editor.drafts import Keys

# These make sense only together, and are merged as the one part "start".
_START_KEYS = (*STARTS, "coin")

# A key, "start", or a translated text as "translations", its language and its key.
Part = tuple[str, ...]


def merge(base: Keys, mine: Keys, theirs: Keys, choices: Mapping[str, object]) -> tuple[Keys, list[Part]]:
    """The merged keys, and the parts that the two sides changed in different ways.

    `choices` settle such a part: under its dotted name they have "mine" or "theirs".
    """
    was, own, other = parts_of(base), parts_of(mine), parts_of(theirs)
    merged, clashes = {}, []
    for part in {**other, **own}:
        choice = choices.get(".".join(part))
        is_mine = own.get(part) != was.get(part)
        if is_mine and other.get(part) not in (was.get(part), own.get(part)):
            clashes += [part] * (choice is None)
            is_mine = choice != "theirs"
        merged[part] = (own if is_mine else other).get(part)
    return _joined({part: value for part, value in merged.items() if value is not None}), clashes


def parts_of(keys: Keys) -> dict[Part, Any]:
    parts: dict[Part, Any] = {}
    for key, value in keys.items():
        if key in _START_KEYS:
            parts.setdefault(("start",), {})[key] = value
        elif key == "translations" and _is_table(value) and all(map(_is_table, value.values())):
            parts |= {
                (key, code, name): text for code, texts in value.items() for name, text in texts.items()
            }
        else:
            # Its colon keeps a stray key called `start` apart from the start.
            parts[(key + ":" * (key == "start"),)] = value
    return parts


def _is_table(value: object) -> bool:
    return isinstance(value, dict) and bool(value)


def _joined(parts: Mapping[Part, Any]) -> Keys:
    keys: dict[str, Any] = {}
    for part, value in sorted(parts.items(), key=lambda pair: -len(pair[0])):
        if part == ("start",):
            keys |= value
        elif len(part) == 1:
            keys["start" if part == ("start:",) else part[0]] = value
        else:
            keys.setdefault(part[0], {}).setdefault(part[1], {})[part[2]] = value
    return keys
