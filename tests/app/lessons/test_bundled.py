"""What holds for every bundled lesson, in every language and week."""

import re
from fractions import Fraction
from functools import cache

import pypdfium2
import pytest

import cardforge
from cardforge.app.lessons.lesson_kit import lesson_kit
from cardforge.app.lessons.printing import make_lesson
from cardforge.base.bundled import TEMPLATES
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.formats.settings import resolve_options
from cardforge.kit.lesson.log import log_entries
from cardforge.planning.curriculum import load_curriculum
from cardforge.puzzles import solver
from cardforge.puzzles.questions.rules import read_rule
from tests.support.pdfs import Pdf

PATHS = sorted((TEMPLATES / "lessons").glob("*.yaml"))
WEEKS = range(1, 9)
# The first weeks share no task at all.
FRESH_WEEKS = 4
SIDE = r"(?>[\d(](?:[\d ()+−×÷/]*[\d)])?)"
every_lesson = pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)


@cache
def kit_for(path, week=1, language="en"):
    return lesson_kit(path, week, resolve_options({"language": language}))


def sentences(kit):
    blocks = (block for entry in log_entries(kit) for block in entry.blocks)
    return [
        " ".join(kit.wording.spell(run.words).split())
        for block in blocks
        for runs in block.words
        for run in runs
    ]


def false_sums(text):
    """Each run of sums in plain numbers whose sides differ."""
    for found in re.finditer(rf"(?<![+−×÷/=] )(?<![\w.)/]){SIDE}(?: = {SIDE})++(?![\w(]|\.\d| [+−×÷])", text):
        values = [read_rule(side.replace("−", "-")) for side in found[0].split("=")]
        if None not in values and len({Fraction(value(1)) for value in values}) > 1:
            yield found[0]


def test_a_false_sum_is_found():
    assert list(false_sums("So 4 + 19 × 3 = 61, and (12 − 2) ÷ 5 = 3. And ? + 3 = 9.")) == [
        "(12 − 2) ÷ 5 = 3"
    ]


@every_lesson
def test_its_file_is_named_for_its_grade_and_topic(path):
    head = kit_for(path).kit.taught.head
    assert path.stem == f"{head.grade}-{head.topic}"


@every_lesson
def test_each_week_is_fresh_and_sound_and_suits_its_grade(path):
    school, before = load_curriculum(), set()
    for week in WEEKS:
        kit, problems = kit_for(path, week)
        assert [one.message for one in problems if one.code != "lesson.repeats" or week <= FRESH_WEEKS] == []
        proved = [one for one in kit.cards if not one.card.has_own_question]
        assert len({solver.identity(one.card.puzzle) for one in proved}) == len(proved), week
        grade = kit.taught.head.grade
        assert [one.card.id for one in proved if not school.suits(one.card.puzzle, grade, one.proof)] == [], (
            week
        )
        assert 0 < kit.planned.sticks <= 40, week
        assert [wrong for text in sentences(kit) for wrong in false_sums(text)] == [], week
        tasks = {(one.card.puzzle, one.card.has_own_question and one.card.text) for one in kit.cards}
        assert not tasks & before, week
        before = tasks


@every_lesson
def test_its_tasks_are_cards_that_a_deck_could_hold(path):
    kit = kit_for(path).kit
    cards = [cardforge.read_card(card_to_mapping(task.card)) for task in kit.taught.tasks]
    assert [card.puzzle for card in cards] == [task.card.puzzle for task in kit.taught.tasks]
    assert cardforge.validate(cardforge.Deck("Lesson", tuple(cards))) == ()


@every_lesson
def test_filipino_has_the_same_tasks_and_words_of_its_own(path):
    english, filipino = (kit_for(path, 2, language).kit for language in ("en", "fil"))
    assert [one.card.puzzle.start for one in filipino.cards] == [
        one.card.puzzle.start for one in english.cards
    ]
    shared = set(sentences(english)) & set(sentences(filipino))
    assert [text for text in shared if len(re.findall("[a-z]{3,}", text)) > 2] == []
    assert [wrong for text in sentences(filipino) for wrong in false_sums(text)] == []


@every_lesson
@pytest.mark.parametrize(("language", "paper", "week"), [("en", "a4", 1), ("fil", "letter", 3)])
def test_42_pupils_need_at_most_24_sheets_in_black_ink(path, language, paper, week):
    options = resolve_options({"class_size": 42, "language": language, "paper": paper})
    output = make_lesson(path, week, options).paper
    pdf = pypdfium2.PdfDocument(output.data)
    assert len(pdf) <= 24
    for index in 0, 4, len(pdf) - 1:
        red, green, blue = pdf[index].render(scale=0.5).to_pil().convert("RGB").split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


@every_lesson
def test_its_slides_have_the_lessons_own_working(path):
    made = make_lesson(path, 2, resolve_options({"language": "fil", "projector": True}))
    text = Pdf(made.output("slides").data).text
    shown = [task for task in made.kit.taught.tasks if task.part != "exit"]
    assert [task.card.id for task in shown if " ".join(task.working.split()) not in text] == []


def test_no_two_lessons_share_their_own_sentences():
    lessons = [kit_for(path).kit.taught for path in PATHS]
    own = [
        {
            one.idea,
            one.mistake,
            one.remedy,
            one.conclusion,
            *(cue.say for cue in (*one.purpose, *one.discussion)),
        }
        - {""}
        for one in lessons
    ]
    assert sum(map(len, own)) == len(set().union(*own))
