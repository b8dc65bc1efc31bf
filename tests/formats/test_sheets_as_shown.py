import io
import zipfile

import pytest
import xlsxwriter
from openpyxl import Workbook

from cardforge import Deck, export_deck, load_deck, read_card
from cardforge.app.decks import open_deck
from cardforge.source.sheets.number_formats import BUILT_IN, shown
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
        ("5551234", "000-0000", "555-1234"),
        ("-1234", BUILT_IN[38], "(1,234)"),
        ("-1234.5", BUILT_IN[40], "(1,234.50)"),
        ("12345", BUILT_IN[48], "12.3E+3"),
        ("1234567", '#,##0,"K"', "1,235K"),
        ("2500000", '0.0,,"M"', "2.5M"),
        ("1500", '[>=1000000]0.0,,"M";[>=1000]0,"K";0', "2K"),
        ("0", '0;-0;"zero"', "zero"),
        ("0", "0;-0;;@", ""),
        ("-0.004", "0.00", "0.00"),
        ("999.996", "0.00E+00", "1.00E+03"),
        ("0.5", "#.##", ".5"),
        ("1.5", "#\\ ?/?", "1 1/2"),
        ("2", '#" "?/?', "2"),
        ("5", "0.", "5."),
        ("5", "Standard", "5"),
        ("0.3", "?/10", "3/10"),
        ("0.30000000000000004", "general", "0.3"),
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
        ([("styles.xml", "gone.xml")], "A"),
        ([('<row r="2"', "<row"), ('<row r="3"', "<row")], "A"),
        ([('worksheets/sheet1.xml" Id', 'worksheets/sheet%31.xml" Id')], "A"),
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


def with_formulas(path, rows):
    """A pair is a formula and the value that is stored for it."""
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for line, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, tuple):
                    sheet.write_formula(line, column, cell[0], None, cell[1])
                else:
                    sheet.write(line, column, cell)
    return open_deck(path)


def test_a_formula_is_read_as_it_shows_and_one_that_shows_nothing_is_no_card(tmp_path):
    blank = ('=IF(C4="","",1)', "")
    rows = [
        ["id", "title", "equation", "move", "hint"],
        [1, ('=UPPER("isda")', "ISDA"), "6+4=4", ("=2-1", 1)],
        [("=A2+1", 2), ("=2+3", 5), ('=F3&"-3=0"', "9-3=0"), 1],
        [("=A3+1", 3), ('="Card "&A4', "Card 3"), "", blank],
    ]
    cards = sound(with_formulas(tmp_path / "a.xlsx", rows)).cards
    assert [(card.id, card.title, card.puzzle.start, card.hint) for card in cards] == [
        ("1", "ISDA", "6+4=4", ""),
        ("2", "5", "9-3=0", ""),
    ]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ([("=-7+3", -4), 1], "took this `equation` for a formula, `=-7+3`"),
        (["6+4=4", 1, ("=+8-4", 4)], "took this `answer` for a formula"),
        (["6+4=4", 1, "", ("=B9", "")], "`title` is a formula that was saved with no result"),
        (["6+4=4", 1, "", ("=1/0", "#DIV/0!")], "gives the error `#DIV/0!`"),
        (["6+4=4", 1, "", ('=UPPER("isda")', 0)], "saved with no result"),
        (["6+4=4", 1, ("=-2^2+1", 5)], "took this `answer` for a formula"),
    ],
)
def test_a_formula_that_spoilt_a_puzzle_or_has_no_result_is_an_error(tmp_path, row, words):
    parsed = with_formulas(tmp_path / "a.xlsx", [["equation", "move", "answer", "title"], row])
    assert only(parsed).severity == "error" and words in only(parsed).message


@pytest.mark.parametrize(
    ("hint", "words"), [(('=IF(A2="","","look")', ""), "read as empty"), (("=-7+3", -4), "so it reads `-4`")]
)
def test_a_formula_that_may_have_been_meant_otherwise_is_warned_of(tmp_path, hint, words):
    parsed = with_formulas(tmp_path / "a.xlsx", [["equation", "move", "hint"], ["6+4=4", 1, hint]])
    assert only(parsed).severity == "warning" and words in only(parsed).message


FISH = "<x:p>Fish</x:p>"


@pytest.mark.parametrize(
    ("attributes", "content", "title"),
    [
        ('o:value-type="string" o:string-value="Boat"', "", "Boat"),
        ('o:value-type="float" o:value="12.50"', "", "12.5"),
        ('o:value-type="percentage" o:value="0.25"', "", "25%"),
        ('o:value-type="string" t:formula="of:=[.Z1]"', FISH, "Fish"),
        ('o:value-type="string" t:formula="of:=[.Z1]"', "<x:p/>", ""),
        ('o:value-type="string" o:string-value="Boat"', "<x:p/>", "Boat"),
        ('o:value-type="float" o:value="NaN"', "", "NaN"),
        ("", f"<x:section>{FISH}</x:section>", "Fish"),
        ("", f"<d:line><x:p>label</x:p></d:line>{FISH}", "Fish"),
        ("", f"{FISH}<d:g><d:rect><d:title>alt</d:title><x:p>label</x:p></d:rect></d:g>", "Fish"),
        ("", '<x:p>Fi<d:ellipse x:anchor-type="char"><x:p>label</x:p></d:ellipse>sh</x:p>', "Fish"),
        (
            "",
            "<x:h><x:ruby><x:ruby-base>Fish</x:ruby-base><x:ruby-text>x</x:ruby-text></x:ruby></x:h>",
            "Fish",
        ),
    ],
)
def test_a_cell_of_opendocument_is_its_own_words_or_else_its_value(tmp_path, attributes, content, title):
    head, rest = (
        "".join(f"<t:table-cell><x:p>{one}</x:p></t:table-cell>" for one in row)
        for row in (ROWS[0], ROWS[1][1:])
    )
    rows = head, f"<t:table-cell {attributes}>{content}</t:table-cell>{rest}"
    table = "".join(f"<t:table-row>{row}</t:table-row>" for row in rows)
    with zipfile.ZipFile(tmp_path / "a.ods", "w") as packed:
        packed.writestr("content.xml", f"<t:table>{table}</t:table>")
    assert [card.title for card in sound(open_deck(tmp_path / "a.ods")).cards] == [title]


@pytest.mark.parametrize("heading", ["No.", "#", "Card number", "S/N", "Blg."])
def test_a_column_that_counts_the_rows_is_passed_over(tmp_path, heading):
    (path := tmp_path / "a.csv").write_bytes(
        f"{heading},Equation,Move\n1.,6+4=4,1\n2.,9-3=0,1\n3.,,\n".encode()
    )
    assert len(sound(open_deck(path)).cards) == 2
    path.write_bytes(path.read_bytes().replace(b"2.", b"12."))
    assert only(open_deck(path)).severity == "warning" and "printed_number" in only(open_deck(path)).hint


@pytest.mark.parametrize("label", ["title", "Title:", "author", "seconds"])
def test_the_label_of_an_empty_setting_is_no_title(tmp_path, label):
    (path := tmp_path / "friday.csv").write_bytes(f"{label},\nequation,move\n6+4=4,1\n".encode())
    assert sound(open_deck(path)).title == "friday"


@pytest.mark.parametrize(
    ("above", "title"),
    [
        ("Digits,", "Digits"),
        ("Rules,\nOurs,", "Ours"),
        ("Title,\nRules,\nBoard,", "friday"),
        ("Players,", "friday"),
    ],
)
def test_a_key_is_a_title_only_where_it_can_be_nothing_else(tmp_path, above, title):
    (path := tmp_path / "friday.csv").write_bytes(f"{above}\nequation,move\n6+4=4,1\n".encode())
    assert sound(open_deck(path)).title == title


@pytest.mark.parametrize(("heading", "counts"), [("No.", (1, 2)), ("id", ("A1", "A2"))])
def test_a_count_beside_a_filled_down_formula_is_no_card(tmp_path, heading, counts):
    title = ('="Card"', "Card")
    rows = [[heading, "title", "equation", "move"], [counts[0], title, "6+4=4", 1], [counts[1], title]]
    assert len(sound(with_formulas(tmp_path / "a.xlsx", rows)).cards) == 1


def test_a_setting_that_may_be_blank_is_read_as_empty_with_a_warning(tmp_path):
    rows = [["author", ('=IF(Z1="","",Z1)', "")], ["equation", "move"], ["6+4=4", 1]]
    found = only(with_formulas(tmp_path / "a.xlsx", rows))
    assert found.severity == "warning" and "read as empty" in found.message


def test_a_title_that_looks_like_an_escape_comes_back_as_it_was(tmp_path):
    card = read_card({"title": "Use_x0041_here", "equation": "6+4=4", "move": 1})
    export_deck(Deck("a_x005F_b", (card,)), tmp_path / "a.xlsx")
    again = load_deck(tmp_path / "a.xlsx")
    assert (again.title, again.cards[0].title) == ("a_x005F_b", "Use_x0041_here")
