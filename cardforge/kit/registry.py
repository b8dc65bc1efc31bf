"""Every piece that can be built. A new one is a module in this folder and a line here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from cardforge.base.fields import parse_value
from cardforge.base.values import Choice
from cardforge.model.build_options import BuildOptions


class Piece(NamedTuple):
    """`document` names a function from a `Kit` to the `Document` that becomes `<piece>.pdf`.

    `pictures` names one from a `Kit` to `Output`s. Both are imported only when the piece is built.
    A plain build makes the `usual` pieces, and those whose `when` holds for its options.
    A piece that isn't `on_paper` goes to a screen or a print shop, not to the school's printer.
    One that `shows_cards` goes stale when they change, and one that `has_key` is given the kit's `notes`.
    Choosing a piece also builds those that it `brings`.
    """

    about: str
    document: str = ""
    pictures: str = ""
    usual: bool = False
    on_paper: bool = True
    shows_cards: bool = False
    has_key: bool = False
    brings: tuple[str, ...] = ()
    when: Callable[[BuildOptions], object] = lambda options: False


# fmt: off
PIECES: Mapping[str, Piece] = {
    "cards": Piece("the puzzle cards", "cards.sheets.cards", usual=True, shows_cards=True),
    "answers": Piece("the answer key", "answers.key.answers", usual=True, shows_cards=True, has_key=True),
    "rules": Piece("the rules sheet", "rules.sheet.rules", usual=True),
    "board": Piece("the board, tiled and as SVG", "board.sheet.board", "pictures.board_svg", usual=True),
    "mat": Piece("grids to lay the sticks on", "mat.mat", usual=True),
    "pieces": Piece("tokens, a die and paper sticks", "props.pieces", usual=True),
    "teacher": Piece("groups, copies and a lesson plan", "classroom.teacher.teacher", has_key=True,
                     when=lambda options: options.class_size is not None and options.lesson is None),
    "class": Piece("all the paper for one class's lesson", "classroom.class_kit.class_kit", shows_cards=True,
                   when=lambda options: options.lesson is not None),
    "worksheet": Piece("puzzles for pencil and paper, with a key", "worksheet.worksheet",
                       shows_cards=True, has_key=True),
    "slides": Piece("a puzzle to a slide, then its answer", "slides.slides", on_paper=False,
                    shows_cards=True, has_key=True),
    "poster": Piece("the board as one large page", "pictures.poster", on_paper=False),
    "shop": Piece("the cards for a print shop: CMYK, with bleed", "shop.shop_cards", on_paper=False,
                  shows_cards=True, brings=("shop-board",)),
    "shop-board": Piece("the board likewise; shop makes it too", "shop.shop_board", on_paper=False),
    "combined": Piece("the usual pieces in one PDF, with bookmarks", shows_cards=True, has_key=True),
    "pictures": Piece("a PNG of each card and of the board", pictures="pictures.pngs", shows_cards=True),
    "tabletop": Piece("card sheets for Tabletop Simulator", pictures="pictures.tabletop", shows_cards=True),
}
# fmt: on


def piece_function(name: str) -> Any:
    """The function that a piece's `document` or `pictures` names. Raises, naming it, where it is missing."""
    module, function = name.rsplit(".", 1)
    return getattr(import_module(f"cardforge.kit.{module}"), function)


def usual_pieces(options: BuildOptions) -> list[str]:
    return [name for name, piece in PIECES.items() if piece.usual or piece.when(options)]


def chosen_pieces(options: BuildOptions) -> Sequence[str]:
    """The pieces that a build with these options makes."""
    named = in_order([*(options.only or usual_pieces(options)), *options.also])
    return in_order([*named, *(other for name in named for other in PIECES[name].brings)])


def piece_named(text: str) -> str:
    """The piece that this name, its singular or its file's name means. Raises `CardforgeError`."""
    name = text.strip().lower().removesuffix(".pdf")
    known = next((one for one in PIECES if one.rstrip("s") == name.rstrip("s")), text)
    return str(parse_value(Choice(PIECES), known, "pieces"))


def piece_of_file(name: str) -> str | None:
    """The piece that writes a file of this name in a kit's folder."""
    stem = name.partition("/")[0].partition(".")[0]
    return next((one for one in (stem, stem.partition("-")[0]) if one in PIECES), None)


def in_order(names: Iterable[str]) -> Sequence[str]:
    """The pieces named, each once, as listed here."""
    wanted = {piece_named(name) for name in names}
    return [name for name in PIECES if name in wanted]
