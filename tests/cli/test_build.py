import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from cardforge.app.options import offered_options
from cardforge.cli.root import SECTIONS, main
from cardforge.kit.registry import PIECES
from cardforge.model.build_options import OPTIONS
from tests.support.pdfs import Pdf

DECK = "cardforge: 1\ntitle: Test Race\ncards:\n  - {title: Slip, equation: 6+4=4, move: 1}\n"


@pytest.fixture
def deck(cardforge):
    Path("deck.yaml").write_text(DECK, encoding="utf-8")
    return "deck.yaml"


def test_the_classic_kit_is_the_same_bytes_from_any_process_and_folder(cardforge):
    result = cardforge("build")
    assert result.exit_code == 0 and "20 cards" in result.stdout and "100%" in result.stdout
    environment = {**os.environ, "PYTHONHASHSEED": "7", "TZ": "Asia/Manila"}
    subprocess.run(
        [sys.executable, "-m", "cardforge", "build", "-o", "again"],
        env=environment,
        check=True,
        capture_output=True,
    )
    files = list(Path("output", "classic").iterdir())
    assert len(files) == 7
    for path in files:
        assert path.name in result.stdout
        assert path.read_bytes() == Path("again", path.name).read_bytes()


def test_json_is_one_object(cardforge, deck):
    answer = json.loads(cardforge("build", deck, "--only", "cards", "--only", "worksheets", "--json").stdout)
    assert answer["ok"] and Path(answer["folder"]) == Path("output", "deck")
    assert [(file["name"], file["pages"]) for file in answer["files"]] == [
        ("cards.pdf", 2),
        ("worksheet.pdf", 2),
    ]


def test_a_bad_deck_is_status_one_with_its_line(cardforge, deck):
    Path(deck).write_text(DECK.replace("6+4=4", "4-6=0"), encoding="utf-8")
    result = cardforge("build", deck, "--json")
    assert result.exit_code == 1 and json.loads(result.stdout)["problems"][0]["line"] == 4


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        (["--paper", "leter"], "letter"),
        (["--only", "crads"], "cards"),
        (["--players", "7"], "2 to 6"),
        (["--watch", "--json"], "--watch"),
    ],
)
def test_a_bad_option_is_wrong_usage(cardforge, words, advice):
    result = cardforge("build", *words)
    assert result.exit_code == 2 and advice in result.stderr


def test_the_help_has_every_choice_and_piece(cardforge):
    text = cardforge("build", "--help").stdout
    assert [one.name for one in offered_options() if f"--{one.flag} " in text] == list(OPTIONS)
    assert all(piece.about in text for piece in PIECES.values()) and "--class N" in text


def test_the_help_leads_with_what_most_people_use(cardforge):
    assert re.findall(r"^  (\w+)  ", cardforge("--help").stdout, re.MULTILINE)[:2] == ["lesson", "build"]
    assert "..." not in cardforge("--help").stdout.partition("\n")[2]
    opening = cardforge("build", "--help").stdout.partition("Most used:")
    assert "--" not in opening[0]
    flags = re.findall(r"^  (?:-o, )?--(\w+)", opening[2].partition("\n\n")[0], re.MULTILINE)
    assert flags == ["lesson", "class", "grade", "paper", "theme", "language", "output"]


def test_every_command_is_in_the_help_once():
    assert sorted(" ".join(SECTIONS.values()).split()) == sorted(main.list_commands(None))


@pytest.mark.parametrize(
    ("words", "file"),
    [
        ("build deck.yaml --lesson 40 -o day", "day/class.pdf"),
        ("lesson --grade 4 --topic perimeter --log -o fences.pdf", "fences.pdf"),
    ],
)
def test_the_first_line_names_the_one_file_to_print(cardforge, deck, words, file):
    result = cardforge(*words.split())
    assert result.output.startswith(f"Print this one file: {Path(file)} ({len(Pdf(file).pages)} pages)\n")
    assert all(path.name in result.stdout for path in Path(file).parent.glob("*.[pd]*"))


def test_a_task_that_is_printed_untranslated_is_named(cardforge, deck):
    Path(deck).write_text(DECK + "  - {equation: 9-3=0, move: 1, text: Mend it.}\n", encoding="utf-8")
    words = "build", deck, "--only", "cards", "--strict"
    assert not cardforge(*words).stderr and not cardforge(*words, "--language", "fil", "--cards", "1").stderr
    result = cardforge(*words, "--language", "fil")
    assert result.exit_code == 0 and "card 2 has a task" in result.stderr
    assert "translations: {fil: {text: ...}}" in result.stderr
    assert not cardforge("build", deck, "--only", "board", "--language", "fil").stderr
    alike = "  - {equation: 9-3=0, move: 1, text: '?', translations: {fil: {text: '?'}}}\n"
    Path(deck).write_text(DECK + alike, encoding="utf-8")
    assert not cardforge(*words, "--language", "fil").stderr


def test_untranslated_cards_go_by_their_printed_numbers_and_a_long_list_says_that_it_is_cut(cardforge, deck):
    cards = [f"  - {{equation: 9-3=0, move: 1, text: Mend., printed_number: {n}}}\n" for n in range(31, 54)]
    Path(deck).write_text(DECK + "".join(cards), encoding="utf-8")
    said = " ".join(cardforge("build", deck, "--only", "cards", "--language", "fil").stderr.split())
    assert "cards 31, 32, 33" in said and "49, 50 and 3 more have tasks" in said


def test_a_card_that_is_beyond_the_grade_is_named(cardforge, deck):
    Path(deck).write_text(DECK + "  - {equation: VI+IV=XII, move: 1}\n", encoding="utf-8")
    assert (
        "In the deck, that is card 2." in cardforge("build", deck, "--only", "cards", "--grade", "1").stdout
    )


def test_cards_that_a_week_leaves_out_are_only_counted(cardforge):
    words = "build --grade 4 --week 2 --lesson 40 --class 42 --stick-supply 600 --only class"
    said = cardforge(*words.split()).stdout
    assert "left out" in said and "In the deck" not in said


def test_a_pattern_with_an_empty_row_comes_back_from_a_spreadsheet(cardforge, deck):
    figures = [[[0, row, 1, row] for row in range(count)] for count in (1, 2, 3)]
    Path(deck).write_text(DECK + f"  - {{pattern: {figures}, ask: rule}}\n", encoding="utf-8")
    assert cardforge("export", deck, "-o", "deck.csv").exit_code == 0
    assert cardforge("solve", "deck.csv", "--json").stdout == cardforge("solve", deck, "--json").stdout


def test_a_pattern_is_exported_as_its_drawings(cardforge):
    cardforge("export", "patterns", "-o", "patterns.csv")
    text = Path("patterns.csv").read_text(encoding="utf-8")
    assert "+--+\n\n" in text and "\\n" not in text


def test_what_calibrate_keeps_goes_for_the_next_build(cardforge, deck, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", "home")
    assert cardforge("calibrate", "--save").exit_code == 2
    cardforge("calibrate", "--paper", "legal")
    assert not Path("home").exists()
    assert "offset: -1,2" in cardforge("calibrate", "--paper", "long", "--offset", "-1,2", "--save").stdout
    assert "long bond paper" in cardforge("build", deck, "--only", "cards").stdout
    for path in ("output/calibration.pdf", "output/deck/cards.pdf"):
        assert Pdf(path).pages[0].height == pytest.approx(330.2, abs=0.01)


def test_a_theme_is_copied_out_and_used(cardforge, deck):
    assert cardforge("theme", "ink-saver").exit_code == 0
    theme = Path("theme.yaml")
    theme.write_text(theme.read_text(encoding="utf-8").replace("#school", "school"), encoding="utf-8")
    cardforge("build", deck, "--only", "cards", "--theme", theme)
    assert "Rizal Elementary School" in Pdf("output/deck/cards.pdf").text
    assert cardforge("theme").exit_code == 1


def test_watching_survives_an_error_and_a_save_by_renaming(cardforge, deck, monkeypatch):
    def save(text):
        Path("draft").write_text(text, encoding="utf-8")
        Path("draft").replace(deck)

    def nothing():
        pass

    steps = [
        *(lambda: save(DECK.replace("6+4=4", "4-6=0")), nothing),
        *(Path(deck).unlink, nothing, nothing, lambda: save(DECK.replace("Slip", "Mended")), nothing),
    ]

    def instead_of_sleeping(seconds):
        if not steps:
            raise KeyboardInterrupt
        steps.pop(0)()

    monkeypatch.setattr("cardforge.cli.watcher.time.sleep", instead_of_sleeping)
    result = cardforge("build", deck, "--only", "cards", "--watch")
    assert result.exit_code == 0
    assert result.stdout.count("Built") == 2 and result.stderr.count("error:") == 1
    assert "Mended" in Pdf("output/deck/cards.pdf").text


def test_the_manual_has_every_option_and_piece():
    manual = (Path(__file__).parents[2] / "docs" / "options.md").read_text(encoding="utf-8")
    names = [*(f"--{option.flag}" for option in offered_options()), *PIECES]
    assert [name for name in names if not re.search(f"`{name}[` ,]", manual)] == []
