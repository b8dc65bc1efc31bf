"""One puzzle as a tile of a sheet that is not cut up."""

from cardforge.base.geometry import Box
from cardforge.kit.layout.flow import Strip
from cardforge.kit.layout.page import blame
from cardforge.kit.layout.puzzle_art import draw_puzzle, number_badge
from cardforge.kit.layout.typography import Setter
from cardforge.model.deck import ProvedCard

# In ems.
_MIN_PICTURE, _LONGEST_STICK = 6.0, 4.0


def numbered_task(setter: Setter, number: int, proved: ProvedCard, width: float) -> Strip:
    """The number in a ring, and beside it all that the card asks."""
    kit, card, radius = setter.kit, proved.card, setter.em
    indent = max(2.8, 1.5 + 0.6 * len(str(number))) * setter.em
    with blame(card.locate("text"), card.id):
        task = setter.text(kit.view(proved).brief, width - indent, bold=kit.theme.solid)
    badge = number_badge(kit, number, (indent / 2 - 0.4 * radius, radius), radius)
    return Strip((*badge, task.at(indent, max(0, radius - task.height / 2))), max(task.height, 2 * radius))


def puzzle_tile(setter: Setter, proved: ProvedCard, width: float, height: float) -> Strip:
    """The card's number, task and puzzle, with its grid. Taller than `height` where its words need that."""
    task = numbered_task(setter, proved.card.number, proved, width)
    top = task.height + 0.4 * setter.em
    box = Box(0, top, width, max(height - top, _MIN_PICTURE * setter.em))
    puzzle = draw_puzzle(
        setter.kit, proved.card.puzzle, box, _LONGEST_STICK * setter.em, grid=True, bold=True
    )
    return Strip((*task.items, puzzle), box.bottom)
