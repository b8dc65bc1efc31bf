"""The board and the cards away from the school printer: for screens, print shops and virtual tables."""

import math
from collections.abc import Iterator, Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.drawing.scene import Document, Group, Item, Sheet
from cardforge.export.svg import svg_text
from cardforge.kit.board.sheet import board_sheet
from cardforge.kit.cards.back import back_sheet, card_back, common_back
from cardforge.kit.cards.face import card_face, card_sheet
from cardforge.kit.kit import Kit
from cardforge.kit.outputs import Output, Report

_MM_PER_INCH = 25.4
_MAX_PIXELS = 24_000_000
_MAX_PICTURES = 2000
# Tabletop Simulator's limits: a sheet of at most 10 x 7 cards and at least 2 x 2, within 4,096 pixels.
_COLUMNS, _ROWS, _TEXTURE = 10, 7, 4096


def board_svg(kit: Kit, report: Report) -> Iterator[Output]:
    text = svg_text(board_sheet(kit), kit.title_of("board.title"), kit.wording.language)
    data = f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()
    yield Output("board.svg", data, phrase("outputs.board_svg"))


def poster(kit: Kit) -> Document:
    sheet = board_sheet(kit)
    advice = phrase("outputs.poster", width=math.ceil(sheet.width / 10), height=math.ceil(sheet.height / 10))
    return Document(kit.title_of("board.title"), [sheet], advice)


def _pngs(sheets: Sequence[Sheet], dpi: float) -> Iterator[bytes]:
    """The largest pictures get fewer pixels to the inch, to stay within what viewers open."""
    from cardforge.export.png import sheet_pngs

    square_inches = sheets[0].width * sheets[0].height / _MM_PER_INCH**2
    return sheet_pngs(sheets, min(dpi, math.floor(math.sqrt(_MAX_PIXELS / square_inches))))


def pngs(kit: Kit, report: Report) -> Iterator[Output]:
    if len(kit.cards) > _MAX_PICTURES:
        raise CardforgeError(
            Problem(phrase("problem.too_many_pictures", n=len(kit.cards), most=_MAX_PICTURES))
        )
    digits, advice = (
        len(str(max(card.printed_number or card.number for card in kit.deck.cards))),
        phrase("outputs.picture"),
    )
    sheets = {f"card-{one.card.number:0{digits}}": card_sheet(kit, one) for one in kit.cards}
    if kit.options.answers_on_back:
        sheets |= {f"card-{one.card.number:0{digits}}-back": back_sheet(kit, one) for one in kit.cards}
    else:
        sheets["back"] = Sheet(*kit.options.card_size, common_back(kit))
    pictures = _pngs([sheet.with_bleed(kit.options.bleed) for sheet in sheets.values()], kit.options.dpi)
    for done, (name, data) in enumerate(zip(sheets, pictures, strict=True), 1):
        yield Output(f"pictures/{name}.png", data, advice)
        report(done / (len(sheets) + 1))
    yield Output("pictures/board.png", next(_pngs([board_sheet(kit)], kit.options.dpi)), advice)


def _texture(kit: Kit, faces: Sequence[tuple[Item, ...]], columns: int, rows: int) -> bytes:
    """Each card is a whole number of pixels, so that the sheet divides evenly."""
    width, height = kit.options.card_size
    per_mm = min(_TEXTURE / (columns * width), _TEXTURE / (rows * height), kit.options.dpi / _MM_PER_INCH)
    across, down = (math.floor(side * per_mm) / per_mm for side in (width, height))
    scale, clip = min(across / width, down / height), Box(0, 0, width, height)
    items = tuple(
        Group(face, index % columns * across, index // columns * down, scale=scale, clip=clip)
        for index, face in enumerate(faces)
    )
    return next(_pngs([Sheet(columns * across, rows * down, items)], per_mm * _MM_PER_INCH))


def tabletop(kit: Kit, report: Report) -> Iterator[Output]:
    each = _COLUMNS * _ROWS
    for number, first in enumerate(range(0, len(kit.cards), each), 1):
        cards = kit.cards[first : first + each]
        columns = min(_COLUMNS, max(2, math.ceil(math.sqrt(len(cards) * _COLUMNS / _ROWS))))
        rows = max(2, math.ceil(len(cards) / columns))
        advice = phrase("outputs.tabletop", columns=columns, rows=rows, n=len(cards))
        faces = [card_face(kit, one) for one in cards]
        yield Output(f"tabletop-{number}.png", _texture(kit, faces, columns, rows), advice)
        if kit.options.answers_on_back:
            backs = _texture(kit, [card_back(kit, one) for one in cards], columns, rows)
            yield Output(f"tabletop-{number}-backs.png", backs, phrase("outputs.tabletop_backs"))
        report((first + len(cards)) / len(kit.cards))
    if not kit.options.answers_on_back:
        yield Output(
            "tabletop-back.png", _texture(kit, [common_back(kit)], 1, 1), phrase("outputs.tabletop_back")
        )
