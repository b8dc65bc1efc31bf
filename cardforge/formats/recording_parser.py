"""From a located tree to a recorded game. Whether its events keep the rules is for the engine to say."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardforge.base.fields import Custom, Field, Record, Report, is_empty, report_twice, value_name
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.spelling import folded, quoted, suggestion
from cardforge.base.tree import Node, Pairs, Tree
from cardforge.base.values import Choice, Flag, Integer, ListOf, Number, Words, items_of, number_in
from cardforge.formats.deck.board_parser import BOARD, RULES, board_and_rules
from cardforge.formats.format_version import ENCODING, VERSION, read_root
from cardforge.formats.recording import DrawnCard, Recording
from cardforge.game.events import Attempt, Event, LessonOver, Roll
from cardforge.game.rules import DIE, MAX_PEOPLE, MAX_TOKENS, MIN_TOKENS
from cardforge.source.encodings import decode, encoding_notices
from cardforge.source.yaml.reader import parse_yaml

_LARGEST_SEED = 10**15
_MAX_EVENTS = 100_000
LONGEST_NAME = 60
_EVENT_KEY = re.compile(r"""[-{,\n] *["']?(?:player|lesson)["']? *:""", re.IGNORECASE)
_LONGEST_TIME = 10**11
_PLAIN_KEYS = ("deck", "seed", "name", "date", "pupils", "paused", "drawn")


def _name(node: Node, report: Report, key: str) -> str | None:
    if is_empty(node):
        report.error(node, phrase("problem.game.empty_name", key=key))
        return None
    name = Words(LONGEST_NAME).read(node, report, key)
    return name and " ".join(name.split())


_NAME = Custom(_name, {})


def _players(node: Node, report: Report, key: str) -> tuple[str, ...] | None:
    if number_in(node) is not None:
        report.error(node, phrase("problem.game.counted_players", key=key))
        return None
    first_with: dict[str, Node] = {}
    items = items_of(node, report, key, MIN_TOKENS, MAX_TOKENS, commas=True) or []
    for item in items:
        name = _name(item, report, key)
        if name in first_with:
            report_twice(report, item, first_with[name], phrase("problem.game.the_player", name=quoted(name)))
        elif name:
            first_with[name] = item
    return tuple(first_with) if items and len(first_with) == len(items) else None


def _people(node: Node, report: Report, key: str) -> list[tuple[Node, str, tuple[str, ...]]] | None:
    if not isinstance(node, Pairs):
        report.error(node, phrase("problem.game.bad_people", key=key, given=value_name(node)))
        return None
    names = ListOf(_NAME, 1, MAX_PEOPLE, commas=True)
    read = [(token, _name(token, report, key), names.read(given, report, key)) for token, given in node.pairs]
    return [(token, name, people) for token, name, people in read if name and people]


def _roll(node: Node, report: Report, key: str) -> int | None:
    """A number that no die shows is let through, to be refused in its turn with the rule that it breaks."""
    number = number_in(node)
    if number is not None and number.is_integer() and abs(number) < 1000:
        return int(number)
    return Integer(DIE[0], DIE[-1]).read(node, report, key)


_EVENT = Record(
    phrase("problem.game.an_event"),
    Field("player", Words(LONGEST_NAME), mistaken=("token", "name", "who")),
    Field("roll", Custom(_roll, {}), mistaken=("die", "dice")),
    Field("card", Choice(["solved", "failed"]), mistaken=("result",)),
    Field("lesson", Choice(["over"])),
    example="{player: Red, roll: 4}",
    listed=True,
)


def _event(node: Node, report: Report) -> Event | None:
    values = _EVENT.read(node, report)
    if values is None or values.failed() or values.has_strays:
        return None
    if values.keys() == {"player", "roll"}:
        return Roll(values["player"], values["roll"])
    if values.keys() == {"player", "card"}:
        return Attempt(values["player"], values["card"] == "solved")
    if values.keys() == {"lesson"}:
        return LessonOver()
    report.error(node, phrase("problem.game.bad_event"))
    return None


def _events(node: Node, report: Report, key: str) -> list[tuple[Node, Event]]:
    read = [(item, _event(item, report)) for item in items_of(node, report, key, 0, _MAX_EVENTS) or ()]
    return [(item, event) for item, event in read if event]


_DRAWN_CARD = Record(
    phrase("problem.game.a_drawn_card"),
    Field("id", Words(), required=True),
    Field("kind", Words()),
    Field("level", Words()),
    Field("limit", Integer(0, _LONGEST_TIME)),
    Field("puzzle", Words()),
    Field("seconds", Number(0, _LONGEST_TIME)),
    Field("hints", Integer(0, 100)),
    Field("answer_shown", Flag()),
    Field("shown_late", Flag()),
    Field("marks", ListOf(_NAME, 0, MAX_TOKENS)),
    Field("called", Integer(1, 1000)),
    Field("rolls", Integer(1, MAX_TOKENS)),
    Field("running", Number(0, _LONGEST_TIME)),
    Field("judged", Integer(0, _LONGEST_TIME)),
)


def _drawn(node: Node, report: Report, key: str) -> dict[int, DrawnCard] | None:
    if not isinstance(node, Pairs):
        report.error(node, phrase("problem.game.bad_drawn", key=key, given=value_name(node)))
        return None
    count = Integer(1, _MAX_EVENTS)
    read = [(count.read(n, report, key), _DRAWN_CARD.read(card, report)) for n, card in node.pairs]
    return {n: DrawnCard(**values) for n, values in read if n and values and "id" in values}


_GAME = Record(
    phrase("problem.game.a_game"),
    VERSION,
    ENCODING,
    Field("players", Custom(_players, {}), required=True, mistaken=("tokens", "teams")),
    Field("people", Custom(_people, {})),
    Field("deck", Words()),
    Field("seed", Integer(0, _LARGEST_SEED)),
    Field("name", Words(LONGEST_NAME)),
    Field("date", Words(LONGEST_NAME)),
    Field("pupils", Integer(1, 1000)),
    BOARD,
    RULES,
    Field("paused", Flag()),
    Field("drawn", Custom(_drawn, {})),
    Field("events", Custom(_events, {}), mistaken=("moves", "turns")),
)


def parse_recording(data: bytes, name: str) -> Recording:
    """The game in a file's bytes. Too many events are refused before the slow work of parsing them."""
    text = decode(data, name)
    if (count := len(_EVENT_KEY.findall(text))) > _MAX_EVENTS:
        cause = phrase("problem.game.too_many_events", count=f"{count:,}", most=f"{_MAX_EVENTS:,}")
        line = text.count("\n", 0, found.end()) + 1 if (found := _EVENT_KEY.search(text)) else None
        raise CardforgeError(Problem(cause, Location(name, line)))
    tree = parse_yaml(text, name)
    return read_recording(Tree(tree.root, (*encoding_notices(data, name), *tree.problems)))


def read_recording(tree: Tree) -> Recording:
    """Raises `CardforgeError` with every fault in the file."""
    report = Report()
    values = read_root(tree, _GAME, report)
    board, rules = board_and_rules(values, report)
    players, events = values.get("players", ()), values.get("events", [])
    people: dict[str, tuple[str, ...]] = {}
    for node, typed, names in values.get("people", []) if players else ():
        token = _listed_as(typed, players)
        if token not in players:
            report.error(
                node, phrase("problem.game.not_a_player", name=quoted(typed)), suggestion(typed, players)
            )
        elif token in people:
            report.error(node, phrase("problem.game.people_twice", name=quoted(token)))
        people[token] = names
    report.raise_errors()
    return Recording(
        players,
        tuple(_with_listed_name(event, players) for _, event in events),
        board,
        rules,
        people,
        **{key: values[key] for key in _PLAIN_KEYS if key in values},
        event_nodes=tuple(node for node, _ in events),
        warnings=report.in_order(),
    )


def _listed_as(typed: str, players: Sequence[str]) -> str:
    """The one player whose name this is in another letter case, or else the name as typed."""
    alike = [] if typed in players else [name for name in players if folded(name) == folded(typed)]
    return alike[0] if len(alike) == 1 else typed


def _with_listed_name(event: Event, players: Sequence[str]) -> Event:
    return (
        event if isinstance(event, LessonOver) else replace(event, player=_listed_as(event.player, players))
    )
