"""A small deck for the studio's tests, and a way to call its routes with no socket and no browser."""

import json
import re
from pathlib import Path

from starlette.testclient import TestClient

from cardforge import load_deck
from cardforge.server.asgi import create_app
from cardforge.server.guards import TOKEN_HEADER
from cardforge.source.files import write_file
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace

HOME = "http://127.0.0.1:8377"

DECK = """\
# For Grade 4, second quarter
cardforge: 1
title: Friday Race
cards:
  # A gentle start
  - id: sum
    title: First sum  # the pupils named it
    equation: 6+4=4
    move: 1
  - id: window
    title: Window
    figure: &window |
      +--+--+
      |  |  |
      +--+--+
      |  |  |
      +--+--+
    move: 3
    goal: {squares: 3}
    source: an old book
  - {title: Panes, figure: *window, remove: 2, goal: {squares: 2}}
board:
  spaces: 12  # a short one
  bells:
    4: {forward: 4}
    9: start
"""


def save_deck(folder, text=DECK, name="friday.yaml"):
    path = folder / name
    path.write_bytes(text.encode())
    return path


def text_of(path):
    return path.read_text(encoding="utf-8")


def titles(path):
    return [card.title for card in load_deck(path).cards]


def change_outside(path, old, new):
    assert old in text_of(path)
    # In one step, or a studio that is watching might see the file empty.
    write_file(path, text_of(path).replace(old, new).encode())


class Caller:
    def __init__(self, deck):
        self.workspace = Workspace(deck)
        self.client = TestClient(create_app(self.workspace), base_url=HOME)
        self.token = re.search(r'cardforge-token" content="([^"]+)"', self.client.get("/").text)[1]

    def get(self, path, **query):
        response = self.client.get(path, params=query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, path, status=200, **values):
        """Sends the deck's present version, unless another is given."""
        values = {"version": self.get("/api/deck/version"), **values}
        response = self.client.post(path, json=values, headers={TOKEN_HEADER: self.token})
        assert response.status_code == status, response.text
        return response.json() if "json" in response.headers["content-type"] else response.content

    def card(self, position):
        """What names a card in a change."""
        card = self.get("/api/deck")["cards"][position - 1]
        return {"position": position, "fingerprint": card["fingerprint"]}

    def keys(self, position):
        return self.get("/api/draft", position=position)["keys"]

    def edit(self, position, **changes):
        keys = {key: value for key, value in (self.keys(position) | changes).items() if value is not None}
        return self.post("/api/cards/save", **self.card(position), keys=keys)

    def titles(self):
        return [card["title"] for card in self.get("/api/deck")["cards"]]

    def problems(self):
        return self.get("/api/deck/findings")["problems"]


def studio_on(text=DECK, name="friday.yaml"):
    """A dispatcher on a new deck in the working folder, and the deck's path."""
    path = save_deck(Path.cwd(), text, name)
    return Dispatcher(Workspace(path)), path


class Tab:
    """Calls the dispatch as a page does, naming its deck each time."""

    def __init__(self, dispatcher, language="en"):
        self.dispatcher, self.language, self.deck = dispatcher, language, ""
        self.deck = self.get("/api/deck")["key"]

    def send(self, method, path, status, query, body=b""):
        query = {"deck": self.deck, **{key: str(value) for key, value in query.items()}}
        reply = self.dispatcher.handle(Request(method, path, query, body, self.language))
        assert reply.status == status, reply.data
        return json.loads(reply.data) if reply.media_type == "application/json" else reply.data

    def get(self, path, **query):
        return self.send("GET", path, 200, query)

    def post(self, path, status=200, **values):
        return self.send("POST", path, status, {}, json.dumps(values).encode())

    def switch(self, way, **values):
        deck = self.post(f"/api/deck/{way}", **values)["deck"]
        self.deck = deck["key"]
        return deck

    def open(self, position):
        return self.get("/api/draft", position=position)

    def name(self, position):
        draft = self.open(position)
        return {"handle": draft["handle"], "fingerprint": draft["fingerprint"]}

    def save(self, draft, reply=None, status=200, **changes):
        keys = {key: value for key, value in (draft["keys"] | changes).items() if value is not None}
        named = {"handle": draft["handle"], "fingerprint": draft["fingerprint"], "base": draft["keys"]}
        return self.post("/api/cards/save", status, **named, keys=keys, **reply or {})

    def errors(self):
        return [one for one in self.get("/api/deck/findings")["problems"] if one["severity"] == "error"]
