"""An editor's own lesson: its blanks, its weeks and its faults."""

import pytest

from cardforge import CardforgeError, lesson
from cardforge.app.lessons.lesson_kit import lesson_kit
from cardforge.formats.lesson.walks import walked
from cardforge.formats.settings import resolve_options

LESSON = """\
cardforge: 1
grade: 1
topic: Counting On
name: Counting on
title: {en: More sticks, fil: Dagdag na palito}
objective: Count on.
idea: Start from $n.
with: {n: 3..5}
review: [{say: Count to ten.}]
purpose: [{do: Hide $n sticks., hear: $(n+1)}]
example:
  piles: $n+1
  ask: sticks
  board: [{piles: $n, caption: First}, {caption: Then}]
  script: &script [{say: Look.}]
mistake: They start again.
remedy: Cover the first pile.
practice:
  - {piles: $n+2, ask: sticks, answer: $(n+2), action: add, script: *script}
  - {piles: $n+3, ask: sticks, script: *script}
  - {with: {a: 2..9}, where: a != n, piles: $a+4, ask: sticks, script: *script}
  - {figure: {walk: E$n S1}, ask: sticks, script: *script}
race:
  - {with: {a: 10..40}, piles: $a+1, ask: sticks}
discussion: [{say: Why?, hear: [It is quick., I don't know.]}]
conclusion: Count on.
exit:
  - with: {a: 1..20}
    piles: $a+5
    ask: sticks
    wrong: [{answer: 6, means: began at one., next: cover it.}]
  - {with: {a: 1..20}, piles: $a+6, ask: sticks, wrong: [{sees: Nothing, means: lost., next: build it.}]}
"""


def dealt(tmp_path, text=LESSON, week=1, encoding="utf-8", **choices):
    (path := tmp_path / "mine.yaml").write_bytes(text.encode(encoding))
    return lesson_kit(path, week, resolve_options(choices))


def rows(kit, part):
    return [getattr(task.card.puzzle.start, "text", None) for task in kit.taught.of(part)]


def test_week_1_has_the_first_values_and_a_text_without_languages_serves_all(tmp_path):
    kit = dealt(tmp_path, language="fil").kit
    # 2+4 comes first, but has the answer of 3+3.
    assert rows(kit, "practice") == ["3+2", "3+3", "7+4", None]
    assert (kit.taught.head.title, kit.taught.head.topic) == ("Dagdag na palito", "counting-on")
    assert (kit.taught.idea, kit.taught.purpose[0].hear) == ("Start from 3.", ("4",))


def test_an_empty_translation_gives_way_and_dots_in_words_are_no_range(tmp_path):
    text = LESSON.replace("fil: Dagdag na palito", "fil: ").replace("{n: 3..5}", "{n: 3..5, oh: 1... 2...}")
    lesson = dealt(tmp_path, text.replace("Start from $n", "$oh"), language="fil").kit.taught
    assert (lesson.head.title, lesson.idea) == ("More sticks", "1... 2....")


def test_a_task_can_keep_its_tiles_or_its_picture_from_pupils(tmp_path):
    area = "{figure: {walk: E$n S2 W$n N2}, ask: area, shows: sticks,"
    text = LESSON.replace("{figure: {walk: E$n S1}, ask: sticks,", area).replace(
        "$a+1,", "$a+1, shows: words,"
    )
    kit = dealt(tmp_path, text).kit
    floor, row = (kit.task_view(task) for task in (kit.taught.of("practice")[-1], kit.taught.of("race")[0]))
    assert (len(floor.picture.sticks), floor.picture.cells, floor.answer) == (10, (), "6")
    assert row.picture.is_empty


@pytest.mark.parametrize(
    ("keys", "sticks"), [("piles: 24-4, ask: sticks", 24), ('piles: "?+?+9=?+12", ask: box', 21)]
)
def test_a_group_gets_the_sticks_that_it_lays(tmp_path, keys, sticks):
    text = LESSON.replace("piles: $n+3, ask: sticks", f"{keys}, action: take-away")
    assert dealt(tmp_path, text).kit.planned.sticks == sticks


def test_an_option_of_a_game_is_refused(tmp_path):
    with pytest.raises(CardforgeError, match="players"):
        lesson(4, "perimeter", tmp_path / "out.pdf", players=3)


def test_a_wrong_answer_is_never_the_right_one(tmp_path):
    assert "1+5" not in {row for week in range(1, 12) for row in rows(dealt(tmp_path, week=week).kit, "exit")}


def test_a_week_says_when_it_must_repeat_and_repeats_the_oldest(tmp_path):
    assert dealt(tmp_path, week=3).problems == ()
    kit, [warning] = dealt(tmp_path, week=4)
    assert "(week 1)" in warning.message
    assert rows(kit, "example") == ["3+1"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_notepad_saves_it_reads_alike(tmp_path, encoding):
    text = LESSON.replace("Cover the first pile.", "Cover the first pile, señor, and don’t look.").replace(
        "\n", "\r\n"
    )
    assert dealt(tmp_path, text, encoding=encoding).kit.taught.remedy.endswith("señor, and don’t look.")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("grade: 1", "grade: first", 2, "grade"),
        ("objective: Count on.\n", "", 1, "needs `objective`"),
        ("remedy:", "remdy:", 17, "remedy"),
        ("Start from $n", "Start from $m", 7, "`m`"),
        ("$(n+1)", "$(n/2)", 10, "can’t be worked out"),
        ("$(n+1)", "$(n+1", 10, "can’t be worked out"),
        ("$(n+1)", "$(n.real)", 10, "can’t be worked out"),
        ("$(n+1)", "$(n//0)", 10, "divides by zero"),
        ("{n: 3..5}", "{n: 5..3}", 8, "no values"),
        ("{n: 3..5}", "3..5", 8, "`with` gives"),
        ("{n: 3..5}", '{"n, m": [[3, 4], [5]]}', 8, "list of 2"),
        ("{n: 3..5}", "{n: 3..5}\nwhere: n > 5", 9, "holds for none"),
        ("a != n", "a > 9", 21, "no values can be used"),
        ("$n+3", "$n+2", 20, "on line 19 again"),
        ("{a: 10..40}", "{a: 10}", 24, "more than once"),
        ("{n: 3..5}", "{n: 3-5}", 10, "`n` is `3-5`"),
        ("$(n+1)", "$(2(n+1))", 10, "can’t be worked out"),
        ("S1}, ask: sticks", "S1}, ask: perimeter", 22, "encloses nothing"),
        ("$(n+2)", "$(n+3)", 19, "answer"),
        ("action: add, ", "", 18, "use their sticks"),
        ("action: add", "acton: add", 19, "action"),
        ("$n+3, ask: sticks, script: *script", "$n+3, ask: sticks", 20, "needs `script`"),
        ("  - {piles: $n+3, ask: sticks, script: *script}\n", "", 19, "at least 4"),
        ("  - {piles: $n+3, ask: sticks, script: *script}", "  - Count the sticks", 20, "a task"),
        ("E$n S1", "E$n down", 22, "no step of a walk"),
        ("walk: E$n S1", "tiles: E$n S1", 22, "encloses"),
        ("{walk: E$n S1}, ask: sticks", "{tiles: E$n S2 W$n N2}, ask: squares", 22, "overlap"),
        ("piles: $a+1, ask: sticks", "text: Count to $a., ask: own, answer: $a", 24, "a quarter"),
        ("piles: $a+1, ask: sticks", "piles: $a+1, trick: Yes", 24, "ask: own"),
        ("piles: $a+1, ask: sticks", "piles: $a+1, ask: sticks, translations: {fil: {text: a}}", 24, "en: "),
        ("piles: $a+1, ask: sticks", "piles: $a+1, ask: sticks, seconds: 600", 24, "whole race"),
        ("piles: $a+1, ask: sticks", "piles: $a+1, ask: sticks, hint: Count.", 24, "`note`"),
        ("piles: $a+1, ask", "piles: $a-30, ask", 24, "takes away more"),
        ("{a: 10..40}", "{b: 3..4, a: 1..$b}", 24, "use `where`"),
        ("{a: 10..40}", "{a: 10..40, a: 2}", 24, "twice"),
        ("{a: 10..40}", "{a: 10..40, max: 2}", 24, "taken"),
        ("fil: Dagdag", "en: Dagdag", 5, "twice"),
        ("{en: More sticks, fil: Dagdag na palito}", "{en: , fil: }", 5, "needs `title`"),
        ("{say: Count to ten.}", "{say: }", 9, "no words"),
        ("hear: $(n+1)", "hear: 🙂", 10, "🙂"),
        ("means: began at one.", "means: began at $a.", 28, "both versions"),
        ("answer: 6,", "answer: many,", 28, "not the kind of answer"),
        ("sees: Nothing, ", "", 32, "needs `answer`"),
        ("en: More sticks", "en: More, more sticks", 5, "stands among languages"),
        ("say: Count to ten.", "sya: Count to ten.", 9, "say"),
        ("caption: First", "caption: First, dark: {walk: e9 E1}", 14, "dark"),
        ("They start again.", "They start again 🙂", 16, "🙂"),
    ],
)
def test_a_fault_is_told_at_its_line(tmp_path, old, new, line, words):
    assert LESSON.count(old) == 1
    (path := tmp_path / "mine.yaml").write_text(LESSON.replace(old, new), encoding="utf-8")
    with pytest.raises(CardforgeError) as caught:
        lesson(path=tmp_path / "out.pdf", source=path)
    first = next(one for one in caught.value.problems if one.severity == "error")
    assert (first.where.file, first.where.line) == (str(path), line)
    assert words in f"{first.message} {first.hint}"
    assert not (tmp_path / "out.pdf").exists()


def test_the_faults_of_several_tasks_are_told_at_once(tmp_path):
    with pytest.raises(CardforgeError) as caught:
        dealt(tmp_path, LESSON.replace("$n+3", "$m+3").replace("E$n", "X$n").replace("Hide $n", "Hide $k"))
    assert [one.where.line for one in caught.value.problems] == [10, 20, 22]


def test_a_walk_lays_each_stick_once_and_none_in_small_letters():
    assert walked("walk", "E2 W2 s1 E1") == ((0, 0, 1, 0), (0, 1, 1, 1), (1, 0, 2, 0))
    assert len(walked("tiles", "E3 S2 W3 N2")) == 17
    assert len(walked("tiles", "NE2 SE2 W2")) == 9
    assert walked("inside", "e1 E1 S2 W1 N2") == [[1.5, 0.5], [1.5, 1.5]]
