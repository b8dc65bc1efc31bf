import json
import random

from playwright.sync_api import expect

from cardforge.app.decks import open_deck
from cardforge.app.practice import answers as practice_answers
from cardforge.app.practice.page import practice
from cardforge.base.wording import load_wording
from cardforge.formats.typed_words import vocabulary
from cardforge.puzzles import solver
from cardforge.puzzles.registry import medium_of
from cardforge.views.screen import moves_on_screen, on_screen
from cardforge.views.verdicts import judge_table, judge_typed
from tests.support import tables
from tests.support.browser import PHONE, assert_accessible, assert_fits
from tests.support.tables import drag, drag_by_finger, follow_hints, plus_to_eight

MORE_CARDS = """\
  - {equation: 8+6=8, move: 1, remove: 1}
  - {equation: 1+2=7, move: 1, allow: all}
  - {equation: X+X=I, move: 2}
  - {equation: "508", move: 2, goal: {number: largest}}
  - {figure: *window, step: 0.5, move: 2, goal: {squares: 7}}
  - {figure: "+--+--+\\n|  |\\n+--+--+\\n|  |\\n+  +", tilt: 315, move: 3, goal: {turn: 180}}
  - sticks: [[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]
    step: 0.5
    coin: [0.5, 0.5]
    move: 2
    goal: {shape: same, coin: outside}
  - {equation: XX-I=IV, move: 1, remove: 2, allow: all}
  - {equation: 8=9+3, move: 1, allow: upside-down}
  - {equation: 11+1=9, add: 3, allow: free-row}
  - {equation: 7+7, move: 2, goal: {value: 8}, digits: {7: abcf}, allow: [leading-plus, new-one]}
  - {heap: 7, goal: {squares: 2}}
  - {heap: 9, goal: {triangles: 5}}
"""
JUDGE_ALL = """async (cases) => {
    const { judgeByStored } = await import("/static/shared/stored.js");
    return JSON.parse(cases).map(([card, tries]) => tries.map((answer) => judgeByStored(card, answer)));
}"""


def open_card(page, number):
    page.evaluate("(number) => (location.hash = number)", number)
    expect(page.locator(".puzzle .number")).to_have_text(str(number))


def test_the_studios_download_works_from_disk_with_the_studio_stopped(studio, visit, tmp_path):
    running = studio(tables.write_deck(tmp_path))
    page = visit(running.address + "#/solve", outages=True)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download for practice").click()
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert saved.name == "deck-practice.html"
    running.stop()

    page = visit(saved.as_uri())
    expect(page.locator(".gallery li")).to_have_count(7)
    assert_accessible(page)
    page.locator(".gallery li a").first.click()
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".message .wrong")).to_have_text("One side makes 10, but the other makes 4.")
    drag(page, *plus_to_eight(page))
    expect(page.locator(".message .right")).to_have_text("That is right.")
    assert_accessible(page)
    for number in (tables.ROMAN, tables.PANES):
        open_card(page, number)
        follow_hints(page)
        expect(page.locator(".message .right")).to_be_visible()

    open_card(page, tables.PUN)
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".message .unsure")).to_contain_text("trick card")
    page.get_by_role("button", name="Answer").click()
    expect(page.locator(".message")).to_contain_text("Turn the table round.")

    page.goto(saved.as_uri())
    page.reload()
    expect(page.locator(".gallery-head")).to_contain_text("3 of 7 solved")


def test_on_a_phone_an_authors_markup_stays_text(visit, tmp_path):
    title = "</script></title><img src=x onerror=alert(1)> <!-- & ñ"
    text = tables.DECK.replace("Screen deck", json.dumps(title)).replace("Try the sign.", json.dumps(title))
    practice(tables.write_deck(tmp_path, text), tmp_path / "page.html", language="fil")
    page = visit((tmp_path / "page.html").as_uri(), size=PHONE, has_touch=True)
    expect(page.locator("h1")).to_have_text(title)
    expect(page).to_have_title(title)
    assert_fits(page)
    open_card(page, tables.SUM)
    page.get_by_role("button", name="Pahiwatig").tap()
    expect(page.locator(".message")).to_have_text(title)
    drag_by_finger(page, *plus_to_eight(page))
    expect(page.locator(".message .right")).to_have_text("Tama iyan.")
    assert_fits(page)
    assert page.locator("img").count() == 0


def test_a_list_cut_short_calls_nothing_wrong(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(practice_answers, "MAX_STORED", 1)
    monkeypatch.setattr(practice_answers, "_MAX_WRONG_ROWS", 1)
    practice(tables.write_deck(tmp_path), tmp_path / "page.html")
    page = visit((tmp_path / "page.html").as_uri() + f"#{tables.SUM}")
    # The upright of the plus is laid flat above its bar: 6=4=4.
    start, _ = plus_to_eight(page)
    drag(page, start, (start[0], start[1] - 0.12 * tables.sticks_on(page)[0]["unit"]))
    page.get_by_role("button", name="Check").click()
    expect(page.locator(".message .unsure")).to_contain_text("doesn’t hold every answer")


def stored(one):
    wording = load_wording("en")
    return on_screen(one, wording) | {"stored": practice_answers.stored_verdicts(one, wording)}


def tries_at(puzzle, chance):
    """The card's answers, and many other ways to spend its moves or fewer."""
    medium, moves = medium_of(puzzle), moves_on_screen(puzzle)
    table = medium.table(puzzle)
    empty = sorted(set(range(len(table.places))) - table.filled)
    tries = {medium.fill_table(puzzle, result) for result in solver.solve(puzzle).solutions} - {None}
    for _ in range(250):
        moved = chance.randint(0, moves.move)
        taken = chance.sample(sorted(table.filled), moved + moves.remove)
        tries.add(table.filled.difference(taken).union(chance.sample(empty, moved + moves.add)))
    return [{"filled": filled} for filled in sorted(map(sorted, tries))]


def test_stored_answers_never_contradict_the_solver(studio, visit, tmp_path):
    deck, chance = tables.write_deck(tmp_path, tables.DECK + MORE_CARDS), random.Random(7)
    cards = [one for one in open_deck(deck).proved().checked().cards if not one.card.puzzle.trick]
    cases = [
        (
            stored(one),
            tries_at(one.card.puzzle, chance),
        )
        for one in cards
    ]
    page = visit(studio(deck).address + "#/solve")
    expect(page.locator(".gallery")).to_be_visible()
    seen = set()
    for one, (_, tries), verdicts in zip(
        cards, cases, page.evaluate(JUDGE_ALL, json.dumps(cases)), strict=True
    ):
        puzzle = one.card.puzzle
        assert {"right", "wrong"} <= {said["verdict"] for said in verdicts}, one.card.id
        for answer, said in zip(tries, verdicts, strict=True):
            studios = judge_table(one, frozenset(answer["filled"])).to_json(load_wording("en"))
            assert said["verdict"] in (studios["verdict"], "unsure"), (one.card.id, answer)
            assert said["verdict"] != "unsure" or not isinstance(puzzle.start, str)
            assert said == studios or said["verdict"] == "unsure" or "Keep trying" in said["reason"]
            seen.add(said["verdict"])
    assert "unsure" in seen


def test_a_right_answer_laid_apart_from_the_figure_is_not_called_wrong(studio, visit, tmp_path):
    text = 'cardforge: 1\ntitle: T\ncards:\n  - {figure: "+--+\\n|  |\\n+--+", add: 4, goal: {squares: 2}}\n'
    [one] = open_deck(tables.write_deck(tmp_path, text)).proved().checked().cards
    puzzle, medium = one.card.puzzle, medium_of(one.card.puzzle)
    apart = (*puzzle.start.sticks, *((x1 + 2, y1, x2 + 2, y2) for x1, y1, x2, y2 in puzzle.start.sticks))
    assert solver.judge(puzzle, apart).right
    card = stored(one)
    page = visit(studio(tmp_path / "deck.yaml").address + "#/solve")
    expect(page.locator(".gallery")).to_be_visible()
    cases = [(card, [{"filled": sorted(medium.fill_table(puzzle, apart))}])]
    assert page.evaluate(JUDGE_ALL, json.dumps(cases))[0][0]["verdict"] == "unsure"


TYPED = [
    *(
        "3n+1",
        " 3 N + 1 ",
        "4+3(n-1)",
        "(n+1)+2n",
        "3×n+1",
        "3xn+1",
        "3x+1",
        "T(n) = 3n + 1",
        "1+n3",
        "(6n+2)/2",
    ),
    *(
        "n²+3n+1-n^2",
        "3n−−1",
        "3n",
        "n+3",
        "3n+1+(n-1)(n-2)(n-3)",
        "3n+",
        "3 1",
        "(3n+1",
        "3a+b",
        "",
        "three",
    ),
    *("5", " 5 squares", "05", "5.0", "4", "6", "1,000", "5.5", "2+3", "2²"),
]


def test_typed_answers_get_the_studios_verdicts(studio, visit, tmp_path):
    deck = tables.write_deck(tmp_path, tables.QUESTIONS)
    cards = [one for one in open_deck(deck).proved().checked().cards if one.card.puzzle.ask]
    page = visit(studio(deck).address + "#/solve")
    expect(page.locator(".gallery")).to_be_visible()
    page.evaluate("async (words) => (await import('/static/shared/typed.js')).useWords(words)", vocabulary())
    cases = [(stored(one), [{"typed": typed} for typed in TYPED]) for one in cards]
    for one, verdicts in zip(cards, page.evaluate(JUDGE_ALL, json.dumps(cases)), strict=True):
        found = {typed: said["verdict"] for typed, said in zip(TYPED, verdicts, strict=True)}
        assert found == {typed: judge_typed(one, typed).verdict for typed in TYPED}
        assert set(found.values()) == {"right", "wrong", "unsure"}


def test_two_tabs_keep_each_others_ticks(visit, tmp_path):
    practice(tables.write_deck(tmp_path), tmp_path / "page.html")
    first = visit((tmp_path / "page.html").as_uri())
    second = first.context.new_page()
    second.goto(first.url)
    for page, number in (first, tables.SPARE), (second, tables.PANES):
        open_card(page, number)
        follow_hints(page)
        expect(page.locator(".message .right")).to_be_visible()
        page.get_by_role("link", name="All cards").click()
    expect(first.locator(".gallery-head")).to_contain_text("2 of 7 solved")
    second.reload()
    expect(second.locator(".gallery .done")).to_have_count(2)
