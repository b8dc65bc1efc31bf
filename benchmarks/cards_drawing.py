"""Prints the CPU seconds that cards take, less reading and proving them: `python cards_drawing.py DECK`.

As for the floor, Python's start, the imports that drawing needs and writing the file are counted.
"""

import sys
import time
from pathlib import Path

started = time.process_time()

from cardforge.app.decks import open_deck  # noqa: E402

proved_deck = open_deck(sys.argv[1]).proved().checked()
reading_and_proving = time.process_time() - started

from cardforge.app.build import make_kit  # noqa: E402
from cardforge.app.kits import render  # noqa: E402

Path("drawn.pdf").write_bytes(render(make_kit(proved_deck), ["cards"])["cards.pdf"])
print(time.process_time() - reading_and_proving)
