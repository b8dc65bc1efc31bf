"""The least that bare reportlab can do for a deck: `python cards_floor.py COUNT OUT.pdf`.

Poker cards, nine to a page: twelve matches, a title and a task in a built-in font, and a back.
"""

import sys

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, STICK = 63.5 * mm, 88.9 * mm, 20 * mm
LINES, STEPS = range(3), range(2)
WINDOW = [(x, y, 0) for x in STEPS for y in LINES] + [(x, y, 90) for x in LINES for y in STEPS]


def define_match(canvas: Canvas) -> None:
    canvas.beginForm("match", -STICK, -STICK, 2 * STICK, STICK)
    canvas.setFillColor("tan")
    canvas.rect(0, -0.7 * mm, STICK, 1.4 * mm, stroke=0, fill=1)
    canvas.setFillColor("red")
    canvas.circle(STICK, 0, 1.2 * mm, stroke=0, fill=1)
    canvas.endForm()


def draw_front(canvas: Canvas, number: int) -> None:
    canvas.rect(3 * mm, HEIGHT - 14 * mm, WIDTH - 6 * mm, 11 * mm)
    canvas.drawCentredString(WIDTH / 2, HEIGHT - 10 * mm, f"Puzzle {number}")
    canvas.drawCentredString(WIDTH / 2, 15 * mm, "Move 3 sticks to make 3 squares.")
    for x, y, angle in WINDOW:
        canvas.saveState()
        canvas.translate(12 * mm + x * STICK, 27 * mm + y * STICK)
        canvas.rotate(angle)
        canvas.doForm("match")
        canvas.restoreState()


def draw_back(canvas: Canvas, number: int) -> None:
    canvas.rect(3 * mm, 3 * mm, WIDTH - 6 * mm, HEIGHT - 6 * mm)
    canvas.drawCentredString(WIDTH / 2, HEIGHT / 2, "Matchstick Race")


def main(count: int, path: str) -> None:
    canvas = Canvas(path, pagesize=A4)
    define_match(canvas)
    for first in range(0, count, 9):
        for draw in (draw_front, draw_back):
            for place in range(min(9, count - first)):
                row, column = divmod(place, 3)
                canvas.saveState()
                canvas.translate(10 * mm + column * WIDTH, 15 * mm + row * HEIGHT)
                draw(canvas, first + place + 1)
                canvas.restoreState()
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2])
