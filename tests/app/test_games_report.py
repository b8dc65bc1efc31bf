import csv
import io
from datetime import date
from pathlib import Path

import openpyxl
import pypdfium2
import pytest

from cardforge import validate
from cardforge.app.games.host import GameHost
from cardforge.app.games.pace import played_cards
from cardforge.app.report_files import report_games, summary
from cardforge.base.problems import CardforgeError
from cardforge.base.wording import languages, load_wording
from cardforge.puzzles.registry import kind_of, kinds

STORED = Path(__file__).parents[1] / "stored" / "c774340" / "game.yaml"
DECK = """\
cardforge: 1
title: Two kinds
cards:
  - {id: sum, title: First sum, equation: 6+4=4, move: 1}
  - {id: roman, equation: VI+IV=XII, move: 1}
board: {spaces: 60, bells: {}}
"""
FORMULA, EMOJI = '=HYPERLINK("x")', "010 🦊"


@pytest.fixture
def game(tmp_path):
    """Four shared cards. Both teams solve the sum, and neither the Roman one, though it is given a hint."""
    (tmp_path / "deck.yaml").write_text(DECK, encoding="utf-8")
    now = [1_800_000_000]
    how = {"together": True, "seed": 4, "name": "Rizal", "people": {EMOJI: ["-Ana", "Ben"]}}
    host = GameHost.new(
        tmp_path / "game.yaml", [FORMULA, EMOJI], tmp_path / "deck.yaml", clock=lambda: now[0], **how
    )
    for _ in range(4):
        host.roll_all()
        now[0] += 25
        host.start_clock()
        is_sum = host.card.card.id == "sum"
        now[0] += 20 if is_sum else 40
        if not is_sum:
            host.hint()
        host.judge_all(host.state.players if is_sum else [])
    return host.path


def test_a_hosted_game_gives_its_pace(game):
    cards = played_cards(game)
    assert [card.handling for card in cards] == [None, 25, 25, 25]
    assert {
        (card.id, card.limit, card.seconds, card.hints, card.solved, card.tried, card.sticks)
        for card in cards
    } == {
        ("sum", 60, 20, 0, 2, 2, 18),
        ("roman", 60, 40, 1, 0, 2, 14),
    }


def test_the_hard_kind_is_named_and_the_next_deck_practises_it(game):
    report = report_games([game, game])
    assert [(one.name, one.tried, one.solved, one.hints) for one in report.kinds] == [
        ("roman", 4, 0, 2),
        ("equation", 4, 4, 0),
    ]
    assert summary(report) == [
        "4 cards were played, and 4 of 8 tries succeeded.",
        "These kinds were hard: Roman numerals.",
    ]
    deck = report.next_deck(6)
    assert [kind_of(card.puzzle) for card in deck.cards] == ["roman"] * 6
    assert "VI+IV=XII" not in [card.puzzle.start for card in deck.cards]
    assert (validate(deck), deck.board.spaces, deck.rules.together) == ((), 60, True)


def test_names_stay_text_in_both_spreadsheets(game):
    report_games(game, game.with_name("r.xlsx"))
    book = openpyxl.load_workbook(game.with_name("r.xlsx"))
    assert book.sheetnames == ["Cards", "Teams", "Kinds", "Notes"]
    assert [cell.value for cell in book["Teams"][2]] == ["Rizal", FORMULA, None, 4, 2, 50, 2]
    assert [cell.value for cell in book["Teams"][3]][1:3] == [EMOJI, "-Ana, Ben"]
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)

    report_games(game, game.with_name("r.csv"))
    rows = list(csv.DictReader(io.StringIO(game.with_name("r.csv").read_text("utf-8-sig"))))
    assert not [cell for row in rows for cell in row.values() if cell.startswith(("=", "-", "+", "@"))]
    assert {(row["Card"], row["Solved"], row["Hints"]) for row in rows[:8]} == {
        ("First sum (card 1)", "yes", "0"),
        ("VI+IV=XII (card 2)", "no", "1"),
    }


@pytest.mark.parametrize(("language", "words"), [("en", "Roman numerals"), ("fil", "Mga bilang Romano")])
def test_the_pdf_has_the_kinds_the_teams_and_the_cards(game, language, words):
    report_games([game, STORED], game.with_name("r.pdf"), language=language)
    text = " ".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(game.with_name("r.pdf"))
    )
    assert all(part in text for part in (words, FORMULA, "010 ?", "First sum", "Ana, Ben", "game.yaml"))


def test_an_older_file_is_reported_with_what_it_lacks(tmp_path):
    report = report_games(STORED, tmp_path / "old.csv")
    assert [note.key.split(".")[-1] for note in report.notes] == ["inferred", "no_hints", "no_times"]
    assert [card.results for card in report.cards][1:] == [{"Red": False, "Blue": True}, {"Red": True}]
    assert report.cards[-1].id == "4"
    assert "not recorded" in (tmp_path / "old.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("name", ["r.pdf", "r.csv", "r.xlsx"])
def test_a_typed_game_has_no_cards_to_name(tmp_path, name):
    events = "[{player: A, roll: 2}, {player: B, roll: 1}, {player: A, roll: 3}, {player: A, card: solved}]"
    (tmp_path / "typed.yaml").write_text(f"players: [A, B]\nevents: {events}\n", encoding="utf-8")
    report = report_games(tmp_path / "typed.yaml", tmp_path / name)
    assert (report.kinds, report.games[0].tokens[0].solved) == ((), 1)
    assert "does not say which cards" in summary(report)[2]
    with pytest.raises(CardforgeError, match="no deck can follow"):
        report.next_deck()


def test_a_game_whose_deck_is_gone_keeps_its_kinds(game):
    game.with_name("deck.yaml").unlink()
    report = report_games(game, game.with_name("r.xlsx"))
    assert (report.hard_kinds, report.notes[0].key) == (("roman",), "learned.note.no_deck")


def test_a_teachers_own_spreadsheet_is_not_replaced(game):
    own = game.with_name("marks.csv")
    own.write_text("Ana,10\n", encoding="utf-8")
    with pytest.raises(CardforgeError, match="exists already"):
        report_games(game, own)
    with pytest.raises(CardforgeError, match=r"must end in \.pdf"):
        report_games(game, game)
    assert own.read_text(encoding="utf-8") == "Ana,10\n"
    for overwrite in True, False:
        report_games(game, own, overwrite=overwrite)
    assert own.read_text("utf-8-sig").startswith("Game,")


@pytest.mark.parametrize("language", languages())
def test_every_kind_has_a_name(language):
    assert [kind for kind in kinds() if f"learned.kind.{kind}" not in load_wording(language).sentences] == []


def test_the_command_reports_on_several_games(game, cardforge):
    result = cardforge("replay", game, STORED, "--report", "week.pdf", "--next-deck", "next.yaml")
    assert result.exit_code == 0, result.output
    assert "hints were not recorded" in result.stdout and "next.yaml (20 cards)" in result.stdout
    assert (Path("week.pdf").read_bytes()[:5], validate("next.yaml")) == (b"%PDF-", ())
    assert cardforge("replay", game, STORED).exit_code == 2


def test_a_card_is_known_by_its_puzzle_after_the_deck_is_rearranged(tmp_path):
    def deal(*equations):
        cards = ", ".join(f"{{equation: {one}, move: 1}}" for one in equations)
        (tmp_path / "deck.yaml").write_text(f"cardforge: 1\ntitle: T\ncards: [{cards}]\n", encoding="utf-8")

    deal("6+4=4", "9-3=0")
    host = GameHost.new(tmp_path / "game.yaml", ["A", "B"], tmp_path / "deck.yaml", together=True, seed=1)
    host.roll_all()
    host.hint()
    played = host.card.card.puzzle.start
    deal("9-3=0", "6+4=4")
    host = GameHost.resume(host.path)
    assert (host.card.card.puzzle.start, host.notes.hints) == (played, 1)
    host.judge_all([])
    assert report_games(host.path).cards[0].card.puzzle.start == played
    deal("3+3=8", "5+7=2")
    report = report_games(host.path, tmp_path / "r.csv")
    assert (report.cards[0].card, report.notes[0].key) == (None, "learned.note.changed")
    assert "3+3=8" not in (tmp_path / "r.csv").read_text("utf-8-sig")


def test_a_forced_pdf_that_cannot_be_written_leaves_the_old_file(game, monkeypatch):
    own = game.with_name("own.pdf")
    own.write_bytes(b"mine")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("cardforge.app.report_files.write_file", lambda *_: 1 / 0)
        report_games(game, own, overwrite=True)
    assert own.read_bytes() == b"mine"
    for overwrite in True, False:
        report_games(game, own, overwrite=overwrite)
    assert own.read_bytes().startswith(b"%PDF")


def test_a_date_is_a_date_in_both_spreadsheets(game, tmp_path):
    day = date.fromtimestamp(1_800_000_000)
    for ending in ("csv", "xlsx"):
        report_games(tmp_path / "game.yaml", tmp_path / f"days.{ending}")
    assert f"Rizal,{day}," in (tmp_path / "days.csv").read_text(encoding="utf-8-sig")
    assert openpyxl.load_workbook(tmp_path / "days.xlsx").active["B2"].value.date() == day


def test_the_next_deck_names_a_deck_that_is_gone(game):
    game.with_name("deck.yaml").rename(game.with_name("renamed.yaml"))
    with pytest.raises(CardforgeError, match=r"are in deck\.yaml, which can’t be read"):
        report_games(game).next_deck()


@pytest.mark.parametrize("name", ["BEGINNERS", "mine"])
def test_a_game_finds_its_deck_as_a_command_would(tmp_path, name):
    (tmp_path / "mine.yaml").write_text(DECK, encoding="utf-8")
    events = "[{player: A, roll: 2}, {player: B, roll: 1}, {player: A, roll: 3}, {player: A, card: solved}]"
    (path := tmp_path / "g.yaml").write_text(
        f"players: [A, B]\ndeck: {name}\nseed: 1\nevents: {events}\n", "utf-8"
    )
    assert played_cards(path)[0].card and GameHost.resume(path).deck.path.stem == name.lower()
