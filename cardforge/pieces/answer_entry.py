"""One card in the answer key: its answer, its hints, its other solutions."""

from collections.abc import Sequence

from cardforge.content.deck import ProvedCard
from cardforge.drawing.fonts import Font
from cardforge.drawing.scene import Colour, Group, Item, Use
from cardforge.drawing.sticks import extent
from cardforge.drawing.text import SMALLEST_SIZE, paragraph
from cardforge.geometry import Box
from cardforge.phrase import Phrase, phrase
from cardforge.pieces.flow import Strip, stack
from cardforge.pieces.kit import Kit
from cardforge.pieces.page import blame, type_scale
from cardforge.pieces.puzzle_art import (
    draw_change,
    draw_picture,
    draw_puzzle,
    level_colour,
    level_pips,
    number_badge,
    task_of,
    typeset,
)
from cardforge.puzzles import solving
from cardforge.puzzles.equations import loophole_answers
from cardforge.puzzles.hints import hints
from cardforge.puzzles.model import Proof, Result
from cardforge.puzzles.registry import medium_of

_MOST_LOOPHOLES = 3
_ROWS_OF_OTHERS = 2


def _words(
    kit: Kit,
    text: str,
    width: float,
    size: float = SMALLEST_SIZE,
    font: Font | None = None,
    colour: Colour = "",
) -> Strip:
    block = paragraph(text, font or kit.theme.regular, size * type_scale(kit), width)
    return Strip(block.at(0, 0, colour or kit.theme.ink), block.height)


def _heading(kit: Kit, proved: ProvedCard, width: float) -> Strip:
    card, theme, say = proved.card, kit.theme, kit.wording.say
    facts = f"{say(f'common.level.{proved.level}')} · {say('common.seconds', n=proved.seconds)}"
    aside = paragraph(facts, theme.regular, SMALLEST_SIZE * type_scale(kit), width / 2.5)
    room = width - aside.width - 13
    with blame(card.locate("title"), card.id):
        title = _words(kit, card.title, room, 11, theme.bold, theme.brand)
    with blame(card.locate("text"), card.id):
        task = _words(kit, task_of(kit, card), width if card.title else room, 9.5)
    words = stack([title, task])
    pips = level_pips(proved.level, level_colour(theme, proved.level))
    items = (
        *words.items,
        Use(pips, width - aside.width - 9.6, 0.6 + aside.line_height / 2),
        *aside.at(width, 0.6, theme.muted, "end"),
    )
    return Strip(items, max(words.height, aside.height + 0.6))


def _main_answer(kit: Kit, proved: ProvedCard, width: float) -> Strip:
    puzzle, scale = proved.card.puzzle, type_scale(kit)
    start = medium_of(puzzle).picture(puzzle)
    if proved.answer is None:
        box = Box(0, 0, width, min(26.0, 9 * extent(start.sticks).height) * scale)
        return Strip((draw_puzzle(kit, puzzle, box),), box.height)
    sizes = [extent(side.sticks, side.coin) for side in medium_of(puzzle).change(puzzle, proved.answer)]
    across, down = sum(size.width for size in sizes), max(size.height for size in sizes)
    length = min(11 * scale, (width - 10) / across, 31 * scale / down)
    height = down * length
    if length < 5.5 * scale and sizes[0].width > 3 * down:
        length = min(8 * scale, width / max(size.width for size in sizes))
        height = 2 * down * length + 8
    return Strip(tuple(draw_change(kit, puzzle, proved.answer, Box(0, 0, width, height), length)), height)


def _hints(kit: Kit, proved: ProvedCard, width: float) -> Strip:
    card, theme = proved.card, kit.theme
    given = [card.hint] if card.hint else []
    if proved.answer is not None and not card.puzzle.trick:
        given += [kit.wording.say(hint.words) for hint in hints(card.puzzle, proved.answer)]
    if not given:
        return Strip((), 0)
    indent = 3.6 * type_scale(kit)
    rows = [_words(kit, kit.wording.say("answers.hints"), width, font=theme.bold, colour=theme.muted)]
    for number, words in enumerate(given, 1):
        with blame(card.locate("hint"), card.id):
            row = _words(kit, words, width - indent)
        label = _words(kit, str(number), width, font=theme.bold, colour=theme.muted)
        rows.append(Strip((*label.items, Group(row.items, indent)), row.height))
    return stack(rows, 0.3)


def _count(proved: ProvedCard, proof: Proof) -> list[Phrase]:
    puzzle = proved.card.puzzle
    if puzzle.trick:
        return [phrase("answers.not_proved")]
    if proved.answer is None:
        return [phrase("answers.unknown")]
    said = [phrase("answers.count" if proof.complete else "answers.at_least", n=len(proof.solutions))]
    if proved.answer not in proof.solutions and (proof.complete or not proof.solutions):
        said = [*said[: len(proof.solutions)], phrase("answers.authors_own")]
    if proof.fewest and proof.fewest < puzzle.moves.move:
        said.append(phrase("answers.fewer", n=proof.fewest))
    return said


def _thumbnails(
    kit: Kit, proved: ProvedCard, groups: Sequence[tuple[Result, ...]], width: float
) -> tuple[Strip, int]:
    """The first of each group, small, and how many groups there was room for."""
    puzzle, scale = proved.card.puzzle, type_scale(kit)
    items: list[Item] = []
    x, row, shown = 0.0, 0, 0
    height = (8.5 if isinstance(puzzle.start, str) else 14) * scale
    for group in groups:
        picture = medium_of(puzzle).change(puzzle, group[0])[1]
        size = extent(picture.sticks, picture.coin)
        label = _words(kit, f"×{len(group)}" if len(group) > 1 else "", 30, colour=kit.theme.muted)
        across = min(size.width * min(height / size.height, 5.5 * scale), width - 10)
        label_width = (2.6 + 1.7 * len(str(len(group)))) * scale if label.height else 0
        if x + across + label_width > width:
            x, row = 0, row + 1
        if row == _ROWS_OF_OTHERS:
            row -= 1
            break
        top = row * (height + 3)
        items.append(draw_picture(kit, picture, Box(x, top, across, height)))
        items.append(Group(label.items, x + across + 0.8, top + height - label.height))
        x, shown = x + across + label_width + 7, shown + 1
    return Strip(tuple(items), (row + 1) * (height + 3) - 3), shown


def _solutions(kit: Kit, proved: ProvedCard, width: float) -> Strip:
    puzzle, answer = proved.card.puzzle, proved.answer
    proof = proved.proof if proved.proof.complete or puzzle.trick else solving.solve(puzzle)
    said, pictures = _count(proved, proof), Strip((), 0)
    if answer is not None and not puzzle.trick:
        everything = [answer, *(result for result in proof.solutions if result != answer)]
        own, *others = medium_of(puzzle).group(puzzle, everything)
        if len(own) > 1:
            said.append(phrase("answers.images", n=len(own) - 1))
        if others:
            pictures, shown = _thumbnails(kit, proved, others, width)
            left_out = sum(len(group) for group in others[shown:])
            said.append(phrase("answers.capped", n=left_out) if left_out else phrase("answers.others"))
    lead = _words(kit, kit.wording.say(said[0]), width, 8.5, kit.theme.bold)
    rest = " ".join(kit.wording.say(sentence) for sentence in said[1:])
    indent = paragraph(kit.wording.say(said[0]), kit.theme.bold, 8.5 * type_scale(kit), width).width + 1.5
    if indent > width / 2:
        return stack([lead, _words(kit, rest, width, 8.5), pictures], 1)
    after = _words(kit, rest, width - indent, 8.5)
    line = Strip((*lead.items, Group(after.items, indent)), max(lead.height, after.height))
    return stack([line, pictures], 1.5)


def _notes(kit: Kit, proved: ProvedCard, width: float) -> Strip:
    card, say = proved.card, kit.wording.say
    notes = []
    if isinstance(card.puzzle.start, str) and not card.puzzle.trick:
        offered = [
            phrase("answers.loophole", answer=typeset(found.equation), rule=found.words)
            for found in loophole_answers(card.puzzle)[:_MOST_LOOPHOLES]
        ]
        notes += [say("answers.loopholes", answers="; ".join(map(say, offered)))] if offered else []
    notes += [say("answers.source", source=card.source)] if card.source else []
    with blame(card.locate("source"), card.id):
        return _words(kit, "\n".join(notes), width, colour=kit.theme.muted)


def _beside(left: Strip, right: Strip, at: float) -> Strip:
    height = max(left.height, right.height)
    return Strip((Group(left.items, 0, (height - left.height) / 2), Group(right.items, at)), height)


def answer_entry(kit: Kit, proved: ProvedCard, width: float) -> Strip:
    card, scale = proved.card, type_scale(kit)
    badge = number_badge(kit, card.number, (4 * scale, 4.2 * scale), 4 * scale)
    indent = 11 * scale
    width -= indent
    if width > 150 * scale:
        side = width * 0.36
        middle = _beside(_main_answer(kit, proved, width - side - 7), _hints(kit, proved, side), width - side)
    else:
        middle = stack([_main_answer(kit, proved, width), _hints(kit, proved, width)], 2)
    with blame(card.locate("trick"), card.id):
        trick = _words(kit, card.trick, width, 9.5, kit.theme.bold)
    rows = [
        _heading(kit, proved, width),
        middle,
        trick,
        _solutions(kit, proved, width),
        _notes(kit, proved, width),
    ]
    body = stack(rows, 2)
    return Strip((*badge, Group(body.items, indent)), body.height)
