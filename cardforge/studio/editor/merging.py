"""One card that two tabs or programs changed at once: what can be merged, and what must be asked."""

from collections.abc import Mapping
from typing import Any

from cardforge.app.prove import prove_card
from cardforge.base.problems import has_errors
from cardforge.formats.deck.puzzle_parser import STARTS
from cardforge.studio.editor.drafts import Keys, read_draft
from cardforge.studio.snapshot import Snapshot, remembered_proof

# A key, "start", "puzzle", or a translated text as "translations", its language and its key.
Part = tuple[str, ...]
Parts = dict[Part, Any]

# These make sense only together, and are merged as the one part "start".
_START_KEYS = (*STARTS, "coin", "shade")
# What is written with one puzzle in mind, and what would suit any.
ABOUT_THE_PUZZLE = ("text", "hint", "answer", "trick", "level")
_OF_ANY_PUZZLE = ("id", "printed_number", "title", "source", "seconds")
PUZZLE = ("puzzle",)


def merge(
    base: Keys, mine: Keys, theirs: Keys, choices: Mapping[str, object], snapshot: Snapshot
) -> tuple[Keys, list[Part]]:
    """The merged keys, and the parts that the two sides changed in different ways.

    `choices` settle such a part: under its dotted name they have "mine" or "theirs".
    Where merging would spoil the card, each side's puzzle stands or falls with all its words.
    """
    sides = [*map(parts_of, (base, mine, theirs))]
    merged, clashes = _merged(sides, choices)
    if base in (mine, theirs):
        return _joined(merged), clashes
    is_spoilt = not (clashes or works(_joined(merged), snapshot)) and works(mine, snapshot)
    if is_spoilt or _has_words_for_another(sides, [_asked(one, snapshot) for one in (base, mine, theirs)]):
        merged, clashes = _merged([*map(_with_one_puzzle, sides)], choices)
        merged |= merged.pop(PUZZLE, {})
    return _joined(merged), clashes


def works(keys: Keys, snapshot: Snapshot) -> bool:
    """Whether a deck with this card could be printed."""
    card, problems = read_draft(keys, snapshot)
    if card is None or has_errors(problems):
        return False
    return not has_errors(prove_card(card, snapshot.deck.rules, remembered_proof)[1])


def _asked(keys: Keys, snapshot: Snapshot) -> object:
    card, _ = read_draft(keys, snapshot)
    return card and (card.puzzle, card.has_own_question and card.text)


def _has_words_for_another(sides: list[Parts], puzzles: list[object]) -> bool:
    """Whether one side wrote about a puzzle that the other has changed. No proof could tell of a hint."""
    return puzzles[1] != puzzles[2] and any(
        part[-1] in ABOUT_THE_PUZZLE and value != sides[0].get(part)
        for side, other in ((1, 2), (2, 1))
        for part, value in sides[side].items()
        if puzzles[other] != puzzles[0]
    )


def _with_one_puzzle(parts: Parts) -> Parts:
    apart = {part: value for part, value in parts.items() if part[-1] in _OF_ANY_PUZZLE}
    return {PUZZLE: {part: value for part, value in parts.items() if part not in apart}, **apart}


def _merged(sides: list[Parts], choices: Mapping[str, object]) -> tuple[Parts, list[Part]]:
    was, own, other = sides
    merged, clashes = {}, []
    for part in {**other, **own}:
        choice = choices.get(".".join(part))
        is_mine = own.get(part) != was.get(part)
        if is_mine and other.get(part) not in (was.get(part), own.get(part)):
            clashes += [part] * (choice is None)
            is_mine = choice != "theirs"
        merged[part] = (own if is_mine else other).get(part)
    return {part: value for part, value in merged.items() if value is not None}, clashes


def parts_of(keys: Keys) -> Parts:
    parts: Parts = {}
    for key, value in keys.items():
        if key in _START_KEYS:
            parts.setdefault(("start",), {})[key] = value
        elif key == "translations" and _is_table(value) and all(map(_is_table, value.values())):
            parts |= {
                (key, code, name): text for code, texts in value.items() for name, text in texts.items()
            }
        else:
            # Its colon keeps a stray key apart from the part of that name.
            parts[(key + ":" * (key in ("start", *PUZZLE)),)] = value
    return parts


def _is_table(value: object) -> bool:
    return isinstance(value, dict) and bool(value)


def _joined(parts: Mapping[Part, Any]) -> Keys:
    keys: dict[str, Any] = {}
    for part, value in sorted(parts.items(), key=lambda pair: -len(pair[0])):
        if part == ("start",):
            keys |= value
        elif len(part) == 1:
            keys[{"start:": "start", "puzzle:": "puzzle"}.get(part[0], part[0])] = value
        else:
            keys.setdefault(part[0], {}).setdefault(part[1], {})[part[2]] = value
    return keys
