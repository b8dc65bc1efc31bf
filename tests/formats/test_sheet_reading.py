import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook

import cardforge
from cardforge.app.decks import open_deck
from cardforge.game.board import Bell, Board
from cardforge.puzzles.model import Goal
from cardforge.source.sheets import sheet, workbook, xlsx_file
from tests.support.reading import SQUARE, only, sound, spot

HEADINGS = ["id", "title", "equation", "move"]
CLEAN = "id,title,equation,move\n007,Piña,9-3=0,1\nb,No,6+4=4,1\n"


@pytest.fixture
def csv(tmp_path):
    def read(text, encoding="utf-8", name="list.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return open_deck(tmp_path / name)

    return read


@pytest.fixture
def xlsx(tmp_path):
    def read(*rows, change=lambda book: None):
        book = Workbook()
        for row in rows:
            book.active.append(row)
        change(book)
        book.save(tmp_path / "list.xlsx")
        return open_deck(tmp_path / "list.xlsx")

    return read


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        (CLEAN.replace(",", ";").replace("\n", "\r\n"), "cp1252", "LIST.CSV"),
        (CLEAN.replace(",", "\t"), "utf-16", "list.txt"),
        (CLEAN.replace(",", "\t"), "utf-8", "list.tsv"),
        (CLEAN.replace(",", " , "), "utf-8-sig", "list.csv"),
        (CLEAN.replace("Piña", ' "Piña" '), "utf-8", "list.csv"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "utf-8", "list.csv"),
        (
            "Sums, large, small;;;\n;;;\n" + CLEAN.replace(",", ";").replace("\n", "\n;;;\n\n"),
            "utf-8",
            "list.csv",
        ),
        (CLEAN.replace("id,title,equation,move", "ID, Title ,EQUATION,Move:"), "utf-8", "list.csv"),
        (CLEAN.replace("\nb", "\nid,title,equation,move\nb"), "utf-8", "list.csv"),
        (CLEAN.replace("007", '="007"').replace(",1\n", ',"1,0"\n'), "utf-8", "list.csv"),
        (CLEAN.replace("007", "'007").replace("\n", ",,\n"), "utf-8", "list.csv"),
        ("".join(f",{line}\n" for line in CLEAN.splitlines()), "utf-8", "list.csv"),
    ],
)
def test_a_list_as_programs_save_it(csv, text, encoding, name):
    cards = sound(csv(text, encoding, name), guessed=encoding == "cp1252").cards
    assert cards == sound(csv(CLEAN, name="clean.csv")).cards
    assert [(card.id, card.title) for card in cards] == [("007", "Piña"), ("b", "No")]


def test_yaml_that_notepad_named_txt_is_still_yaml(csv):
    assert sound(csv("cardforge: 1\ninclude: classic", name="deck.yaml.txt")).cards


def test_the_rows_above_the_headings_give_the_title_and_settings(csv):
    above = "# printed today\nOur cup\nby class 4\nLanguage:,fil\n"
    above += 'board,"spaces: 9, bells: {2: start}"\nrules,places: 2\n'
    deck = sound(csv(above + CLEAN))
    assert (deck.title, deck.language, deck.rules.places) == ("Our cup", "fil", 2)
    assert deck.board == Board(9, (Bell(2, "start"),))
    assert sound(csv(CLEAN)).title == "list"


def test_figures_and_goals_in_cells(csv):
    rows = f'"{SQUARE}",,1,"squares: 1, equal: yes"\n,"[0,0,1,0], [0,0,0,1]",1,{{turn: 90}}\n'
    drawn, listed = (card.puzzle for card in sound(csv("figure,sticks,move,goal\n" + rows)).cards)
    assert (len(drawn.start.sticks), drawn.goal) == (4, Goal("squares", 1, (("equal", True),)))
    assert (len(listed.start.sticks), listed.goal) == (2, Goal("turn", 90))


@pytest.mark.parametrize(
    ("text", "where", "severity", "said"),
    [
        (CLEAN + "\nc,,6+4=4,two\n", (5, 4), "error", "whole number"),
        (CLEAN.replace("Piña", '"two\nlines"') + "c,,6+?=4,1\n", (4, 3), "error", "`?`"),
        (CLEAN.replace("title", "titel"), (1, 2), "error", "did you mean `title`?"),
        (CLEAN.replace("equation", "equasion"), (1, 3), "error", "did you mean `equation`?"),
        (CLEAN.replace("title", "Move"), (1, 4), "error", "two columns"),
        (CLEAN.replace("title", "Pupil"), (1, 2), "warning", "not read"),
        (CLEAN.replace("title", ""), (2, 2), "warning", "no heading"),
        ("equation,move,title\n9-3=0,1,Yes, you can\n", (2, 4), "error", "more cells"),
        (CLEAN.replace("Piña", '"Piña'), (2, 1), "error", "nothing closes it"),
        (CLEAN.replace("Piña", '"Go" on'), (2, 1), "error", "after its closing quote"),
        (CLEAN.replace("9-3=0", "9-Mar"), (2, 3), "error", "into a date"),
        (CLEAN.replace("007", "9-Mar"), (2, 1), "warning", "into a date"),
        (CLEAN.replace("9-3=0", "#NAME?"), (2, 3), "error", "for a formula"),
        (CLEAN.replace("9-3=0", "FALSE"), (2, 3), "error", "for a formula"),
        (CLEAN.replace("9-3=0", "=-1+2=7"), (2, 3), "error", "for a formula"),
        ("rulse,places: 2\n" + CLEAN, (1, 1), "error", "did you mean `rules`?"),
        ("rules,{places: 2\n" + CLEAN, (1, 2), "error", "never closed"),
        ("cardforge,2\n" + CLEAN, (1, 2), "error", "version 2"),
        ("a,,9-3=0,1\n" + CLEAN, (1, 1), "warning", "above the headings"),
        ("9-3=0,1\n", (1, 1), "error", "no row has the headings"),
        ("equation,move\n", (1, 1), "error", "no cards"),
    ],
)
def test_a_problem_has_its_row_and_column(csv, text, where, severity, said):
    problem = csv(text).problems[-1 if "two columns" not in said else 0]
    assert (spot(problem), problem.severity) == (where, severity)
    assert said in problem.message + problem.hint


def test_a_fault_in_a_drawing_is_shown_within_its_cell(csv):
    where = only(csv('move,goal,figure\n1,squares: 1,"+--+\n|  !\n+--+"\n')).where
    assert (where.label, where.shown, where.mark) == ("row 2, column C", "|  !", 3)


def test_a_workbook(xlsx, csv):
    def pad(book):
        book.active["A4"].number_format = "000"
        book.create_sheet("Read me", 0).append(["Cards are on the next sheet"])

    rows = [7, "Piña", "9-3=0", 1.0], [], ["b", "No", "6+4=4", "1"]
    deck = sound(xlsx(["Our cup"], [datetime.date(2024, 3, 4)], HEADINGS, *rows, change=pad))
    assert (deck.title, deck.cards) == ("Our cup", sound(csv(CLEAN)).cards)


@pytest.mark.parametrize(
    ("row", "column", "said"),
    [
        ([datetime.datetime(2024, 3, 4), "", "9-3=0", 1], 1, "turned this `id` into a date"),
        (["a", datetime.time(4, 30), "9-3=0", 1], 2, "a date or a time"),
        (["a", "", "=-1+2=7", 1], 3, "took this `equation` for a formula"),
        (["a", "#REF!", "9-3=0", 1], 2, "for a formula"),
    ],
)
def test_what_excel_did_to_a_cell_is_named(xlsx, row, column, said):
    problem = only(xlsx(HEADINGS, row))
    assert (spot(problem), problem.severity) == ((2, column), "error")
    assert said in problem.message


def test_a_second_sheet_of_cards_is_not_passed_in_silence(xlsx):
    parsed = xlsx(
        HEADINGS, ["a", "", "9-3=0", 1], change=lambda book: book.create_sheet("More").append(HEADINGS)
    )
    assert "`More` has cards too" in only(parsed).message


def test_a_damaged_workbook(tmp_path):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as packed:
        packed.writestr("word/document.xml", "<a/>")
    (tmp_path / "list.xlsx").write_bytes(data.getvalue())
    assert "no Excel workbook" in only(open_deck(tmp_path / "list.xlsx")).message


@pytest.mark.parametrize(
    ("module", "limit", "said"),
    [
        (sheet, "MAX_ROWS", "filled rows"),
        (sheet, "MAX_CELLS", "filled cells"),
        (workbook, "MAX_UNPACKED_BYTES", "once unpacked"),
        (workbook, "_MAX_TAGS", "once unpacked"),
    ],
)
def test_the_limits_of_a_workbook(xlsx, monkeypatch, module, limit, said):
    monkeypatch.setattr(module, limit, 1)
    assert said in only(xlsx(HEADINGS, ["a", "", "9-3=0", 1])).message


@pytest.mark.parametrize(
    ("part", "times", "said"),
    [("a,", 200, "100 cells"), (",", 300_000, "characters"), ("\n", 1 << 21, "lines")],
)
def test_the_limits_of_a_text_file(csv, part, times, said):
    assert said in only(csv(CLEAN + part * times)).message


def test_an_overfull_workbook_is_refused_before_it_is_parsed(xlsx, monkeypatch):
    monkeypatch.setattr(xlsx_file, "_Cells", None)
    monkeypatch.setattr(sheet, "MAX_ROWS", 2)
    assert "2 filled rows" in only(xlsx(HEADINGS, *[["a", "", "9-3=0", 1]] * 2)).message


@pytest.mark.parametrize(
    ("text", "where", "hint"),
    [
        ("Our cup\nSeconds,90\n" + CLEAN, (2, 1), "head the row `rules`"),
        ("equation,move,Squares\n9-3=0,1,3\n", (1, 3), "head the column `goal`"),
    ],
)
def test_a_key_outside_its_group_is_not_passed_over(csv, text, where, hint):
    problem = only(csv(text))
    assert (spot(problem), problem.severity) == (where, "error") and hint in problem.hint


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("Shade", "red"), ("piles", "3"), ("Each stick", "long"), ("repeat", "yes"), ("polygon", "square")],
)
def test_a_stored_column_that_a_new_key_is_named_like_stays_unread(csv, heading, cell):
    opened = csv(f"equation,move,{heading}\n9-3=0,1,{cell}\n6+4=4,1,\n")
    assert opened.deck.cards == csv("equation,move\n9-3=0,1\n6+4=4,1\n", name="clean.csv").deck.cards
    assert [(one.severity, one.code) for one in opened.problems] == [("warning", "sheet.column_not_read")]


@pytest.mark.parametrize("heading", ["Grade", "Files", "Share", "Repeats"])
def test_a_column_that_is_only_near_a_new_key_is_no_error(csv, heading):
    assert [one.severity for one in csv(f"equation,move,{heading}\n9-3=0,1,4\n").problems] == ["warning"]


def test_the_new_keys_are_read_from_their_columns_and_a_slip_in_one_is_an_error(csv):
    rows = "piles,polygon,shade,ask,text,answer\n8+?=13,,,box,,\n"
    rows += ',2-1-2-1,"[0.5, 0.5]",fraction,,\n,,,own,When?,[3/4/20]\n'
    opened = csv(rows)
    assert opened.problems == () and [one.answer for one in opened.proved().cards] == ["5", "1/2", "[3/4/20]"]
    assert [one.code for one in csv(rows.replace("8+?", "8x?")).problems] == ["piles_symbol"]


@pytest.mark.parametrize("ending", [".csv", ".xlsx", ".yaml"])
def test_the_school_tasks_come_back_the_same_from_every_kind_of_file(ending, tmp_path):
    deck, path = cardforge.load_deck("school-tasks"), tmp_path / f"tasks{ending}"
    (cardforge.save_deck if ending == ".yaml" else cardforge.export_deck)(deck, path)
    assert cardforge.load_deck(path).cards == deck.cards


@pytest.mark.parametrize(
    "text",
    [
        "allow,upside-down\nequation,move,Repeat\n6=9-3,1,yes\n1+8=6,0,no\n",
        "equation,move,Repeat,Repeat\n9-3=0,1,yes,no\n",
    ],
)
def test_a_stored_sheet_stays_sound_whatever_such_a_column_would_spoil(csv, text):
    codes = {(one.severity, one.code) for one in csv(text).proved().problems}
    assert ("warning", "sheet.column_not_read") in codes and all(
        severity == "warning" for severity, _ in codes
    )


def test_a_misspelt_new_heading_is_told_what_was_meant(csv):
    [problem] = csv("polygon,ask,each_stik\nhouse,perimeter,2 m\n").problems
    assert problem.severity == "warning" and "`each_stick`" in problem.hint
