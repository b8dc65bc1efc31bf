from dataclasses import replace

import pytest

from cardforge import build
from cardforge.base.problems import CardforgeError
from cardforge.game.board_fit import design
from cardforge.game.rules import Rules
from cardforge.kit.classroom import teacher as teachers_sheet
from cardforge.model.paper import Page
from cardforge.planning.planner import plan_as_it_is
from tests.support.pdfs import Pdf, assert_printable
from tests.support.sample_kits import noted, sample_kit

A5 = Page("a5", 148, 210, foot=15)
PAPERS = [A5, Page("letter", 215.9, 279.4, foot=15), Page("long", 215.9, 330.2), Page("a3", 297, 420)]
FITTED = {"board": design(16), "minutes": 40, "players": 4}


def teacher(kit):
    plan = plan_as_it_is(kit.deck, kit.cards, kit.options.class_size)
    return teachers_sheet.teacher(noted(replace(kit, plan=plan)))


def test_the_sheet_for_a_class_of_forty():
    kit = sample_kit(class_size=40, deck=FITTED)
    text = Pdf(teacher(kit)).text
    assert "5 tables of 8 pupils, each with 4 tokens: 3 pairs, 1 who plays alone and 1 judge." in text
    assert (
        f"5 sets of mats (mat.pdf) 5 clocks, or one that all can see {5 * kit.most_sticks()} sticks" in text
    )
    assert "The lesson: 45 minutes" in text and "44–45 Note the winners" in text
    assert "A game should end within 40 minutes" in text
    assert "Table Winner 1 2 3 4 5" in text


def test_together_every_token_has_a_mat_and_sticks():
    kit = sample_kit(class_size=40, deck={"rules": Rules(together=True)})
    text = Pdf(teacher(kit)).text
    assert "4 tables of 10 pupils, each with 6 tokens" in text
    assert "24 sets of mats" in text and f"{24 * kit.most_sticks()} sticks" in text


def test_a_board_that_is_too_long_is_said_to_be():
    text = Pdf(teacher(sample_kit(class_size=2))).text
    assert "1 table of 2 pupils" in text and "You are the judge" in text
    assert "Few games will reach the finish" in text and "Fit to my lesson" in text


@pytest.mark.parametrize("page", PAPERS, ids=lambda page: page.name)
@pytest.mark.parametrize(
    ("pupils", "players", "language", "large_print"),
    [(2, 6, "fil", True), (43, 6, "en", False), (61, 2, "fil", False), (120, 2, "fil", True)],
)
def test_it_is_one_page_on_any_paper(page, pupils, players, language, large_print):
    deck = {**FITTED, "minutes": 15, "players": players}
    pdf = Pdf(
        teacher(
            sample_kit(page=page, class_size=pupils, language=language, large_print=large_print, deck=deck)
        )
    )
    assert len(pdf.pages) == 1
    assert_printable(pdf, page)


def test_paper_that_is_too_small_is_refused():
    with pytest.raises(CardforgeError, match="too little for a teacher's sheet"):
        teacher(sample_kit(page=Page("card", 105, 148), class_size=200, deck=FITTED))


def test_large_print_keeps_the_whole_score_sheet():
    kit = sample_kit(page=PAPERS[2], class_size=40, language="fil", large_print=True)
    assert kit.wording.say("teacher.scores.spaces") in Pdf(teacher(kit)).text


@pytest.mark.parametrize(
    ("whole_class", "seats", "sticks"), [(True, "6 teams of 7", 240), (False, "3 tables of 10 pupils", 420)]
)
def test_a_lessons_sheet_tells_the_plan_of_its_class_pdf(tmp_path, whole_class, seats, sticks):
    built = build(None, tmp_path, class_size=42, lesson=40, whole_class=whole_class, only="class,teacher")
    sheet, plan = Pdf(tmp_path / "teacher.pdf").text, built.plan
    assert seats in sheet and seats in Pdf(tmp_path / "class.pdf").pages[0].text
    assert (
        plan["sticks"] == sticks and f"{plan['sheets']} sheets, {plan['cuts']} cuts, {sticks} sticks" in sheet
    )
