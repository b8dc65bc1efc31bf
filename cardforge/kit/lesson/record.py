"""The record of a game: a row for each token, and a column for each card."""

import math
from collections.abc import Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.text import fit
from cardforge.drawing.tokens import token
from cardforge.kit.layout.flow import Strip, stack
from cardforge.kit.layout.typography import Setter

# In millimetres, for handwriting.
LOWEST_ROW, HIGHEST_ROW = 6.0, 12.0
_NAMES, _NARROWEST_CELL, _WIDEST_CELL = 44.0, 5.2, 11.0


def record(setter: Setter, tokens: int, width: float, row: float, calls: Sequence[int] = ()) -> Strip:
    """`row` is the height of a token's row. For a whole class, `calls` has whom to call on each card."""
    numbers = [str(proved.card.number) for proved in setter.kit.cards]
    heads = {"card": numbers}
    if calls:
        heads |= {"seconds": [str(proved.seconds) for proved in setter.kit.cards], "call": [*map(str, calls)]}
    longest = max((text for line in heads.values() for text in line), key=len)
    cell = max(_NARROWEST_CELL, setter.kit.theme.bold.width(longest, setter.size) + 1.2)
    names = min(_NAMES * (0.6 if calls else 1), width / 3)
    blocks = math.ceil(len(numbers) / ((width - names) // cell))
    each = math.ceil(len(numbers) / blocks)
    cell = min(_WIDEST_CELL, (width - names) / each)
    drawn = [
        _block(
            setter,
            tokens,
            {key: line[at : at + each] for key, line in heads.items()},
            width - each * cell,
            cell,
            row,
        )
        for at in range(0, len(numbers), each)
    ]
    advice = setter.text(phrase("lesson.record.whole" if calls else "lesson.record.table"), width)
    return setter.section(phrase("lesson.record.heading"), width, advice, stack(drawn, 2))


def _block(
    setter: Setter, tokens: int, heads: dict[str, list[str]], names: float, cell: float, row: float
) -> Strip:
    theme, say, head = setter.kit.theme, setter.kit.wording.say, 1.7 * setter.em
    top, columns = head * len(heads), len(heads["card"])
    whole = Box(0, 0, names + cell * columns, top + row * tokens)
    items: list[Item] = [shapes.rect(whole._replace(height=head), Style(theme.tint))]
    for line, (key, texts) in enumerate(heads.items()):
        label = Box(1, line * head, names - 2.5, head)
        words = fit(say(f"lesson.record.{key}"), theme.bold, setter.size, label.width, head)
        items += words.within(label, theme.brand, "end")
        for column, text in enumerate(texts):
            box = Box(names + column * cell, line * head, cell, head)
            font = theme.regular if line else theme.bold
            items += fit(text, font, setter.size, cell, head).within(box, theme.ink if line else theme.brand)
    size = min(row - 1, 7.5)
    items += [
        icons.placed(token(theme, index), (1 + size / 2, top + (index + 0.5) * row), size)
        for index in range(tokens)
    ]
    levels = [head * line for line in range(1, len(heads))] + [top + row * index for index in range(tokens)]
    lines = [((0.0, y), (whole.right, y)) for y in levels]
    lines += [((x, 0.0), (x, whole.bottom)) for x in (names + cell * column for column in range(columns))]
    items.append(shapes.lines(lines, Style(stroke=theme.line, width=0.2, rounded=False)))
    return Strip((*items, shapes.rect(whole, Style(stroke=theme.muted, width=0.3))), whole.height)
