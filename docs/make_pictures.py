"""Draws the pictures in docs/images/ with Cardforge itself: python docs/make_pictures.py"""

import io
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import pypdfium2
from PIL import Image

from cardforge.app.answer_notes import with_answer_notes
from cardforge.app.build import make_kit
from cardforge.app.kits import preview_kit
from cardforge.app.lessons.printing import lesson
from cardforge.app.solve import prove_valid_card
from cardforge.base.geometry import Box
from cardforge.drawing.icons import token
from cardforge.drawing.scene import Group, Item, Sheet, Style, Use
from cardforge.drawing.shapes import rect
from cardforge.drawing.text import paragraph
from cardforge.export.png import png_bytes
from cardforge.formats.deck.reader import read_card
from cardforge.kit.answers.key import answer_entry
from cardforge.kit.board.layout import board_layout
from cardforge.kit.board.sheet import board_sheet
from cardforge.kit.cards.back import common_back
from cardforge.kit.cards.face import card_sheet
from cardforge.kit.layout.flow import Typesetter, stack
from cardforge.kit.layout.gallery import gallery as in_rows
from cardforge.kit.layout.puzzle_art import draw_change, exhibit
from cardforge.model.deck import Deck
from cardforge.puzzles.equations.picture import symbol_picture
from cardforge.puzzles.equations.symbols import pretty

IMAGES = Path(__file__).parent / "images"
WIDTH = 180
DPI = 130
TABLE = "#DDE3EA"
KIT = preview_kit(Deck("", ()))

WINDOW = "+--+--+\n|  |  |\n+--+--+\n|  |  |\n+--+--+"
PYRAMID = "    +\n   / \\\n  +---+\n / \\ / \\\n+---+---+"
FISH = "+--+--+\n|  |\n+--+--+\n|  |\n+  +"
GLASS = [[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]
FENCE = "+--+--+\n|     |\n+     +\n|     |\n+--+--+"

Cards = Mapping[str, Mapping[str, object]]

EQUATIONS: Cards = {
    "move: 1": {"equation": "6+4=4", "move": 1, "answer": "8-4=4"},
    "move: 1, in Roman numerals": {"equation": "VI+IV=XII", "move": 1, "answer": "VI+V=X+I"},
    "move: 2, number: largest": {"equation": "508", "move": 2, "goal": {"number": "largest"}},
}
LOOPHOLES: Cards = {
    name: {"equation": start, action: 1, "allow": [name], "answer": answer}
    for name, start, action, answer in [
        ("leading-minus", "1+2=7", "move", "-1+2=1"),
        ("new-one", "4-4=7", "move", "11-4=7"),
        ("no-tails", "6+4=4", "move", "5+4=9"),
        ("sign-digit", "5+5+5=550", "add", "545+5=550"),
        ("times-divide", "6-2=3", "move", "6/2=3"),
        ("chain", "III=III+III", "move", "III=III=III"),
        ("roman-cdm", "LX+XXX=XL", "add", "LX+XXX=XC"),
        ("not-equal", "6+4=4", "move", "6-4≠4"),
        ("leading-plus", "-7+3=4", "move", "+7-3=4"),
        ("leading-zero", "15-1=88", "move", "15-7=08"),
        ("free-row", "73=4", "add", "7-3=4"),
        ("upside-down", "8=9+3", "move", "2+6=8"),
    ]
}
FIGURES: Cards = {
    "move: 3, squares: 3": {"figure": WINDOW, "move": 3, "goal": {"squares": 3}},
    "remove: 2, triangles: 2": {"figure": PYRAMID, "remove": 2, "goal": {"triangles": 2}},
    "move: 2, squares: 7, step: 0.5": {"figure": WINDOW, "move": 2, "step": 0.5, "goal": {"squares": 7}},
    "move: 3, turn: 180, tilt: 315": {"figure": FISH, "move": 3, "tilt": 315, "goal": {"turn": 180}},
    "shape: same, coin: outside": {
        "sticks": GLASS,
        "step": 0.5,
        "coin": [0.5, 0.5],
        "coin_look": "cherry",
        "move": 2,
        "goal": {"shape": "same", "coin": "outside"},
    },
    "move: 2, area: 3": {"figure": FENCE, "move": 2, "goal": {"area": 3}},
}


def symbols(rows: Sequence[str]) -> Sheet:
    exhibits = ([exhibit(KIT, symbol_picture(symbol), pretty(symbol)) for symbol in row] for row in rows)
    whole = stack([in_rows(KIT, row, WIDTH, 8.4, 10, centred=True)[0] for row in exhibits], 3)
    return Sheet(WIDTH, whole.height + 6, (whole.at(0, 3),))


def gallery(cards: Cards, columns: int, height: float) -> Sheet:
    """Each card proved, and drawn as in the answer key under its caption."""
    items: list[Item] = []
    for index, (caption, keys) in enumerate(cards.items()):
        proved = prove_valid_card(read_card(keys))
        assert proved.answer is not None
        row, column = divmod(index, columns)
        box = Box(column * WIDTH / columns, row * height, WIDTH / columns, height).inset(5, 3)
        words = paragraph(caption, KIT.theme.bold, 9, box.width)
        items += words.at(box.centre[0], box.y, KIT.theme.ink, "middle")
        below = Box(box.x, box.y + words.height + 2, box.width, box.height - words.height - 2)
        items += draw_change(KIT, proved.card.puzzle, proved.answer, below, 10)
    return Sheet(WIDTH, height * -(-len(cards) // columns), tuple(items))


def classic_kit() -> Sheet:
    """The board on a table, with tokens on it and a hand of cards below."""
    kit = make_kit()
    board, centres = board_sheet(kit), board_layout(kit.deck.board).centres
    tokens = [Use(token(kit.theme, index), *centres[space]) for index, space in enumerate((5, 19, 34, 42))]
    table = Box(0, 0, board.width + 36, board.height + 150)
    items = [rect(table, Style(TABLE)), Group(_on_paper(board, *tokens), 18, 16)]
    faces = {one.card.id: card_sheet(kit, one) for one in kit.cards}
    hand = [Sheet(*kit.options.card_size, common_back(kit))]
    hand += [faces[name] for name in ("slip", "window", "forum", "cherry")]
    x, scale = 18.0, (board.width - 5 * (len(hand) - 1)) / sum(card.width for card in hand)
    for index, card in enumerate(hand):
        tilt = 2 if index % 2 else -2
        items.append(
            Group(_on_paper(card), x, board.height + 82 - card.height * scale / 2 - tilt, tilt, scale)
        )
        x += card.width * scale + 5
    return Sheet(table.width, table.height, tuple(items))


def lesson_and_kit() -> Image.Image:
    """A lesson's first page, a group's sheet and its exit slips, beside the classic kit."""
    kit = Image.open(io.BytesIO(png_bytes(classic_kit(), DPI / 5)))
    with tempfile.TemporaryDirectory() as folder:
        pdf = pypdfium2.PdfDocument(lesson(4, "perimeter", Path(folder, "a.pdf")).files[0].path.read_bytes())
    margin = kit.height // 25
    scale = (kit.height - 2 * margin) / pdf[0].get_height()
    pages = [pdf[index].render(scale=scale).to_pil() for index in (0, len(pdf) // 2, len(pdf) - 1)]
    step = pages[0].width + margin // 2
    whole = Image.new("RGB", (margin + len(pages) * step + kit.width, kit.height), TABLE)
    for index, picture in enumerate(pages):
        whole.paste(picture, (margin + index * step, margin))
    whole.paste(kit, (whole.width - kit.width, 0))
    return whole


def key() -> Sheet:
    """Two entries of an answer key: counted shapes, and a pattern."""
    rows = [f"+{'--+' * n}\n|{'  |' * n}\n+{'--+' * n}" for n in (1, 2, 3)]
    cards = [
        {"title": "Seven squares", **FIGURES["move: 2, squares: 7, step: 0.5"]},
        {"title": "The train", "pattern": rows, "ask": "rule"},
    ]
    deck = Deck("", tuple(replace(read_card(keys), id=str(n), number=n) for n, keys in enumerate(cards, 1)))
    kit, width = with_answer_notes(make_kit(deck)), WIDTH / 2 - 6
    entries = [stack(answer_entry(Typesetter(kit, 9), proved, width), 1.5) for proved in kit.cards]
    items = tuple(entry.at(3 + index * WIDTH / 2, 3) for index, entry in enumerate(entries))
    return Sheet(WIDTH, max(entry.height for entry in entries) + 6, items)


def _on_paper(sheet: Sheet, *extras: Item) -> tuple[Item, ...]:
    return rect(Box(0, 0, sheet.width, sheet.height), Style("#FFFFFF"), 2), *sheet.items, *extras


def main() -> None:
    sheets = {
        "symbols": symbols(["0123456789", "IVXLCDM", "+-=x/"]),
        "equations": gallery(EQUATIONS, 3, 56),
        "special-rules": gallery(LOOPHOLES, 3, 56),
        "key": key(),
        "figures": gallery(FIGURES, 3, 42),
    }
    IMAGES.mkdir(exist_ok=True)
    for name, sheet in sheets.items():
        (IMAGES / f"{name}.png").write_bytes(png_bytes(sheet, DPI))
    lesson_and_kit().save(IMAGES / "lesson-and-kit.png", optimize=True)


if __name__ == "__main__":
    main()
