"""Two tabs and a text editor on one deck, through the dispatch."""

from random import Random

import pytest
import yaml

from cardforge.studio.dispatch import Dispatcher
from cardforge.studio.workspace import Workspace
from tests.support.studio_calls import Tab, studio_on

pytestmark = pytest.mark.usefixtures("empty_folder")

CARDS = [
    {"title": f"Card {number}", "equation": f"{number}+4=4", "move": 1, "hint": f"Hint {number}"}
    for number in range(1, 6)
]


class TextEditor:
    def __init__(self, cards=CARDS):
        self.dispatcher, self.path = studio_on(self._text(cards))

    def _text(self, cards):
        return yaml.safe_dump({"cardforge": 1, "cards": cards}, sort_keys=False)

    @property
    def cards(self):
        return yaml.safe_load(self.path.read_bytes())["cards"]

    def save(self, cards):
        self.path.write_bytes(self._text(cards).encode())

    def change(self, index, **keys):
        self.save([card | keys if at == index else card for at, card in enumerate(self.cards)])


@pytest.fixture
def editor():
    return TextEditor()


@pytest.fixture
def tab(editor):
    return Tab(editor.dispatcher)


NEW = {"title": "New", "equation": "9-3=0", "move": 1}


def test_an_edit_finds_its_changed_card_below_a_new_one(editor, tab):
    draft = tab.open(2)
    editor.save([CARDS[0], NEW, CARDS[1] | {"hint": "Theirs"}, *CARDS[2:]])
    answer = tab.save(draft, title="Mine")
    assert (answer["position"], answer["merged"]) == (3, True)
    assert editor.cards == [CARDS[0], NEW, CARDS[1] | {"hint": "Theirs", "title": "Mine"}, *CARDS[2:]]


def test_a_deleted_card_is_never_taken_for_a_changed_one_that_is_like_it():
    twins = [{"equation": "6+4=4", "move": 1, "title": title} for title in "AB"]
    editor = TextEditor(twins)
    tab = Tab(editor.dispatcher)
    draft = tab.open(1)
    editor.save([twins[1] | {"hint": "Theirs"}])
    assert tab.save(draft, status=409, source="Mine")["gone"]
    assert editor.cards == [twins[1] | {"hint": "Theirs"}]


def test_only_the_key_that_clashes_is_asked_about_with_both_values(editor, tab):
    draft = tab.open(2)
    editor.change(1, hint="Theirs", level="hard")
    asked = tab.save(draft, status=409, hint="Mine", title="My title")
    assert [(one["key"], one["mine"], one["theirs"]) for one in asked["clashes"]] == [
        ("hint", {"text": "Mine"}, {"text": "Theirs"})
    ]
    answer = {"seen": asked["seen"], "choices": {"hint": "theirs"}}
    editor.change(1, hint="Theirs again")
    answer["seen"] = tab.save(draft, answer, 409, hint="Mine", title="My title")["seen"]
    tab.save(draft, answer, hint="Mine", title="My title")
    assert editor.cards[1] == CARDS[1] | {"hint": "Theirs again", "level": "hard", "title": "My title"}


def test_translations_merge_text_by_text_and_a_start_as_a_whole(editor, tab):
    draft = tab.open(1)
    editor.change(0, translations={"fil": {"title": "Una"}})
    tab.save(draft, translations={"fil": {"hint": "Tingnan"}})
    assert editor.cards[0]["translations"] == {"fil": {"title": "Una", "hint": "Tingnan"}}
    draft = tab.open(1)
    editor.change(0, equation="9-3=0")
    asked = tab.save(draft, status=409, equation=None, sticks=[[0, 0, 1, 0]], goal={"turn": 90})
    assert [(one["key"], [*one["mine"]], one["theirs"]) for one in asked["clashes"]] == [
        ("start", ["face"], {"text": "9-3=0"})
    ]


def test_a_handle_outlasts_a_rewrite_a_move_an_undo_and_a_restart(editor, tab):
    handle = tab.open(2)["handle"]
    tab.save(tab.open(2), title="Other", equation="9-3=0", hint=None)
    tab.post("/api/cards/move", **tab.name(2), to=5)
    tab.post("/api/cards/delete", **tab.name(5))
    tab.post("/api/deck/undo", version=tab.get("/api/deck/version"))
    assert tab.get("/api/draft", handle=handle)["position"] == 5
    rewritten, untouched = tab.open(5), tab.open(1)
    editor.change(0, hint="Theirs")
    again = Tab(Dispatcher(Workspace(editor.path)))
    assert [again.save(one, source="Mine")["position"] for one in (rewritten, untouched)] == [5, 1]


def test_the_same_request_twice_deletes_one_of_two_equal_cards(editor, tab):
    tab.post("/api/cards/copy", **tab.name(1))
    name = tab.name(1)
    tab.post("/api/cards/delete", **name)
    tab.post("/api/cards/delete", status=409, **name)
    assert editor.cards == CARDS


def test_a_card_with_no_name_is_followed_where_it_stands():
    editor = TextEditor([{"equation": card["equation"], "move": 1} for card in CARDS])
    tab = Tab(editor.dispatcher)
    draft = tab.open(3)
    editor.change(2, equation="9-3=0")
    tab.save(draft, source="Mine")
    assert editor.cards[2] == {"equation": "9-3=0", "move": 1, "source": "Mine"}


@pytest.mark.parametrize(
    "words", [{"hint": "Mine"}, {"answer": "8-4=4"}, {"translations": {"fil": {"hint": "Akin"}}}]
)
@pytest.mark.parametrize("kept", ["mine", "theirs"])
def test_words_never_land_on_a_puzzle_that_replaced_theirs(words, kept):
    editor = TextEditor([{"equation": "6+4=4", "move": 1}])
    tab = Tab(editor.dispatcher)
    draft = tab.open(1)
    editor.change(0, equation="9-3=0", source="Theirs")
    asked = tab.save(draft, status=409, **words)
    assert [(one["part"], bool(one["mine"]["face"])) for one in asked["clashes"]] == [("puzzle", True)]
    tab.save(draft, {"seen": asked["seen"], "choices": {"puzzle": kept}}, **words)
    puzzle = {"equation": "6+4=4", **words} if kept == "mine" else {"equation": "9-3=0"}
    assert editor.cards == [{"move": 1, "source": "Theirs", **puzzle}]


@pytest.mark.parametrize(
    ("theirs", "equation"), [({"answer": "9-3=6"}, "4x5=38"), ({"move": 1}, "4+1=9")], ids=["answer", "moves"]
)
def test_two_sound_changes_are_not_merged_into_a_card_that_cannot_be_printed(theirs, equation):
    card = {"equation": "9-3=0", "move": 2 if "move" in theirs else 1}
    editor = TextEditor([card])
    mine, other = Tab(editor.dispatcher), Tab(editor.dispatcher)
    draft = mine.open(1)
    other.save(other.open(1), **theirs)
    assert not other.errors()
    asked = mine.save(draft, status=409, equation=equation)
    mine.save(draft, {"seen": asked["seen"], "choices": {"puzzle": "mine"}}, equation=equation)
    assert editor.cards == [card | {"equation": equation}] and not mine.errors()


def test_a_sound_card_is_not_merged_with_a_faulty_one_unasked():
    editor = TextEditor([{"equation": "9-3=0", "move": 1}])
    tab = Tab(editor.dispatcher)
    draft = tab.open(1)
    editor.save([{"equation": "9-3=0", "add": 9}])
    assert tab.save(draft, status=409, equation="6+4=4")["clashes"][0]["part"] == "puzzle"


def save_and_choose(tab, draft, mine, theirs, chance):
    """Expects a question on just the keys that both changed. Returns those of `mine` that were kept."""
    parts = {key: "start" if key == "equation" else key for key in mine}
    changed = {key for key in theirs if theirs[key] != draft["keys"].get(key)}
    clashing = {parts[key] for key in changed & {*mine}}
    if ("hint" in mine and "equation" in changed) or ("equation" in mine and "hint" in changed):
        # A hint goes with its puzzle.
        mine = {key: draft["keys"].get(key) for key in ("equation", "hint")} | mine
        parts |= dict.fromkeys(("equation", "hint"), "puzzle")
        clashing = clashing - {"start", "hint"} | {"puzzle"}
    answer = {"choices": {part: chance.choice(["mine", "theirs"]) for part in sorted(clashing)}}
    if clashing:
        asked = tab.save(draft, status=409, **mine)
        assert {one["part"] for one in asked["clashes"]} == clashing
        answer["seen"] = asked["seen"]
    tab.save(draft, answer, **mine)
    return {key: value for key, value in mine.items() if answer["choices"].get(parts[key]) != "theirs"}


@pytest.mark.parametrize("seed", range(40))
def test_no_interleaving_loses_a_change_or_puts_it_on_another_card(seed):
    """The model knows each card by a number that the file does not hold."""
    chance, editor, words = Random(seed), TextEditor(), (f"{n}" for n in range(10, 9999))
    tabs = [Tab(editor.dispatcher), Tab(editor.dispatcher)]
    model, drafts, unseen = {f"was {at}": dict(card) for at, card in enumerate(CARDS)}, {}, set()

    def some_change(keys):
        key = chance.choice(keys)
        return {key: f"{next(words)}+1=3" if key == "equation" else f"word {next(words)}"}

    def put(mark, index):
        order = [one for one in model if one != mark]
        order.insert(index, mark)
        return {one: model[one] for one in order}

    for _ in range(40):
        who, at = chance.choice([*tabs, editor]), chance.randrange(len(model))
        mark, to = [*model][at], chance.randrange(len(model))
        action = chance.choice(["edit"] * 5 + ["insert", "move"] + ["delete"] * (len(model) > 2))
        if action == "insert":
            mark = next(words)
            model[mark] = {"title": f"New {mark}", "equation": f"{mark}+1=3", "move": 1}
            model = put(mark, to if who is editor else len(model))
            assert who is editor or who.post("/api/cards/save", keys=model[mark])["position"] == len(model)
        elif action != "edit":
            if who is not editor:
                who.post(f"/api/cards/{action}", **who.name(at + 1), to=to + 1)
            model = put(mark, to) if action == "move" else {k: v for k, v in model.items() if k != mark}
        elif who is editor:
            # Many saves may pass unseen, so long as no card loses both its title and its start in them.
            if mark in unseen:
                tabs[0].get("/api/deck/version")
                unseen.clear()
            unseen.add(mark)
            model[mark] |= some_change(["title", "equation", "hint", "source"])
        elif who not in drafts:
            drafts[who] = mark, who.open(at + 1)
        else:
            mark, draft = drafts.pop(who)
            mine = some_change(["title", "equation"]) | some_change(["hint", "source"])
            if mark in model:
                saved = model[mark] | save_and_choose(who, draft, mine, model[mark], chance)
                model[mark] = {key: value for key, value in saved.items() if value is not None}
            else:
                assert who.save(draft, status=409, **mine)["gone"]
        if who is editor:
            editor.save([*model.values()])
        assert editor.cards == [*model.values()]
