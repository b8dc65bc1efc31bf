"""The rules sheet: the game on its front, the puzzles on its back."""

from collections.abc import Iterator

from cardforge.drawing.scene import Document
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.geometry import Box
from cardforge.phrase import phrase
from cardforge.pieces.flow import Strip, part, stack
from cardforge.pieces.kit import Kit
from cardforge.pieces.page import body_box, framed, too_small
from cardforge.pieces.rules_of_play import rules_of_play
from cardforge.pieces.rules_of_puzzles import rules_of_puzzles
from cardforge.pieces.typesetting import Setter

SIDES = 2
SMALLEST_LARGE_PRINT = 12.0
# In ems, between sections.
_LEAST_GAP, _WIDEST_GAP = 0.9, 2.4
_NARROWEST_BODY = 75.0

Side = tuple[str, list[Strip]]


def _sizes(kit: Kit, body: Box) -> Iterator[float]:
    """From the largest that could fit on this paper, down to the least that may be used."""
    floor = SMALLEST_LARGE_PRINT if kit.options.large_print else SMALLEST_SIZE
    size = round(2 * (body.width * body.height) ** 0.5 / 19.5) / 2
    while size > floor:
        yield size
        size -= 0.5
    yield floor


def _lay_out(kit: Kit, body: Box) -> tuple[Setter, list[Side]]:
    """The largest type at which each part has a side to itself; failing that, they run on."""
    for size in _sizes(kit, body):
        setter = Setter(kit, size)
        gap, play = _LEAST_GAP * setter.em, rules_of_play(setter, body.width)
        if len(part(play, body.height, gap)) == 1:
            puzzles = rules_of_puzzles(setter, body.width)
            if len(part(puzzles, body.height, gap)) == 1:
                return setter, [("rules.heading", play), ("rules.puzzles", puzzles)]
    sections = [*play, *rules_of_puzzles(setter, body.width)]
    if max(section.height for section in sections) > body.height:
        raise too_small(kit, "the rules")
    return setter, [("rules.heading", run) for run in part(sections, body.height, gap)]


def rules(kit: Kit) -> Document:
    body, say = body_box(kit), kit.wording.say
    if body.width < _NARROWEST_BODY:
        raise too_small(kit, "the rules")
    setter, sides = _lay_out(kit, body)
    sheets = []
    for number, (heading, sections) in enumerate(sides, 1):
        spare = body.height - sum(section.height for section in sections)
        gap = min(spare / max(1, len(sections) - 1), _WIDEST_GAP * setter.em)
        items = [stack(sections, gap).at(body.x, body.y)]
        sheets.append(framed(kit, say(heading), items, number=number, of=len(sides)))
    is_one_sheet = len(sheets) <= SIDES
    advice = phrase("rules.how_to_print." + ("one_sheet" if is_one_sheet else "more"), n=len(sheets))
    return Document(f"{kit.deck.title}: {say('rules.heading')}", sheets, advice)
