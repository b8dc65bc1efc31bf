import io
import zipfile

import pytest
from openpyxl import Workbook

from cardforge.app.decks import open_deck
from cardforge.source.sheets.xlsx_file import shown
from tests.support.reading import only, sound

ROWS = [
    ["title", "equation", "move", "level"],
    ["A", "6+4=4", 1, "hard"],
    ["B", "9-3=0", 1],
    ["C", "8+3=5", 1],
]


@pytest.fixture
def xlsx(tmp_path):
    def read(change=lambda sheet: None, swaps=()):
        book, saved = Workbook(), io.BytesIO()
        for row in ROWS:
            book.active.append(row)
        change(book.active)
        book.save(saved)
        with zipfile.ZipFile(saved) as source, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as target:
            parts = {name: source.read(name).decode() for name in source.namelist()}
            for old, new in swaps:
                assert any(old in xml for xml in parts.values())
                parts = {name: xml.replace(old, new) for name, xml in parts.items()}
            for name, xml in parts.items():
                target.writestr(name, xml)
        return open_deck(tmp_path / "a.xlsx")

    return read


def titles(parsed):
    return [card.title for card in parsed.deck.cards]


def test_a_merged_cell_counts_for_each_of_its_rows(xlsx):
    assert [card.level for card in sound(xlsx(lambda sheet: sheet.merge_cells("D2:D4"))).cards] == [
        "hard"
    ] * 3


def test_a_card_merged_over_two_rows_is_one_card(xlsx):
    assert titles(xlsx(lambda sheet: [sheet.merge_cells(f"{at}4:{at}5") for at in "ABC"])) == ["A", "B", "C"]


def test_what_is_hidden_is_named(xlsx):
    parsed = xlsx(lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True))
    assert titles(parsed) == ["A", "B", "C"]
    assert (only(parsed).severity, only(parsed).message[:15]) == ("warning", "row 3 is hidden")
    assert (
        "column D" in only(xlsx(lambda sheet: setattr(sheet.column_dimensions["D"], "hidden", True))).message
    )


def test_a_title_is_as_shown_and_a_count_is_its_value(xlsx):
    def change(sheet):
        sheet["A2"], sheet["A2"].number_format, sheet["C2"].number_format = 0.5, "# ?/?", '0" move"'

    card = sound(xlsx(change)).cards[0]
    assert (card.title, card.puzzle.moves.move) == ("1/2", 1)


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        ("0.25", "0%", "25%"),
        ("0.125", "0.0%", "12.5%"),
        ("2.75", "# ?/?", "2 3/4"),
        ("2.75", "?/?", "11/4"),
        ("0.5", "# ?/8", "4/8"),
        ("3", "# ??/??", "3"),
        ("7", "000", "007"),
        ("0", "0", "0"),
        ("2.5", "0", "3"),
        ("1.5", "0.00", "1.50"),
        ("1234567", "#,##0", "1,234,567"),
        ("5", '"No. 0; "0', "No. 0; 5"),
        ("20", "[$₱-3409]#,##0.00", "₱20.00"),
        ("-4", "0_);[Red]\\(0\\)", "(4)"),
        ("-4", "0.0", "-4.0"),
        ("12", "General", "12"),
        ("5551234", "000-0000", "5551234"),
    ],
)
def test_number_formats(number, code, text):
    assert shown(number, code) == text


@pytest.mark.parametrize(
    ("swaps", "first"),
    [
        ([(">A<", ">Top_x000B_bottom _x005F_x0041_<")], "Top\nbottom _x0041_"),
        ([("<fills", "<fills><fill/></fills><fills")], "A"),
        ([("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml")], "A"),
        ([("<t>A</t>", "<r><t>A</t></r><r><t>n</t></r><rPh><t>x</t></rPh>")], "An"),
    ],
)
def test_workbooks_as_other_programs_save_them(xlsx, swaps, first):
    assert [card.title for card in sound(xlsx(swaps=swaps)).cards] == [first, "B", "C"]


def test_a_workbook_may_declare_no_entities(xlsx):
    assert (
        only(xlsx(swaps=[("<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet')])).code == "sheet.damaged"
    )


def test_opendocument(tmp_path):
    def cell(text, attributes='o:value-type="string"'):
        return f"<t:table-cell {attributes}><x:p>{text}</x:p></t:table-cell>"

    one, covered = cell("1.0", 'o:value-type="float" o:value="1"'), "<t:covered-table-cell/>"
    note = "<o:annotation><x:p>a note</x:p></o:annotation>"
    noted = f'<t:table-cell>{note}<x:p>Two<x:s x:c="2"/>b</x:p></t:table-cell>'
    rows = [
        ("", "".join(map(cell, ROWS[0])) + '<t:table-cell t:number-columns-repeated="16000"/>'),
        ('t:number-rows-repeated="3"', "<t:table-cell/>"),
        ("", cell("25%", 'o:value="0.25"') + cell("6+4=4") + one + cell("hard", 't:number-rows-spanned="2"')),
        ('t:visibility="filter"', noted + cell("9-3=0") + one + covered),
        ('t:number-rows-repeated="1048000"', "<t:table-cell/>"),
    ]
    table = "".join(f"<t:table-row {attributes}>{cells}</t:table-row>" for attributes, cells in rows)
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as packed:
        packed.writestr(
            "content.xml", f'<o:d xmlns:o="o" xmlns:t="t" xmlns:x="x"><t:table>{table}</t:table></o:d>'
        )
    parsed = open_deck(tmp_path / "a.ods")
    assert [(card.title, card.level) for card in parsed.deck.cards] == [("25%", "hard"), ("Two  b", "hard")]
    assert only(parsed).message.startswith("row 6 is hidden")
