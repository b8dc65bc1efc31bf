"""The slim heading of a mat, with the ruler that shows whether it was printed at true size."""

from cardforge.base.geometry import Box
from cardforge.drawing import shapes
from cardforge.drawing.scene import Group, Item, Style, Text
from cardforge.drawing.text import SMALLEST_SIZE, fit
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import elided

HEADING_HEIGHT = 11.4
NARROWEST = 118.0
_WIDEST = 250.0


def _ruler(kit: Kit, centimetres: int) -> tuple[Item, ...]:
    theme, length = kit.theme, 10 * centimetres
    reach = [1.0 if mm % 5 else 1.7 if mm % 10 else 2.6 for mm in range(length + 1)]
    ticks = [((mm, 6.0), (mm, 6.0 - tick)) for mm, tick in enumerate(reach)]
    numbers = [
        Text(10 * cm, 2.7, str(cm), theme.regular, SMALLEST_SIZE, theme.ink, "middle")
        for cm in range(centimetres + 1)
    ]
    words = kit.wording.say("mat.ruler", n=centimetres)
    check = fit(words, theme.regular, SMALLEST_SIZE, length + 3, 3.6)
    return (
        shapes.lines([((0, 6), (length, 6)), *ticks], Style(stroke=theme.ink, width=0.15, rounded=False)),
        *numbers,
        *check.at(length / 2, 6.3, theme.muted, "middle"),
    )


def mat_heading(kit: Kit, name: str, advice: str, width: float) -> list[Item]:
    theme, width = kit.theme, min(width, _WIDEST)
    centimetres = 10 if width >= 168 else 5
    left = width - 10 * centimetres - 2
    title = fit(name, theme.heading, 14, left - 5, 6.2)
    note = fit(advice, theme.regular, SMALLEST_SIZE, left - 5, 3.6)
    # The school's name takes what room the title leaves.
    room = left - 5 - title.width - 4
    school = elided(theme.school if room > 12 else "", theme.regular, SMALLEST_SIZE, room, 2)
    ruler = Group(_ruler(kit, centimetres), left, role="ruler")
    return [
        *title.at(0, 0, theme.brand),
        *school.within(Box(title.width + 4, 0, room, 6.2), theme.ink, "start"),
        *note.at(0, 6.3, theme.muted),
        ruler,
    ]
