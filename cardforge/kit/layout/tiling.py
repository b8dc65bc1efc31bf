"""A big picture as labelled tiles, with the map by which to join them."""

from collections.abc import Iterator, Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.drawing import shapes
from cardforge.drawing.scene import Group, Item, Sheet, Style
from cardforge.drawing.text import SMALLEST_SIZE, fit, paragraph
from cardforge.drawing.theme import WHITE
from cardforge.export.tiles import Surface, Tile, Tiling, text_boxes, thumbnail, tile, tile_name, tile_picture
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import body_box, framed
from cardforge.model.paper import Page

_MAX_TILES = 400


def _whole_on(width: float, height: float, page: Page) -> Surface | None:
    surfaces = (Surface(page, width > height), Surface(page, width <= height))
    return next((one for one in surfaces if width <= one.size[0] and height <= one.size[1]), None)


def sheets_needed(width: float, height: float, page: Page) -> int:
    """How many sheets a picture of that size takes, not counting the map."""
    return 1 if _whole_on(width, height, page) else len(tile(width, height, page).tiles)


def tiled(
    kit: Kit, picture: Sheet, name: str, *, avoid: Sequence[Box] = (), with_map: bool = True
) -> list[Sheet]:
    """The picture at true size: one sheet if it fits, or else tiles and, last, a page on how to join them."""
    page = kit.options.page
    if surface := _whole_on(picture.width, picture.height, page):
        width, height = surface.size
        centred = Group(picture.items, (width - picture.width) / 2, (height - picture.height) / 2)
        return [surface.sheet([centred], picture.bookmark)]
    tiling = tile(picture.width, picture.height, page, [*avoid, *text_boxes(picture.items)])
    if len(tiling.tiles) > _MAX_TILES:
        cause = phrase("problem.too_many_tiles", name=name, n=len(tiling.tiles), most=_MAX_TILES)
        raise CardforgeError(Problem(cause))
    sheets = [
        tiling.surface.sheet(
            [tile_picture(picture, tiling, one, kit.theme.ink), *_label(kit, tiling, one, name)],
            f"{name} {one.name}",
        )
        for one in tiling.tiles
    ]
    return [*sheets, _assembly_page(kit, picture, tiling, name)] if with_map else sheets


def _little_map(kit: Kit, tiling: Tiling, this: Tile, box: Box) -> Iterator[Item]:
    """The grid of tiles, with this one filled."""
    width, height = box.width / tiling.columns, box.height / tiling.rows
    for one in tiling.tiles:
        cell = Box(box.x + one.column * width, box.y + one.row * height, width, height)
        yield shapes.rect(cell, Style(kit.theme.brand if one is this else None, kit.theme.muted, 0.15))


def _label(kit: Kit, tiling: Tiling, one: Tile, name: str) -> list[Item]:
    theme, box = kit.theme, tiling.label_box
    heading = paragraph(one.name, theme.display, 14, box.width)
    under = [tile_name(one.row, one.column - 1)] * bool(one.column)
    under += [tile_name(one.row - 1, one.column)] * bool(one.row)
    step = kit.wording.say("tiles.lay_over", others=tuple(under)) if under else kit.wording.say("tiles.first")
    left = box.x + 11 + heading.width + 2
    room = Box(left, box.y, box.right - left, box.height)
    tries = (
        paragraph(text, theme.regular, SMALLEST_SIZE, room.width) for text in (f"{name} · {step}", name, "")
    )
    words = next(block for block in tries if block.height <= room.height)
    return [
        *_little_map(kit, tiling, one, Box(box.x, box.y + 0.6, 9, box.height - 1.2)),
        *heading.within(box._replace(x=box.x + 11), theme.brand, "start"),
        *words.within(room, theme.muted, "start"),
    ]


def _map(kit: Kit, picture: Sheet, tiling: Tiling, box: Box) -> tuple[list[Item], float]:
    """The whole picture, small, under the tiles' outlines and names; and how tall that is."""
    theme = kit.theme
    scale = min(box.width / picture.width, box.height / picture.height)
    x = box.x + (box.width - picture.width * scale) / 2
    items: list[Item] = [Group(thumbnail(picture.items), x, box.y, scale=scale)] if theme.solid else []
    for one in tiling.tiles:
        left, top, width, height = (length * scale for length in one.part)
        cell = Box(x + left, box.y + top, width, height)
        items.append(shapes.rect(cell, Style(stroke=theme.ink if theme.solid else theme.line, width=0.4)))
        size = min(20.0, cell.width * 1.1, cell.height * 1.4)
        if size >= SMALLEST_SIZE:
            label = paragraph(one.name, theme.display, size, box.width)
            tag = Box(*cell.centre, 0, 0).inset(-label.width / 2 - size / 10, -label.height / 2)
            items += [shapes.rect(tag, Style(WHITE, theme.ink, 0.3), 1.5), *label.within(tag, theme.brand)]
    return items, picture.height * scale


def _assembly_page(kit: Kit, picture: Sheet, tiling: Tiling, name: str) -> Sheet:
    theme, say, body = kit.theme, kit.wording.say, body_box(kit)
    sizes = {"n": len(tiling.tiles), "width": round(picture.width / 10), "height": round(picture.height / 10)}
    items, height = _map(
        kit, picture, tiling, body._replace(y=body.y + 3, height=body.height * 0.5).inset(0.3)
    )
    steps = [say(f"tiles.steps.{step}", **sizes) for step in ("lay_out", "cut", "join", "fold")]
    top = body.y + height + 10
    pitch = min(19.0, (body.bottom - top) / len(steps))
    for index, step in enumerate(steps):
        row = Box(body.x, top + index * pitch, body.width, pitch)
        badge = Box(row.x + 4.2, row.centre[1], 0, 0).inset(-3.8)
        items.append(shapes.circle(badge.centre, 3.8, Style(stroke=theme.accent, width=0.6)))
        items += paragraph(str(index + 1), theme.display, 12, badge.width).within(badge, theme.brand)
        words = Box(row.x + 12, row.y, row.width - 12, row.height)
        items += fit(step, theme.regular, 12, words.width, words.height).within(words, theme.ink, "start")
    heading = say("tiles.heading")
    return framed(kit, heading, items, note=name)._replace(bookmark=heading)
