"""Worksheets for pencil and paper, in versions that differ between neighbours, and their key."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from cardforge.content.deck import ProvedCard
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Group, Item, Sheet, Style
from cardforge.drawing.sticks import extent, placement
from cardforge.drawing.text import fit, paragraph
from cardforge.geometry import Box, ends
from cardforge.phrase import phrase
from cardforge.pieces.answers import keyed_pages, room_under_legend
from cardforge.pieces.flow import Strip
from cardforge.pieces.kit import Kit
from cardforge.pieces.page import blame, body_box, framed, type_scale
from cardforge.pieces.puzzle_art import allowances_of, draw_change, draw_puzzle, number_badge, task_of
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


def _key_entry(kit: Kit, number: int, proved: ProvedCard, width: float) -> Strip:
    card, scale, say = proved.card, type_scale(kit), kit.wording.say
    words = [say("worksheet.card", n=card.number)]
    if card.puzzle.trick:
        words += [card.trick, say("answers.not_proved")]
    elif proved.answer is None:
        words.append(say("answers.unknown"))
    elif not proved.proof.complete or len(proved.proof.solutions) > 1:
        words.append(say("worksheet.more"))
    with blame(card.locate("trick"), card.id):
        note = paragraph(" ".join(words), kit.theme.regular, 8.5 * scale, width * 0.26)
    height = max((16 if isinstance(card.puzzle.start, str) else 24) * scale, note.height)
    items = [
        *number_badge(kit, number, (3.5 * scale, 3.5 * scale), 3.5 * scale),
        Group(note.at(0, 0, kit.theme.muted), width * 0.74),
    ]
    if proved.answer is not None:
        items += draw_change(
            kit, card.puzzle, proved.answer, Box(11 * scale, 0, width * 0.7 - 11 * scale, height), 9 * scale
        )
    return Strip(tuple(items), height)


def _key_sheets(kit: Kit, cards: Sequence[ProvedCard], note: str) -> list[Sheet]:
    room = room_under_legend(kit)
    entries = [_key_entry(kit, number, proved, room.width) for number, proved in enumerate(cards, 1)]
    pages = keyed_pages(kit, entries, room)
    heading = kit.wording.say("worksheet.key")
    return [
        framed(kit, heading, body, note=note, number=number, of=len(pages))
        for number, body in enumerate(pages, 1)
    ]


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
