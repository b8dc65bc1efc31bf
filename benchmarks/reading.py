"""Reading and checking a deck of 2,000 cards, beside PyYAML merely loading it.

Run: python benchmarks/reading.py
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import yaml

from cardforge.app.decks import open_deck
from cardforge.formats.deck.writer import deck_to_sheet

CARDS = 2000
ROUNDS = 5


def main() -> None:
    card = "  - id: card-{0}\n    title: Card {0}\n    equation: {0}+4=4\n    move: 1\n"
    text = "cardforge: 1\ntitle: Many\ncards:\n" + "".join(map(card.format, range(CARDS)))
    with tempfile.TemporaryDirectory() as name:
        clean, pasted, csv, xlsx = (Path(name, one) for one in ("a.yaml", "b.yaml", "c.csv", "d.xlsx"))
        clean.write_bytes(text.encode())
        pasted.write_bytes(text.replace("  ", "\u00a0 ").replace("Card", "Card:").encode())
        deck = open_deck(clean).deck
        for path in csv, xlsx:
            path.write_bytes(deck_to_sheet(deck, path.suffix))
        seconds = _side_by_side(
            {
                "yaml.safe_load": lambda: yaml.safe_load(text)["cards"],
                "yaml.load, C loader": lambda: yaml.load(text, yaml.CSafeLoader)["cards"],
                "open_deck, YAML": lambda: open_deck(clean).deck.cards,
                "open_deck, every line mended": lambda: open_deck(pasted).deck.cards,
                "open_deck, CSV": lambda: open_deck(csv).deck.cards,
                "open_deck, XLSX": lambda: open_deck(xlsx).deck.cards,
            }
        )
    for label, taken in seconds.items():
        print(f"{label:30}{taken:6.2f} s{taken / seconds['yaml.safe_load']:7.2f} of safe_load")


def _side_by_side(readers: dict[str, Callable[[], tuple[object, ...]]]) -> dict[str, float]:
    times: dict[str, list[float]] = {label: [] for label in readers}
    for _ in range(ROUNDS):
        for label, read in readers.items():
            start = time.process_time()
            count = len(read())
            times[label].append(time.process_time() - start)
            assert count == CARDS, label
    return {label: statistics.median(taken) for label, taken in times.items()}


if __name__ == "__main__":
    main()
