from pathlib import Path

import pytest

from cardforge.app.build import build
from cardforge.app.made_files import save_made_file

DECK = """\
cardforge: 1
title: Test Race
cards:
  - {title: Slip, equation: 6+4=4, move: 1, allow: all, translations: {fil: {title: Dulas}}}
  - {equation: 9-3=0, move: 1}
"""


@pytest.fixture(autouse=True)
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("deck.yaml").write_text(DECK, encoding="utf-8")


def stale_after(source="deck.yaml", **choices):
    problems = build(source, "kit", dpi=36 if "pictures" in choices["only"] else None, **choices).problems
    return [Path(one.where.file).relative_to("kit").as_posix() for one in problems if one.where]


@pytest.mark.parametrize(
    "change", [("9-3=0", "5+7=2"), ("Slip", "Slide"), ("  - {equation: 9-3=0, move: 1}", "")]
)
def test_what_was_made_from_other_cards_is_named_until_it_is_made_again(change):
    assert stale_after(only="answers,worksheet,slides,pictures,poster") == []
    Path("deck.yaml").write_text(DECK.replace(*change), encoding="utf-8")
    assert stale_after(only="cards") == ["answers.pdf", "slides.pdf", "worksheet.pdf", "pictures/back.png"]
    assert stale_after(only="answers,worksheet,slides") == ["pictures/back.png"]


def test_the_same_cards_in_another_form_are_not_stale():
    stale_after(only="answers")
    assert stale_after(only="cards", paper="long", language="fil") == []
    assert stale_after(only="cards", cards="2", minutes=30) == []
    assert stale_after(only="worksheet", cards="1") == []


def test_a_key_that_lacks_some_of_the_cards_is_named():
    stale_after(only="answers", cards="2", minutes=30)
    assert stale_after("kit/fitted.yaml", only="cards") == []
    assert stale_after(only="cards") == ["answers.pdf"]
    assert stale_after(only="answers", cards="1") == ["cards.pdf"]


def test_a_file_of_the_first_release_may_be_stale_and_a_users_own_is_left_alone():
    save_made_file(Path("kit/answers.pdf"), b"%PDF-1.3\nstartxref\n0\n%%EOF\n")
    Path("kit/slides.pdf").write_bytes(b"%PDF-1.3 mine")
    assert [one.code for one in build("deck.yaml", "kit", only="cards").problems] == ["file_of_unknown_cards"]
