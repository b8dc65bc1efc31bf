import io
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from cardforge.app.answer_notes import with_answer_notes
from cardforge.app.build import build, files_read, make_kit
from cardforge.app.decks import load_deck
from cardforge.app.kits import render
from cardforge.app.validate import validate
from cardforge.base.bundled import TEMPLATES
from cardforge.base.cancellation import Cancelled, cancelled_when
from cardforge.base.problems import CardforgeError
from cardforge.drawing.raster import Raster, from_plain_png
from cardforge.game.board import Bell, Board
from cardforge.kit.outputs import outputs
from cardforge.kit.registry import PIECES
from tests.support.pdfs import Pdf, assert_printable
from tests.support.sample_kits import WINDOW

SEVEN = {"cards.pdf", "answers.pdf", "rules.pdf", "board.svg", "board.pdf", "mat.pdf", "pieces.pdf"}
DECK = f"""\
cardforge: 1
title: Test Race
cards:
  - {{id: slip, title: Slip, equation: 6+4=4, move: 1}}
  - {{id: panes, title: Panes, figure: {WINDOW}, remove: 2, goal: {{squares: 2}}}}
"""


@pytest.fixture
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("my déck.yaml")
    path.write_text(DECK, encoding="utf-8")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_a_plain_build_writes_seven_files_and_counts_their_pages(deck):
    built = build(deck)
    assert built.folder == Path("output", "my déck")
    assert set(contents(built.folder)) == {file.name for file in built.files} == SEVEN
    for file in built.files:
        assert file.how_to_print
        if file.name != "board.svg":
            pdf = Pdf(file.path)
            assert len(pdf.pages) == file.pages and pdf.title.startswith("Test Race: ")


@pytest.mark.parametrize(
    "choices",
    [
        {"paper": "letter", "margin": "inkjet", "language": "fil"},
        {"paper": "long", "large_print": True, "sticks": "popsicle", "theme": "ink-saver"},
        {"paper": "legal", "margin": 15},
        {"paper": "a3"},
        {"paper": "a5"},
        {"paper": "200x250", "theme": "black-and-white"},
    ],
    ids=str,
)
def test_every_printed_piece_keeps_inside_the_margins(deck, choices):
    kit = make_kit(deck, **choices)
    names = [
        name
        for name, piece in PIECES.items()
        if piece.document and piece.on_paper and name not in ("teacher", "class")
    ]
    for name, data in render(kit, names).items():
        if name.endswith(".pdf"):
            assert_printable(Pdf(data), kit.options.page, per_mm=2)
            assert f"/Lang ({choices.get('language', 'en')})".encode() in data


@pytest.mark.parametrize("fault", ["equation: 4-6=0, move: 1", "equation: 9-3=0, move: 1, hint: 火"])
def test_a_failed_build_leaves_the_last_kit(deck, fault):
    build(deck, "kit", only="cards,answers")
    before = contents("kit")
    deck.write_text(f"{DECK}  - {{{fault}}}\n", encoding="utf-8")
    with pytest.raises(CardforgeError) as caught:
        build(deck, "kit", only="cards,answers")
    assert caught.value.problems[0].where.line == 6
    assert contents("kit") == before


def test_all_cards_that_cannot_print_are_named_in_one_run(deck):
    deck.write_text(DECK.replace("Slip", "火").replace("Panes", "水"), encoding="utf-8")
    with pytest.raises(CardforgeError) as caught:
        build(deck, "kit")
    assert [problem.card for problem in caught.value.problems] == ["slip", "panes"]
    assert not Path("kit").exists()


def test_a_users_own_file_is_never_replaced(deck):
    build(deck, "kit", only="cards,board")
    drawing = Path("kit", "board.svg")
    drawing.write_bytes(drawing.read_bytes().replace(b"#ffffff", b"#ffffee"))
    before = contents("kit")
    with pytest.raises(CardforgeError, match=r"board\.svg.*not replaced"):
        build(deck, "kit", only="cards,board", paper="long")
    assert contents("kit") == before


def test_chosen_cards_keep_their_numbers_in_cards_and_key(deck):
    cards, answers = (Pdf(file.path).text for file in build(deck, only="cards,answers", cards="panes").files)
    assert "2 Panes" in cards and "Panes" in answers and "Slip" not in cards + answers


def test_strict_stops_at_a_warning(deck):
    deck.write_text(f"{DECK}  - {{equation: 6+4=4, move: 1}}\n", encoding="utf-8")
    assert [problem.severity for problem in build(deck, only="cards").problems] == ["warning"]
    with pytest.raises(CardforgeError):
        build(deck, only="cards", strict=True)


def test_a_choice_that_changes_nothing_is_pointed_out(deck):
    hints = [problem.hint for problem in build(deck, only="cards", variants=3, players=4).problems]
    assert hints == ["add --also worksheet", "add --minutes or --class"]


def test_a_fitted_deck_has_the_printed_board(deck):
    built = build(deck, "kit", only="board", minutes=30, players=3, together=True)
    fitted = load_deck("kit/fitted.yaml")
    assert fitted.board == built.kit.deck.board and fitted.board.spaces != 77 and fitted.rules.together
    assert Path("kit/board.svg").read_text(encoding="utf-8").count('class="space ') == fitted.board.spaces
    assert "30 minutes" in built.notes[0]
    before = contents("kit")
    build("kit/fitted.yaml", "kit", only="board")
    assert contents("kit") == before
    (stale,) = build(deck, "kit", only="board").problems
    assert "earlier build" in stale.message


def test_an_edited_fitted_deck_builds_and_is_never_replaced(deck):
    build(deck, "kit", only="cards", minutes=30)
    fitted = Path("kit/fitted.yaml")
    mine = fitted.read_bytes().replace(b"Slip", b"Mine")
    fitted.write_bytes(mine)
    assert "Mine" in Pdf(build(fitted, "kit", only="cards").files[0].path).text
    for source in (deck, fitted):
        with pytest.raises(CardforgeError, match="not replaced"):
            build(source, "kit", only="cards", minutes=20)
    assert fitted.read_bytes() == mine


def test_the_combined_file_has_every_page_and_a_bookmark_for_each_piece(deck):
    *parts, combined = (file for file in build(deck, also="combined", class_size=40).files if file.pages)
    assert parts[-1].name == "teacher.pdf"
    pdf = Pdf(combined.path)
    starts = [page for level, _, page in pdf.bookmarks if level == 0]
    assert [end - start for start, end in pairwise([*starts, len(pdf.pages)])] == [
        part.pages for part in parts
    ]
    assert pdf.bookmarks[0] == (0, "Cards", 0)


def test_the_poster_is_the_whole_board_on_one_page(deck):
    files = render(make_kit(deck, scale=95), ["poster", "board"])
    (page,) = Pdf(files["poster.pdf"]).pages
    assert f'width="{round(page.width, 2):g}'.encode() in files["board.svg"][:400]
    assert "START HERE" in page.text and "FINISH HERE" in page.text


def test_a_printer_that_shrinks_is_given_larger_pages(deck):
    def height(**choices):
        return Pdf(render(make_kit(deck, **choices), ["cards"])["cards.pdf"]).pages[1].ink_box(10).height

    assert height(scale=96) * 0.96 == pytest.approx(height(), abs=0.3)


def test_pictures_have_their_true_size_in_pixels(deck):
    files = render(make_kit(deck, dpi=100), ["pictures"])
    assert list(files) == [f"pictures/{name}.png" for name in ("card-1", "card-2", "back", "board")]
    sizes = [Image.open(io.BytesIO(files[f"pictures/card-{number}.png"])).size for number in (1, 2)]
    assert sizes == [(350, 250), (250, 350)]


@pytest.mark.parametrize("answers_on_back", [False, True])
def test_a_tabletop_sheet_divides_evenly_into_its_cards(deck, answers_on_back):
    sheet, back = build(deck, only="tabletop", dpi=100, answers_on_back=answers_on_back).files
    assert "width 2, height 2, number 2" in sheet.how_to_print
    with Image.open(sheet.path) as faces, Image.open(back.path) as backs:
        assert (faces.size, backs.size) == ((500, 700), (500, 700) if answers_on_back else (250, 350))
        left, _, right, bottom = ImageChops.invert(faces.convert("RGB")).getbbox()
    assert left == pytest.approx(500 - right, abs=1) and 330 < bottom < 350


def test_progress_reaches_its_end(deck):
    reports = []
    build(deck, only="cards", copies=20, progress=lambda done, total: reports.append(done / total))
    assert reports == sorted(reports) and len(set(reports)) == 12 and reports[-1] == 1


def test_the_files_to_watch_are_known_even_when_they_are_broken(deck):
    deck.write_text("cards: [", encoding="utf-8")
    assert [path.name for path in files_read(str(deck), theme="ours.yaml")] == [deck.name, "ours.yaml"]
    assert files_read("gone.yaml") == [Path("gone.yaml")]


def test_a_fitted_deck_holds_just_the_printed_cards_and_can_be_fitted_anew(deck):
    short = build(deck, "kit", only="cards", cards="2", minutes=20).kit
    assert [card.id for card in load_deck("kit/fitted.yaml").cards] == [short.cards[0].card.id]
    longer = build("kit/fitted.yaml", "longer", only="cards", minutes=60).kit
    assert longer.deck.board.spaces > short.deck.board.spaces


@pytest.mark.parametrize("source", ["classic", "kit/fitted.yaml"])
def test_chosen_cards_keep_their_numbers_in_a_fitted_kit_and_in_its_deck(deck, source):
    build(None, "kit", only="cards", cards="3,7", minutes=30)
    built = build(
        source, "kit", only="cards", **{"cards": "3,7", "minutes": 30} if source == "classic" else {}
    )
    printed = [(one.card.id, one.card.number) for one in built.kit.cards]
    fitted = [(card.id, card.printed_number) for card in load_deck("kit/fitted.yaml").cards]
    assert printed == fitted == [(load_deck().cards[n - 1].id, n) for n in (3, 7)]
    assert [one.card.number for one in make_kit("kit/fitted.yaml", cards="7").cards] == [7]


def test_a_font_that_is_replaced_is_watched_and_read_anew(deck):
    Path("ours.yaml").write_text("fonts: {regular: ours.ttf}", encoding="utf-8")
    for weight in ("Regular", "Black", "Bold"):
        Path("ours.ttf").write_bytes((TEMPLATES / "fonts" / f"NotoSans-{weight}.ttf").read_bytes())
        assert f"+NotoSans-{weight}".encode() in render(make_kit(deck, theme="ours.yaml"), ["mat"])["mat.pdf"]
    assert Path("ours.ttf") in files_read(str(deck), theme="ours.yaml")


def test_a_typo_in_the_settings_hides_none_of_a_decks_errors(deck, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", ".")
    Path("settings.yaml").write_text("papr: long", encoding="utf-8")
    deck.write_text(DECK.replace("Slip", "₱5").replace("6+4=4", "4-6=0"), encoding="utf-8")
    assert [problem.card for problem in validate(deck)] == ["slip"]


def test_a_fitted_deck_that_is_built_in_its_own_folder_never_loses_a_card(deck):
    build(deck, "kit", only="cards", minutes=30)
    before = Path("kit/fitted.yaml").read_bytes()
    built = build("kit/fitted.yaml", "kit", only="cards", cards="1", minutes=20)
    assert [problem.code for problem in built.problems] == ["fitted_deck_kept"]
    assert len(built.kit.cards) == 1 and Path("kit/fitted.yaml").read_bytes() == before


@pytest.mark.parametrize("piece", ["cards", "slides", "worksheet", "mat"])
def test_drawing_stops_when_it_is_cancelled(piece):
    kit = with_answer_notes(make_kit("beginners"))
    with pytest.raises(Cancelled), cancelled_when(lambda: True):
        outputs(kit, [piece])


def test_a_bad_argument_has_no_place(tmp_path):
    with pytest.raises(CardforgeError) as refusal:
        build(folder=tmp_path, copies=0)
    [problem] = refusal.value.problems
    assert problem.where is None and problem.to_json()["file"] is None


def test_the_rules_picture_every_bell_of_the_board(tmp_path):
    board = Board(30, (Bell(5, "back", 2), Bell(12, "back", 7), Bell(20, "back", 2)))
    build(replace(load_deck(), board=board), tmp_path, only="rules")
    text = Pdf(tmp_path / "rules.pdf").text.lower()
    assert (text.count("go back 2"), text.count("go back 7")) == (1, 1)


def test_a_kit_with_no_colour_has_a_grey_logo_and_cards_with_no_backs_say_that_they_lack_it(tmp_path):
    logo = tmp_path / "logo.png"
    logo.write_bytes(Raster(2, 1, bytes([255, 0, 0, 255, 0, 0, 255, 255])).png())
    built = build(None, tmp_path / "kit", only="cards", logo=logo, theme="black-and-white", backs="none")
    assert list(from_plain_png(built.kit.theme.logo, 2).data) == [76, 76, 76, 255, 28, 28, 28, 255]
    assert [problem.code for problem in built.problems] == ["logo_needs_backs"]
    in_colour = build(None, tmp_path / "kit", only="rules", logo=logo)
    assert from_plain_png(in_colour.kit.theme.logo, 2).data[:3] == b"\xff\0\0"


@pytest.mark.parametrize("typed", ["3 4 7", "3 - 4 7", "3-4; 7", "3, 4 and 7", "3 4 at 7"])
def test_a_choice_of_cards_needs_no_commas(typed):
    assert [one.card.number for one in make_kit("classic", cards=typed).cards] == [3, 4, 7]
