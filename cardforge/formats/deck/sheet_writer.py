"""A deck as the rows of a spreadsheet that reads back equal."""

from cardforge.formats.deck.card_parser import CARD
from cardforge.formats.deck.writer import deck_to_mapping
from cardforge.model.deck import Deck
from cardforge.source.sheets.csv_file import csv_bytes
from cardforge.source.yaml.writer import inline

ENDINGS = (".xlsx", ".csv", ".tsv")
# Offered even where no card has them, for whoever adds rows.
_USUAL_COLUMNS = ("id", "title", "equation", "move", "remove", "add")


def deck_to_sheet(deck: Deck, ending: str) -> bytes:
    """The file for one of `ENDINGS`."""
    settings = deck_to_mapping(deck)
    cards = settings.pop("cards")
    assert isinstance(cards, list)
    used = {key for card in cards for key in card}.union(_USUAL_COLUMNS)
    columns = [key for key in CARD.fields if key in used]
    above: list[list[str | float]] = [[key, _cell(key, value)] for key, value in settings.items()]
    rows: list[list[str | float]] = [
        *above,
        [],
        [*columns],
        *([_cell(key, card.get(key, "")) for key in columns] for card in cards),
    ]
    if ending == ".xlsx":
        from cardforge.source.sheets.xlsx_writer import workbook_bytes

        return workbook_bytes({"Cards": rows}, header=len(above) + 1)
    return csv_bytes(rows, "\t" if ending == ".tsv" else ",")


def _cell(key: str, value: object) -> str | float:
    if isinstance(value, str):
        return value.rstrip("\n")
    if isinstance(value, int | float):
        return int(value) if value == int(value) else value
    # A goal and a list of names read better, and just as well, without their brackets.
    return inline(value)[1:-1] if key in ("goal", "rules", "allow") else inline(value)
