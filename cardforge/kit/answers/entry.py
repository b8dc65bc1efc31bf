"""One card in the answer key: its answer, its other solutions, its hints."""

from collections.abc import Sequence
from dataclasses import replace

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Use
from cardforge.drawing.sticks import saves_ink
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.answers.pictures import INDENT, main_answer, other_equation, other_figures, why
from cardforge.kit.layout.flow import NOTHING, Strip, stack
from cardforge.kit.layout.page import blame
from cardforge.kit.layout.puzzle_art import (
    draw_digit_shapes,
    draw_wanted,
    level_colour,
    level_pips,
    number_badge,
)
from cardforge.kit.layout.typography import Setter
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Puzzle
from cardforge.puzzles.moves import with_count
from cardforge.puzzles.registry import traits_of
from cardforge.views.solutions import Twins, fewer_moves

_MAX_EQUATIONS_DRAWN = 3


def _heading(setter: Setter, number: int, proved: ProvedCard, width: float) -> Strip:
    """The number in a ring, the card's title and task, and its level."""
    kit, card, em = setter.kit, proved.card, setter.em
    indent = max(INDENT, 1.4 + 0.6 * len(str(number))) * em
    room, pips = width - indent, level_pips(proved.level, level_colour(kit.theme, proved.level))
    beside_pips = room - pips.box.width - 2
    with blame(card.locate("title"), card.id):
        title = setter.text(
            card.title, beside_pips, scale=1.25, bold=not saves_ink(setter.kit.theme), colour=kit.theme.brand
        )
    with blame(card.locate("text"), card.id):
        task = setter.text(kit.view(proved).brief, room if card.title else beside_pips)
    badge = number_badge(kit, number, (indent / 2 - 0.3 * em, 1.25 * em), 1.25 * em)
    words = stack([title, task])
    items = (*badge, words.at(indent), Use(pips, width - pips.box.width, 0.8 * em))
    return Strip(items, max(words.height, 2.5 * em))


def _shown_on_the_card(setter: Setter, proved: ProvedCard, width: float) -> Strip:
    """The picture to be made, or the digits' own shapes."""
    puzzle, em = proved.card.puzzle, setter.em
    if wanted := traits_of(puzzle).wanted:
        return Strip(tuple(draw_wanted(setter.kit, wanted, Box(0, 0, width, 5 * em), 1.6 * em)), 5 * em)
    digits = draw_digit_shapes(setter.kit, puzzle, Box(0, 0, width, 3.2 * em))
    return Strip(tuple(digits), 3.2 * em) if digits else NOTHING


def worked_answer(setter: Setter, number: int, proved: ProvedCard, width: float) -> list[Strip]:
    """What a card asks with one answer to it, and then why that is right."""
    rows = [
        _heading(setter, number, proved, width),
        _shown_on_the_card(setter, proved, width),
        main_answer(setter, proved, width),
    ]
    explanations = setter.kit.notes[proved.card.id].explanations
    return [
        stack(rows, 0.6 * setter.em),
        *why(setter, proved.card.puzzle, explanations.get(proved.answer or ""), width),
    ]


def _others(
    setter: Setter, proved: ProvedCard, puzzle: Puzzle, others: Sequence[Twins], width: float
) -> list[Strip]:
    """Further answers. Equations past the first few are written, not drawn."""
    view = setter.kit.view(proved)
    if not view.traits.row:
        explanations = setter.kit.notes[proved.card.id].explanations
        return other_figures(setter, puzzle, others, explanations, width) if others else []
    rows = [other_equation(setter, puzzle, one.result, width) for one in others[:_MAX_EQUATIONS_DRAWN]]
    written = "; ".join(view.printed(one.result) for one in others[_MAX_EQUATIONS_DRAWN:])
    return (
        [*rows, setter.text(written, width, scale=1.15, bold=not saves_ink(setter.kit.theme))]
        if written
        else rows
    )


def _solutions(setter: Setter, proved: ProvedCard, width: float) -> list[Strip]:
    puzzle, notes, say = proved.card.puzzle, setter.kit.notes[proved.card.id], setter.kit.wording.say
    traits = traits_of(puzzle)
    if traits.is_still and proved.answer is not None:
        return [setter.text(remark, width)] if (remark := traits.answer_type.remark) else []
    lead, *remarks = notes.count
    if notes.images:
        remarks.append(phrase("answers.images", n=notes.images))
    if notes.others:
        remarks.append(
            phrase("answers.capped", n=notes.left_out) if notes.left_out else phrase("answers.others")
        )
    count = setter.run_in(lead, " ".join(map(say, remarks)), width)
    return [count, *_others(setter, proved, puzzle, notes.others, width)]


def _hints(setter: Setter, proved: ProvedCard, width: float) -> Strip:
    card = proved.card
    given = setter.kit.view(proved).hints(setter.kit.notes[card.id].hints)
    if not given:
        return NOTHING
    words = " ".join(f"({number})\u00a0{hint}" for number, hint in enumerate(given, 1))
    with blame(card.locate("hint"), card.id):
        return setter.run_in(phrase("answers.hints"), words, width, setter.kit.theme.muted)


def _loopholes(setter: Setter, proved: ProvedCard, width: float) -> Strip:
    kit = setter.kit
    offered = [
        kit.wording.say("answers.loophole", answer=kit.view(proved).printed(equation), rule=rule)
        for equation, rule in kit.notes[proved.card.id].loopholes or ()
    ]
    if not offered:
        return NOTHING
    return setter.run_in(phrase("answers.loopholes"), "; ".join(offered) + ".", width, setter.kit.theme.muted)


def _quicker(setter: Setter, proved: ProvedCard, width: float) -> list[Strip]:
    """Answers in fewer moves are right too, so the judge must know them."""
    moves = fewer_moves(proved)
    if not moves:
        return []
    found = setter.kit.notes[proved.card.id].quicker
    words = phrase("answers.fewer.drawn" if found else "answers.fewer.told", n=moves)
    pictures = _others(setter, proved, with_count(proved.card.puzzle, moves), found, width)
    return [setter.text(words, width, bold=True), *pictures]


def source_line(setter: Setter, proved: ProvedCard, width: float) -> Strip:
    card = proved.card
    if not card.source:
        return NOTHING
    with blame(card.locate("source"), card.id):
        return setter.text(phrase("answers.source", source=card.source), width, colour=setter.kit.theme.muted)


def answer_entry(setter: Setter, proved: ProvedCard, width: float) -> list[Strip]:
    """The parts of a card's entry, from the top down. The kit must have its `notes`."""
    small = replace(setter, size=setter.size if setter.kit.options.large_print else SMALLEST_SIZE)
    return [
        *worked_answer(setter, proved.card.number, proved, width),
        *_solutions(setter, proved, width),
        *_quicker(setter, proved, width),
        _hints(small, proved, width),
        _loopholes(small, proved, width),
        source_line(small, proved, width),
    ]
