import pytest

from cardforge import replay
from cardforge.app.simulate import fit
from tests.support import tables
from tests.support.studio_calls import Caller, change_outside, text_of


class Game:
    def __init__(self, caller, players=("Ana", "Ben"), **options):
        self.caller = caller
        self.now = caller.post("/api/play/new", players=list(players), **options)

    def act(self, action, status=200, **values):
        seen = {"file": self.now["file"], "step": self.now["step"]}
        answer = self.caller.post(f"/api/play/{action}", status, **(seen | values))
        self.now = answer if status == 200 else self.now
        return answer

    def roll(self, *values):
        for value in values:
            self.act("roll", value=value)
        return self.now

    def turn(self, value, *solved):
        self.roll(value)
        return self.act("attempt", solved=list(solved))

    def of_teams(self, key):
        return [team[key] for team in self.now["teams"]]


def paths(game):
    return [(one["kind"], one["path"]) for one in game["happenings"] if one["path"]]


def test_before_a_game_there_are_six_tokens_and_nothing_is_written(caller, deck_file):
    answer = caller.get("/api/play", language="fil")
    assert answer["game"] is None
    assert [token["name"] for token in answer["tokens"]][:2] == ["Puso", "Buwan"]
    assert len({token["picture"] for token in answer["tokens"]}) == 6
    assert list(deck_file.parent.iterdir()) == [deck_file]


def test_a_game_is_a_recorded_game_that_another_studio_resumes(caller, deck_file):
    game = Game(caller)
    game.roll(2, 6)
    assert paths(game.turn(3, "Ben")) == [("moved", [1, 2, 3])]
    card = game.roll(5)["card"]

    assert replay(deck_file.with_name("friday.game.yaml")).to_json()["positions"] == {"Ana": 0, "Ben": 3}
    resumed = Caller(deck_file).get("/api/play")["game"]
    assert (resumed["card"], resumed["order"], resumed["stake"]) == (
        card,
        [1, 0],
        "Solve it to move 5 spaces.",
    )
    width, height = resumed["board"]["size"]
    assert len(resumed["board"]["centres"]) == 12
    assert all(0 < x < width and 0 < y < height for x, y in resumed["board"]["centres"])


def test_a_token_is_led_through_every_space_forward_back_and_off_the_finish(caller, deck_file):
    change_outside(deck_file, "board:", "rules: {finish: bounce}\nboard:")
    game = Game(caller)
    game.roll(6, 1)
    game.turn(6, "Ana")
    game.turn(1)
    assert game.turn(3, "Ana")["stake"] == "Solve it and roll again, or go back to start."
    assert paths(game.act("attempt", solved=[])) == [("restarted", [8, 7, 6, 5, 4, 3, 2, 1, 0])]
    game.act("undo")
    game.act("attempt", solved=["Ana"])
    assert paths(game.roll(3)) == [("bounced", [10, 11, 10])]


def test_together_one_call_rolls_for_all_and_one_undo_reopens_the_card(caller):
    game = Game(caller, ["Ana", "Ben", "Cris"], together=True)
    game.roll(2)
    game.act("roll")
    first, *others = game.of_teams("roll")
    assert first == 2
    assert set(others) <= {1, 2, 3, 4, 5, 6}
    game.act("attempt", solved=["Ana"])
    assert game.of_teams("space") == [2, 1, 1]
    assert game.act("undo")["stage"] == "card"
    assert game.of_teams("waiting") == [True] * 3


def test_the_end_of_the_lesson_lets_the_furthest_token_win(caller):
    game = Game(caller)
    game.roll(6, 1)
    game.turn(2, "Ana")
    assert game.act("lesson-over")["lastRound"]
    assert game.turn(3, "Ben")["prompt"] == "Ben wins!"
    assert game.of_teams("place") == [None, 1]
    assert "already over" in game.act("roll", 422)["problems"][0]["message"]


@pytest.mark.parametrize(
    ("action", "values", "status"),
    [
        ("roll", {"value": 7}, 400),
        ("roll", {"step": 1}, 409),
        ("roll", {"file": "other.yaml"}, 409),
        ("attempt", {"solved": ["Nobody"]}, 400),
        ("attempt", {"solved": ["Ana"]}, 422),
        ("undo", {}, 422),
    ],
)
def test_a_refused_move_changes_nothing(caller, deck_file, action, values, status):
    game = Game(caller)
    saved = text_of(deck_file.with_name("friday.game.yaml"))
    game.act(action, status, **values)
    assert text_of(deck_file.with_name("friday.game.yaml")) == saved


@pytest.mark.parametrize(
    ("players", "status"), [(["Ana"], 422), (["Ana", "Ana"], 422), (["Ana", "B" * 21], 400)]
)
def test_bad_teams_start_no_game(caller, deck_file, players, status):
    caller.post("/api/play/new", status, players=players)
    assert list(deck_file.parent.iterdir()) == [deck_file]


def test_names_that_yaml_would_misread_come_back_as_typed(caller, deck_file):
    names = ["No", "010", "Grade 4: #3", "Niño, “Ñ”", "[a]", "*b"]
    Game(caller, names).roll(3)
    assert [team["name"] for team in Caller(deck_file).get("/api/play")["game"]["teams"]] == names


@pytest.mark.parametrize(
    "text", ["shopping: [rice]\n", "# mine\ncardforge: 1\nplayers: [A, B]\nevents: []\n"]
)
def test_a_users_own_file_is_neither_resumed_nor_replaced(caller, deck_file, text):
    own = deck_file.with_name("friday.game.yaml")
    own.write_text(text, encoding="utf-8")
    assert caller.get("/api/play")["game"] is None
    assert Game(caller).roll(3)["file"] == "friday.game-2.yaml"
    assert text_of(own) == text


def test_a_new_game_keeps_the_last_one(caller, deck_file):
    first = Game(caller)
    first.roll(3)
    Game(caller, ["Cris", "Dina"])
    first.act("roll", 409)
    assert caller.get("/api/play")["game"]["teams"][0]["name"] == "Cris"
    assert len(replay(deck_file.with_name("friday.game.yaml")).record.events) == 1


def test_a_deck_that_names_its_minutes_is_played_on_a_fitted_board(tmp_path):
    deck = tables.write_deck(tmp_path, tables.DECK + "minutes: 30\nplayers: 2\n")
    caller = Caller(deck)
    Game(caller)
    answer = caller.get("/api/play")
    assert answer["usual"] == 2
    assert len(answer["game"]["board"]["centres"]) == fit(deck).deck.board.spaces < 77


def test_a_deck_with_errors_is_not_played(caller, deck_file):
    change_outside(deck_file, "6+4=4", "4-6=0")
    assert caller.post("/api/play/new", 422, players=["A", "B"])["problems"][0]["card"] == "sum"


def judged(caller, number, take=(), lay=(), status=200, **values):
    card = caller.get(f"/api/solve/{number}")
    filled = sorted(set(card["table"]["filled"]).difference(take).union(lay))
    values = {"fingerprint": card["fingerprint"], "filled": filled, **values}
    return caller.post(f"/api/solve/{number}", status, **values)


def test_every_classic_cards_hints_point_at_a_right_answer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    caller = Caller(None)
    numbers = [card["number"] for card in caller.get("/api/solve")["cards"]]
    assert len(numbers) == 20
    for number in numbers:
        table = caller.get(f"/api/solve/{number}")["table"]
        assert judged(caller, number, table["take"], table["lay"])["verdict"] == "right", number
        assert judged(caller, number)["verdict"] == "wrong", number


def test_sticks_that_cannot_be_judged_are_told_apart(tmp_path):
    caller = Caller(tables.write_deck(tmp_path))
    assert "make no number" in judged(caller, tables.SUM, take=[0, 1])["reason"]
    assert judged(caller, tables.PUN)["verdict"] == "unsure"
    assert judged(caller, tables.WINDOW, filled=[])["verdict"] == "wrong"
    judged(caller, tables.SUM, lay=[9999], status=400)
    judged(caller, tables.SUM, fingerprint="older", status=409)
    caller.post("/api/solve/8", 400, fingerprint="", filled=[])


def test_a_decks_own_translations_reach_every_view(tmp_path):
    card = "{equation: 6+4=4, move: 1, translations: {fil: {title: Suma, text: Ayusin., hint: Tanda.}}}"
    text = f"cardforge: 1\ntitle: Race\ntranslations: {{fil: {{title: Karera}}}}\ncards: [{card}]\n"
    caller = Caller(tables.write_deck(tmp_path, text))
    Game(caller, together=True).roll(1, 1)
    play, solve = (caller.get(f"/api/{view}", language="fil") for view in ("play", "solve"))
    shown = play["game"]["card"]
    assert (play["title"], solve["title"], solve["cards"][0]["title"]) == ("Karera", "Karera", "Suma")
    assert (shown["title"], shown["task"], shown["hints"][0]["words"]) == ("Suma", "Ayusin.", "Tanda.")
    assert b"<title>Karera</title>" in caller.post("/api/practice?language=fil")


def test_the_newest_game_is_resumed_though_it_was_edited_by_hand(caller, deck_file):
    Game(caller)
    game = Game(caller, ["Cris", "Dina"], together=True)
    game.roll(3, 4)
    newest = deck_file.with_name("friday.game-2.yaml")
    change_outside(newest, "players:", "# Section Rizal\nplayers:")
    assert caller.get("/api/play")["game"]["file"] == newest.name
    for action, values in ("hint", {}), ("pause", {"paused": True}), ("attempt", {"solved": ["Dina"]}):
        game.act(action, **values)
    assert "# Section Rizal" in text_of(newest)
    assert (replay(newest).record.drawn[1].hints, replay(newest).record.paused) == (1, True)
    change_outside(newest, "roll: 3", "roll: 9")
    assert caller.get("/api/play")["game"] is None


def test_a_stale_tab_neither_removes_nor_plays_the_game_that_took_a_removed_ones_number(caller, deck_file):
    monday = Game(caller)
    [seen] = caller.get("/api/play/games")["games"]
    assert caller.post("/api/play/remove", game=1, seed=seen["seed"])["games"] == []
    Game(caller, ["Cris", "Dina"])
    caller.post("/api/play/remove", 409, game=1, seed=seen["seed"])
    monday.act("roll", 409, seed=monday.now["seed"])
    tuesday = replay(deck_file.with_name("friday.game.yaml")).record
    assert (tuesday.players, tuesday.events) == (("Cris", "Dina"), ())
