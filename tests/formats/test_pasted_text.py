import pytest

import cardforge
from cardforge.app.decks import open_deck
from tests.support.reading import card, deck, only, sound


def sheet(tmp_path, title, encoding, above=""):
    (tmp_path / "a.csv").write_bytes(f"{above}title;equation;move\r\n{title};6+4=4;1\r\n".encode(encoding))
    return open_deck(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Третья карточка", "cp1251"),
        ("Сірники", "cp1251"),
        ("Πρώτος γρίφος", "cp1253"),
        ("Łatwe zapałki", "cp1250"),
        ("Příklad s čísly", "cp1250"),
        ("Üçgen sayısı", "cp1254"),
        *[(title, "cp1252") for title in ("Piña ni José", "“Don’t” – 2×3", "north–south", "½ of 8", "NIÑO")],
        ("Größe", "cp1252"),
        ("Première leçon", "cp1252"),
    ],
)
def test_an_old_encoding_is_read_right_and_said_to_be_a_guess(tmp_path, title, encoding):
    parsed = sheet(tmp_path, title, encoding)
    assert parsed.deck.cards[0].title == title
    assert (only(parsed).code, only(parsed).severity, only(parsed).where.line) == (
        "encoding.guessed",
        "notice",
        2,
    )


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("move–add", "cp1252"),
        ("Nº 5", "cp1252"),
        ("4ª", "cp1252"),
        ("Piña", "mac-roman"),
        ("María", "mac-roman"),
    ],
)
def test_bytes_that_pass_as_windows_1252_stay_so_and_are_never_misread_in_silence(tmp_path, title, encoding):
    parsed = sheet(tmp_path, title, encoding)
    assert parsed.deck.cards[0].title == title.encode(encoding).decode("cp1252")
    assert only(parsed).code == "encoding.guessed"


def test_a_file_may_name_its_encoding(tmp_path):
    assert sound(sheet(tmp_path, "Pińa", "cp1250", "encoding;windows-1250\r\n")).cards[0].title == "Pińa"
    assert only(sheet(tmp_path, "Pina", "ascii", "encoding;hex\r\n")).code == "encoding.unknown"


def test_a_title_that_yaml_takes_for_an_anchor_is_not_cut_in_silence():
    problem = only(card("title: &best pals, equation: 6+4=4, move: 1"))
    assert problem.severity == "warning" and '"&best pals"' in problem.hint
    used = "cards:\n- {title: &t Pals, equation: 6+4=4, move: 1}\n- {title: *t, equation: 9-3=0, move: 1}"
    assert [one.title for one in sound(deck(used)).cards] == ["Pals", "Pals"]


@pytest.mark.parametrize("mark", "\u202a\u202c\u2066\u2069\u061c\u200d\ufe0f\u2063")
def test_invisible_marks_are_dropped(mark):
    [read] = sound(card(f"title: {mark}Room 5{mark}, equation: {mark}6+4{mark}=4, move: 1{mark}")).cards
    assert (read.title, read.puzzle.start) == ("Room 5", "6+4=4")


@pytest.mark.parametrize("name", ["UTF-16", "utf_16le", "UTF-16 LE BOM"])
def test_a_file_in_utf_16_may_say_so(tmp_path, name):
    parsed = sheet(tmp_path, "Piña", "utf-16", f"encoding;{name}\r\n")
    assert (parsed.deck.cards[0].title, parsed.problems) == ("Piña", ())
    [error] = sheet(tmp_path, "Piña", "utf-16", "encoding;utf-16-x\r\n").problems
    assert error.code == "encoding.unknown"


def test_a_stated_encoding_that_does_not_fit_gets_the_notice(tmp_path):
    [notice] = sheet(tmp_path, "Piña", "cp1252", "encoding;utf-8\r\n").problems
    assert notice.severity == "notice" and "Pi\ufffda" in notice.message


def test_stated_utf_8_holds_beside_a_stray_byte(tmp_path):
    text = "cardforge: 1\nencoding: utf-8\ncards:\n  - {title: Piña at Niño, equation: 6+4=4, move: 1}\n"
    (tmp_path / "a.yaml").write_bytes(text.encode() + b"# the teacher\x92s note\n")
    parsed = open_deck(tmp_path / "a.yaml")
    [notice] = parsed.problems
    assert (parsed.deck.cards[0].title, notice.severity, notice.where.line) == ("Piña at Niño", "notice", 5)


def test_letters_that_could_not_be_read_are_never_saved_over(tmp_path):
    path = tmp_path / "a.yaml"
    saved = "cardforge: 1\nencoding: utf-8\ncards:\n- {title: Piña, equation: 6+4=4, move: 1}\n".encode(
        "cp1252"
    )
    path.write_bytes(saved)
    with pytest.raises(cardforge.CardforgeError) as caught:
        cardforge.add_card(path, {"equation": "9-4=3", "move": 1})
    [error] = caught.value.problems
    assert (error.code, error.where.line, path.read_bytes()) == ("encoding.unread", 4, saved)


def test_a_name_that_can_not_decode_the_file_is_refused(tmp_path):
    [error] = sheet(tmp_path, "Piña", "utf-8-sig", "encoding;UTF-8 BOM\r\n").problems
    assert error.code == "encoding.unknown"


def test_adding_a_card_says_which_guess_it_saves(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes("cardforge: 1\ncards:\n- {title: PEÑA, equation: 6+4=4, move: 1}\n".encode("mac-roman"))
    [notice] = cardforge.add_card(path, {"equation": "9-4=3", "move": 1}).problems
    assert cardforge.load_deck(path).cards[0].title in notice.message
    assert (notice.code, notice.where.line) == ("encoding.guessed", 3) and "retype" in notice.hint
