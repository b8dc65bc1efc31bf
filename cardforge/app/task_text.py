"""The moves that an author's own wording of a task asks for."""

import re

from cardforge.base.wording import languages, load_wording
from cardforge.puzzles.model import Moves


def other_moves_in(text: str, moves: Moves) -> str:
    """The words of the text, such as "move two", that contradict the card's moves; empty where none do."""
    # To remove sticks and then add them elsewhere is to move them.
    allowed = {"move": {moves.move}, "remove": {moves.remove, moves.taken}, "add": {moves.add, moves.laid}}
    for language in languages():
        say = load_wording(language).say
        numbers = [word.split() for word in say("task_text.numbers").split(",")]
        value_of = {word: value for value, words in enumerate(numbers, 1) for word in words}
        for key, counts in allowed.items():
            verb, filler, after = (
                say(f"task_text.{part}").replace(", ", "|") for part in (key, "filler", "after")
            )
            number = rf"(\d{{1,3}}|{'|'.join(value_of)})(?=[.,;!]?$|[.,;!] | (?:{after})\b)"
            pattern = rf"\b(?:{verb})(?: (?:{filler}))* {number}"
            found = list(re.finditer(pattern, " ".join(text.split()), re.IGNORECASE))
            said = [int(one[1]) if one[1].isdigit() else value_of.get(one[1].lower(), 0) for one in found]
            if said and counts.isdisjoint([*said, sum(said)]):
                return found[0][0]
    return ""
