"""Random boards and rules, and games played on them."""

from hypothesis import strategies as st

from cardforge.game.board import Bell, Board
from cardforge.game.engine import begin, step
from cardforge.game.events import Attempt, LessonOver, Roll
from cardforge.game.rules import Rules

NAMES = ("Red", "Blue", "Green", "Gold", "Pink", "Grey")
SMALL_BOARD = Board(18, (Bell(3, "forward", 4), Bell(7, "back", 2), Bell(10, "start"), Bell(15, "back", 7)))


@st.composite
def boards(draw):
    spaces = draw(st.integers(3, 30))
    bells = []
    for space in sorted(draw(st.sets(st.integers(1, spaces - 2), max_size=6))):
        kind = draw(st.sampled_from(["forward", "back", "start"]))
        bells.append(Bell(space, kind, 0 if kind == "start" else draw(st.integers(1, 9))))
    return Board(spaces, tuple(bells))


def rule_sets(together=None):
    return st.builds(
        Rules,
        finish=st.sampled_from(["reach", "exact", "bounce"]),
        chain=st.booleans(),
        places=st.integers(1, 3),
        together=st.booleans() if together is None else st.just(together),
    )


player_lists = st.integers(2, 6).map(lambda count: NAMES[:count])


def random_game(players, board, rules, chance, solves=lambda state, player: 0.6, bell_after=None):
    """Each event of one game, with the state after it and what happened."""
    state, count = begin(players, board, rules), 0
    while state.needs:
        player = chance.choice(state.waiting)
        if count == bell_after:
            event = LessonOver()
        elif state.needs == "roll":
            event = Roll(player, chance.randint(1, 6))
        else:
            event = Attempt(player, chance.random() < solves(state, player))
        state, happenings = step(state, event)
        count += 1
        yield event, state, happenings


def events(script):
    """`Red 4, Red y, Blue n, bell`: rolls, solved and failed cards, and the end of the lesson."""
    for player, _, value in (part.strip().partition(" ") for part in script.split(",") if part.strip()):
        if not value:
            yield LessonOver()
        else:
            yield Roll(player, int(value)) if value.isdigit() else Attempt(player, value == "y")


def after(script, players=NAMES[:2], board=SMALL_BOARD, at=None, **rules):
    """The state after a script. With `at`, the order is as listed and the tokens start on those spaces."""
    state = begin(players, board, Rules(**rules))
    if at is not None:
        for value, player in zip(range(6, 0, -1), players if state.stage == "order" else (), strict=False):
            state = step(state, Roll(player, value))[0]
        state = state._replace(positions=dict(zip(players, at, strict=True)))
    for event in events(script):
        state = step(state, event)[0]
    return state
