import json
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.pdfs import Pdf

PERIMETER = ("lesson", "--grade", 4, "--topic", "perimeter")


def as_json(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def written():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def test_a_lesson_is_one_pdf_with_the_log_the_sheets_and_the_slips(cardforge):
    made = as_json(cardforge(*PERIMETER, "--class", 42, "--paper", "long", "--json"))
    assert written() == [Path(made["file"]).as_posix()] == ["output/lessons/grade-4-perimeter.pdf"]
    pages = Pdf(made["file"]).pages
    assert (made["sheets"], made["cuts"], made["sticks"]) == (len(pages), 3, 21 * 12)
    log, sheets, slips = pages[:-19], pages[-19:-7], pages[-7:]
    assert 0 < len(log) <= 4
    heads = "Objectives Content resources Review Purpose example Practice Generalising Evaluating Remarks"
    assert re.search(".*".join(heads.split()), " ".join(page.text for page in log))
    assert made["objective"] in log[0].text
    assert {page.text for page in sheets} == {sheets[0].text}
    assert "Answer" not in sheets[0].text + slips[0].text
    assert slips[-1].text.count("Name") == 6
    assert min(size for page in pages for size in page.type_sizes()) >= 8
    parts = [task["part"] for task in made["tasks"]]
    assert parts == ["example", *["practice"] * 7, *["race"] * 6, *["exit"] * 4]


def test_the_printed_answers_are_those_that_solve_gives_for_its_cards(cardforge):
    made = as_json(cardforge(*PERIMETER, "--week", 3, "--json"))
    cards = [
        task["card"] for task in made["tasks"] if task["part"] != "example" and task["card"]["ask"] != "own"
    ]
    Path("tasks.yaml").write_text(json.dumps({"cardforge": 1, "cards": cards}), encoding="utf-8")
    solved = [
        str(card["solutions"][0]["number"])
        for card in as_json(cardforge("solve", "tasks.yaml", "--json"))["cards"]
    ]
    printed = re.findall(r"Answer: (\d+) (?:sticks|m) round", Pdf(made["file"]).text)
    # The key has the two versions of each exit task side by side.
    assert printed == [*solved[:-4], *solved[-4::2], *solved[-3::2]]


def test_the_youngest_have_a_script_and_no_clock(cardforge):
    made = as_json(cardforge("lesson", "--grade", 1, "--topic", "Tens and ones", "--projector", "--json"))
    for file in written():
        assert not re.search(r"seconds|judge|back to", Pdf(file).text)
    assert "Count ten and tie them" in Pdf(made["file"]).text


def test_a_short_lesson_says_which_tasks_to_lead(cardforge):
    made = as_json(cardforge("lesson", "--topic", "equal-groups", "--minutes", 30, "--json"))
    assert "lead tasks 1 to 3" in Pdf(made["file"]).text


def test_a_projector_brings_slides_and_less_paper(cardforge):
    made = as_json(cardforge(*PERIMETER, "--class", 42, "--projector", "-o", "monday.pdf", "--json"))
    assert written() == ["monday-slides.pdf", "monday.pdf"]
    assert made["sheets"] == len(Pdf("monday.pdf").pages) <= 11
    slides = Pdf("monday-slides.pdf").text
    *shown, last_on_the_slip = (task["card"]["text"] for task in made["tasks"])
    assert all(text in slides for text in shown[:-3])
    assert last_on_the_slip not in slides


def test_slides_of_an_earlier_run_are_not_left_beside_it_in_silence(cardforge):
    cardforge(*PERIMETER, "--projector", "-o", "monday.pdf")
    [warning] = as_json(cardforge(*PERIMETER, "--week", 2, "-o", "monday.pdf", "--json"))["problems"]
    assert "monday-slides.pdf" in warning["message"]


def test_the_log_is_a_word_file_that_is_never_replaced_once_it_is_edited(cardforge):
    assert cardforge(*PERIMETER, "--log", "-o", "monday.pdf").exit_code == 0
    assert cardforge(*PERIMETER, "--log", "-o", "monday.pdf", "--minutes", 50).exit_code == 0
    with zipfile.ZipFile("monday-log.docx") as log:
        parts = {name: log.read(name) for name in log.namelist()}
    words = "".join(ElementTree.fromstring(parts["word/document.xml"]).itertext())
    for expected in ("50 minutes", "I. Objectives", "Answer: 18 sticks", "The mistake to expect"):
        assert expected in words
    with zipfile.ZipFile("monday-log.docx", "w") as log:
        for name, data in parts.items():
            log.writestr(name, data.replace(b"School", b"Rizal School"))
    edited = Path("monday-log.docx").read_bytes()
    assert cardforge(*PERIMETER, "--log", "-o", "monday.pdf").exit_code == 1
    assert Path("monday-log.docx").read_bytes() == edited
    assert as_json(cardforge(*PERIMETER, "-o", "monday.pdf", "--json"))["problems"] == []


def test_the_list_has_sixteen_lessons_over_grades_1_to_8(cardforge):
    lessons = as_json(cardforge("lesson", "--list", "--json"))["lessons"]
    assert len(lessons) == 16
    assert {one["grade"] for one in lessons} == set(range(1, 9))
    assert "Grade 8  sequences" in cardforge("lesson", "--list", "--grade", 8).stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("--grade", 8, "--topic", "perimeter"), "it has sequences"),
        (("--grade", 8, "--topic", "perimeter"), "--grade 4 --topic perimeter"),
        (("--grade", 4, "--topic", "perimiter"), "--topic perimeter"),
        (("--topic", "area"), "--grade 6 --topic area"),
        (("--grade", 8), "grade 8 has sequences"),
        (("--grade", 10, "--topic", "area"), "grade 10 has no lesson"),
        ((*PERIMETER[1:], "--minutes", 29), "30 to 60 minutes"),
        ((*PERIMETER[1:], "--minutes", 61), "30 to 60 minutes"),
        ((*PERIMETER[1:], "--class", 0), "2 to 200"),
        ((*PERIMETER[1:], "--week", 0), "week"),
        ((*PERIMETER[1:], "--language", "fr"), "language"),
        ((*PERIMETER[1:], "--paper", "a5"), "too little for"),
        ((*PERIMETER[1:], "-o", "deck.yaml"), ".pdf"),
        (("missing.yaml",), "missing.yaml"),
        (("missing.yaml", "--grade", 4), "not both"),
    ],
)
def test_what_cannot_be_served_is_refused_and_nothing_is_written(cardforge, arguments, words):
    result = cardforge("lesson", *arguments)
    assert result.exit_code == 1
    assert words in result.stderr
    assert written() == []


def test_a_copy_can_be_changed_and_printed_and_is_never_overwritten(cardforge):
    assert cardforge(*PERIMETER, "--copy", "mine.yaml").exit_code == 0
    text = Path("mine.yaml").read_text(encoding="utf-8").replace("pen for goats", "pen for <ducks> & geese")
    Path("mine.yaml").write_text(text, encoding="utf-8")
    assert cardforge(*PERIMETER, "--copy", "mine.yaml").exit_code == 1
    assert "this is a lesson" in cardforge("validate", "mine.yaml").stderr
    made = as_json(cardforge("lesson", "mine.yaml", "--log", "--json"))
    assert "pen for <ducks> & geese" in Pdf(made["file"]).pages[4].text
    with zipfile.ZipFile("output/lessons/mine-log.docx") as log:
        assert "<ducks> & geese" in "".join(ElementTree.fromstring(log.read("word/document.xml")).itertext())
