"""From the editor's card back to the deck's text, touching nothing else."""

from cardforge.base.geometry import bounds, ends
from cardforge.base.problems import CardforgeError
from cardforge.formats.deck.puzzle_parser import DRAWN_STARTS
from cardforge.puzzles.figures.drawing_writer import write_drawing
from cardforge.puzzles.model import Figure, Goal, Line
from cardforge.source.yaml.editor import ValuePath, delete, set_value
from cardforge.source.yaml.spans import typed_value
from cardforge.studio.editor.drafts import EDITABLE, Keys, corrected_keys, figure_in, keys_of, read_draft
from cardforge.studio.snapshot import Entry, Snapshot


def require_card(keys: Keys, snapshot: Snapshot) -> Keys:
    """The same keys. Raises where they make no card."""
    card, problems = read_draft(keys, snapshot)
    if card is None:
        raise CardforgeError(*problems)
    return keys


def as_new(keys: Keys, snapshot: Snapshot) -> dict[str, object]:
    """The keys of a card that is added. It gets no id, since another card may have the same."""
    return {key: value for key, value in _changes({}, keys, snapshot).items() if value is not None}


def rewritten(text: str, path: ValuePath, entry: Entry, keys: Keys, snapshot: Snapshot) -> str:
    """The text with these keys on the entry's card, which stands at `path`. Its slips are mended too."""
    before = keys_of(entry)
    if not before:
        return set_value(text, path, as_new(keys, snapshot))
    for name, spellings in corrected_keys(entry).items():
        name = "sticks" if name in DRAWN_STARTS and "sticks" in before else name
        before.pop(name, None)
        # One that is spelt right and given once is set where it stands.
        for typed in spellings if spellings != [name] or name not in keys else ():
            text = delete(text, (*path, typed))
    # Keys are taken out last, so that the card is never left with none.
    for key, value in sorted(_changes(before, keys, snapshot).items(), key=lambda pair: pair[1] is None):
        text = delete(text, (*path, key)) if value is None else set_value(text, (*path, key), value)
    return text


def _changes(before: Keys, after: Keys, snapshot: Snapshot) -> dict[str, object]:
    """The keys to write for `before` to become `after`; None takes a key out."""
    changed = {key: after[key] for key in EDITABLE if key in after and after[key] != before.get(key)}
    card, _ = read_draft(after, snapshot)
    if "sticks" in changed and card and isinstance(card.puzzle.start, Figure):
        changed = changed | _redrawn(card.puzzle.start, card.answer, card.puzzle.goal) | {"polygon": None}
    if isinstance(changed.get("goal"), dict):
        changed["goal"] = {key: _drawn(value) or value for key, value in changed["goal"].items()}
    if isinstance(changed.get("pattern"), list):
        changed["pattern"] = [_drawn(figure) or figure for figure in changed["pattern"]]
    if isinstance(changed.get("digits"), dict):
        changed["digits"] = {typed_value(digit): places for digit, places in changed["digits"].items()}
    if "answer" in changed and "coin" not in after:
        changed["answer"] = _drawn(changed["answer"]) or changed["answer"]
    gone = [key for key in before if key not in after]
    gone += DRAWN_STARTS * ("sticks" in gone)
    return dict.fromkeys(gone) | {key: changed[key] for key in EDITABLE if key in changed}


def _redrawn(figure: Figure, answer: object, goal: Goal | None) -> dict[str, object]:
    """A drawing starts at its own corner, so all that lies in the same frame goes there with it."""
    drawing, box = write_drawing(figure.sticks), bounds(ends(figure.sticks))
    if drawing is None:
        return {"figure": None, "sticks": figure.sticks}

    def shifted(numbers: tuple[float, ...]) -> list[float]:
        return [round(value - (box.x, box.y)[index % 2], 4) for index, value in enumerate(numbers)]

    keys: dict[str, object] = {"figure": drawing, "sticks": None}
    if figure.coin:
        keys["coin"] = shifted(figure.coin)
    if figure.shade:
        keys["shade"] = [*map(shifted, figure.shade)]
    if goal and isinstance(line := goal.value, Line):
        keys["goal"] = {goal.name: {line.axis: shifted((line.at, line.at))["xy".index(line.axis)]}}
    if isinstance(answer, tuple):
        keys["answer"] = [*map(shifted, answer)]
    return keys


def _drawn(value: object) -> str | None:
    """A list of sticks as a drawing, where one can show it."""
    figure = figure_in(value)
    return write_drawing(figure.sticks) if figure else None
