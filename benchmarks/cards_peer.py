"""The same deck in protograf 0.6, which needs Python 3.13: `python cards_peer.py COUNT OUT.pdf`.

Poker cards with twelve matches, a title, a task, a back and cut marks. Lengths are in centimetres.
"""

import sys
from importlib import import_module
from pathlib import Path

WIDTH, HEIGHT, STICK = 6.35, 8.89, 2.0
LINES, STEPS = range(3), range(2)
WINDOW = [(x, y, x + 1, y) for x in STEPS for y in LINES] + [(x, y, x, y + 1) for x in LINES for y in STEPS]


def main(count: int, path: Path) -> None:
    # protograf takes its folder from the command line, as it is imported.
    sys.argv[1:] = ["--no-png", "--directory", str(path.parent)]
    peer = import_module("protograf")
    peer.Create(filename=path.name, paper="A4", margin=0.8)
    peer.Data(data_list=[["N", "Title"], *([number, f"Puzzle {number}"] for number in range(1, count + 1))])
    peer.Deck(cards=count, width=WIDTH, height=HEIGHT, grid_marks=True)
    face = [
        peer.rectangle(x=0.3, y=0.3, width=WIDTH - 0.6, height=1.1, fill="orange"),
        peer.text(text=peer.T("{{Title}}"), x=WIDTH / 2, y=1.05, font_size=13),
        peer.text(text="Move 3 sticks to make 3 squares.", x=WIDTH / 2, y=7.4, font_size=9),
    ]
    for stick in WINDOW:
        x, y, head_x, head_y = (edge + STICK * at for edge, at in zip((1.2, 2.2) * 2, stick, strict=True))
        face.append(peer.line(x=x, y=y, x1=head_x, y1=head_y, stroke="tan", stroke_width=4))
        face.append(peer.circle(cx=head_x, cy=head_y, radius=0.12, fill="red"))
    peer.Card("*", *face)
    peer.CardBack(
        "*",
        peer.rectangle(x=0.3, y=0.3, width=WIDTH - 0.6, height=HEIGHT - 0.6, fill="orange"),
        peer.text(text="Matchstick Race", x=WIDTH / 2, y=HEIGHT / 2, font_size=14),
    )
    peer.Save()


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]).resolve())
