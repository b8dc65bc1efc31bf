"""Worksheets for pencil and paper, in versions that differ between neighbours, and their key."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random

from cardforge.content.deck import ProvedCard
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Item, Sheet, Style
from cardforge.drawing.sticks import extent, placement
from cardforge.drawing.text import fit
from cardforge.geometry import Box, ends
from cardforge.phrase import phrase
from cardforge.pieces.answer_entry import entry_heading
from cardforge.pieces.answer_listing import findings, is_only_answer
from cardforge.pieces.answer_pictures import main_answer
from cardforge.pieces.answers import key_pages
from cardforge.pieces.flow import Strip, stack
from cardforge.pieces.kit import Kit
from cardforge.pieces.page import blame, body_box, framed, framed_pages, type_scale
from cardforge.pieces.puzzle_art import allowances_of, draw_puzzle, number_badge, task_of
from cardforge.pieces.typesetting import Setter
from cardforge.puzzles.model import LEVELS, Puzzle
from cardforge.puzzles.registry import medium_of

_NAME_LINE = 12.0
_LEAST_ROW = 44.0


def deal(cards: Sequence[ProvedCard], versions: int, each: int, seed: int) -> list[list[ProvedCard]]:
    """Versions of like difficulty, easiest card first, that share as few cards as the deck allows."""
    chance = Random(seed)
    ranked = sorted(cards, key=lambda proved: (LEVELS.index(proved.level), chance.random()))
    each = min(each, len(ranked))
    total = len(ranked)
    firsts = [row * total // each for row in range(each)]
    if total < 2 * each:
        # Too few for a choice in every row, so the same cards come in different rows.
        return [[ranked[(first + version) % total] for first in firsts] for version in range(versions)]
    tiers = [ranked[first:last] for first, last in pairwise([*firsts, total])]
    return [[tier[version % len(tier)] for tier in tiers] for version in range(versions)]


def _name_line(kit: Kit, body: Box) -> list[Item]:
    items: list[Item] = []
    x, baseline = body.x, body.y + 6
    for key, share in (("name", 0.52), ("section", 0.25), ("date", 0.23)):
        width = body.width * share
        label = fit(kit.wording.say(f"worksheet.{key}"), kit.theme.regular, 10, width * 0.7, 9)
        items += label.at(x, baseline - label.height + 0.6, kit.theme.ink)
        end = x + width - (0 if key == "date" else 4)
        items.append(
            shapes.line(
                (x + label.width + 2, baseline), (end, baseline), Style(stroke=kit.theme.muted, width=0.2)
            )
        )
        x += width
    return items


def _dotted_grid(kit: Kit, puzzle: Puzzle, box: Box) -> list[Item]:
    places = medium_of(puzzle).table(puzzle).places
    at = placement(extent(places), box.inset(2), 12 * type_scale(kit))
    frame = shapes.rect(box, Style(stroke=kit.theme.line, width=0.2), 2)
    if isinstance(puzzle.start, str):
        strokes = [(at.point(place[:2]), at.point(place[2:])) for place in places]
        return [frame, shapes.lines(strokes, Style(stroke=kit.theme.muted, width=0.25, dash=(0.01, 1.0)))]
    dots = [at.point(end) for end in dict.fromkeys(ends(places))]
    return [frame, *(shapes.circle(dot, 0.32, Style(kit.theme.muted)) for dot in dots)]


def _row(kit: Kit, number: int, proved: ProvedCard, box: Box) -> list[Item]:
    card, scale = proved.card, type_scale(kit)
    indent, half = 10 * scale, box.width / 2
    words = " ".join(filter(None, [task_of(kit, card), allowances_of(kit, card)]))
    with blame(card.locate("text"), card.id):
        task = fit(words, kit.theme.bold, 10 * scale, half - indent - 4, box.height / 2.6)
    top = max(task.height + 1, 7 * scale) + 2
    return [
        *number_badge(kit, number, (box.x + 3.5 * scale, box.y + 3.5 * scale), 3.5 * scale),
        *task.at(box.x + indent, box.y + 1, kit.theme.ink),
        draw_puzzle(kit, card.puzzle, Box(box.x + 2, box.y + top, half - 8, box.height - top), 12 * scale),
        *_dotted_grid(kit, card.puzzle, Box(box.x + half, box.y, half, box.height)),
    ]


def _rows_on_a_page(kit: Kit) -> int:
    return max(1, int((body_box(kit).height - _NAME_LINE) // (_LEAST_ROW * type_scale(kit))))


def _question_sheets(kit: Kit, cards: Sequence[ProvedCard], note: str) -> list[Sheet]:
    body, rows = body_box(kit), _rows_on_a_page(kit)
    pitch = (body.height - _NAME_LINE + 4) / rows
    firsts = range(0, len(cards), rows)
    sheets = []
    for page, first in enumerate(firsts, 1):
        items = _name_line(kit, body)
        for row, proved in enumerate(cards[first : first + rows]):
            box = Box(body.x, body.y + _NAME_LINE + row * pitch, body.width, pitch - 4)
            items += _row(kit, first + row + 1, proved, box)
        heading = kit.wording.say("worksheet.heading")
        sheets.append(framed(kit, heading, items, note=note, number=page, of=len(firsts)))
    return sheets


def _key_entry(numbers: Mapping[str, int], setter: Setter, proved: ProvedCard, width: float) -> Strip:
    card, say = proved.card, setter.kit.wording.say
    words = [say("worksheet.card", n=card.number)]
    if card.puzzle.trick or proved.answer is None:
        words.append(say(findings(proved)[0]))
    elif not is_only_answer(proved):
        words.append(say("worksheet.more"))
    rows = [
        entry_heading(setter, numbers[card.id], proved, width),
        main_answer(setter, proved, width),
        setter.text(" ".join(words), width, colour=setter.kit.theme.muted),
    ]
    return stack(rows, 0.4 * setter.em)


def _key_sheets(kit: Kit, cards: Sequence[ProvedCard], note: str) -> list[Sheet]:
    numbers = {proved.card.id: number for number, proved in enumerate(cards, 1)}
    pages = key_pages(kit, cards, partial(_key_entry, numbers))
    return framed_pages(kit, kit.wording.say("worksheet.key"), pages, note)


def worksheet(kit: Kit) -> Document:
    """One version holds every card. Several are a page each."""
    count, say = kit.options.variants, kit.wording.say
    versions = {"": list(kit.cards)}
    if count > 1:
        dealt = deal(kit.cards, count, _rows_on_a_page(kit), kit.options.seed)
        versions = {say("worksheet.version", n=number): cards for number, cards in enumerate(dealt, 1)}
    questions = [sheet for note, cards in versions.items() for sheet in _question_sheets(kit, cards, note)]
    keys = [sheet for note, cards in versions.items() for sheet in _key_sheets(kit, cards, note)]
    keys[0] = replace(keys[0], bookmark=say("worksheet.key"))
    advice = phrase("worksheet.how_to_print", n=len(questions))
    return Document(f"{kit.deck.title}: {say('worksheet.heading')}", questions + keys, advice)
