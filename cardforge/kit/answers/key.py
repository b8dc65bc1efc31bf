"""The teacher's answer key: a legend, and in columns each card's answer, other solutions and hints."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Literal

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.drawing.scene import Document, Group, Item, Style, Use
from cardforge.drawing.sticks import Placement, State, saves_ink, stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, paragraph
from cardforge.kit.answers.pictures import (
    INDENT,
    explanation_strips,
    main_answer,
    old_places,
    other_equation,
    other_figures,
)
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Strip, Typesetter, column_width, kept_together, paginate, stack
from cardforge.kit.layout.page import MIN_LARGE_PRINT, blame_card, body_box, framed_pages, too_small
from cardforge.kit.layout.puzzle_art import (
    draw_digit_shapes,
    draw_wanted,
    number_badge,
    pips_of,
)
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Puzzle
from cardforge.puzzles.moves import with_count
from cardforge.puzzles.registry import traits_of
from cardforge.views.solutions import Twins, caveat, fewer_moves, key_remarks

_GUTTER, _BETWEEN = 8.0, 5.5
_SIZE = 9.0  # points
# In ems.
_COLUMN, _NARROWEST_COLUMN, _SHORTEST_COLUMN = 25, 16, 20

_MAX_EQUATIONS_DRAWN = 3


def answers(kit: Kit) -> Document:
    """The kit must have its `notes`."""
    heading = kit.wording.say("answers.heading")
    equations = [proved.card.id for proved in kit.cards if kit.view(proved).traits.is_equation]
    sought = [name for name in equations if kit.notes[name].loopholes is not None]
    applies = {
        "equations": "equations.equal" in kit.rule_points(),
        "loopholes": len(sought) < len(equations),
        "figures": any(kit.view(proved).has_drawn_answer for proved in kit.cards),
    }
    remarks = [phrase(f"answers.remarks.{key}", n=len(sought)) for key in applies if applies[key]]
    pages = key_pages(kit, kit.cards, answer_entry, remarks)
    sheets = framed_pages(kit, heading, pages, kit.wording.say("answers.note"))
    return Document(kit.title_of("answers.heading"), sheets, phrase("answers.how_to_print"))


def states_in(cards: Iterable[ProvedCard]) -> list[State]:
    """The looks of a stick that their answers need explained: none, where no stick changes."""
    moves = [one.card.puzzle.moves for one in cards if one.answer is not None]
    states: dict[State, bool] = {
        "plain": any(one.leading_count for one in moves),
        "taken": any(one.taken for one in moves),
        "laid": any(one.laid for one in moves),
    }
    return [state for state, is_shown in states.items() if is_shown]


def legend(kit: Kit, width: float, size: float, states: Sequence[State | Literal["gone"]]) -> Strip:
    """A row that explains the looks of a stick, and of a place from which one has gone."""
    items: list[Item] = []
    em = Typesetter(kit, size).em
    x, top, height = 0.0, 0.0, 1.7 * em
    for state in states:
        label = paragraph(
            kit.wording.say(f"answers.legend.{state}"), kit.theme.regular, size, width - 4.2 * em
        )
        if x and x + 4.2 * em + label.width > width:
            x, top = 0, top + height
        if state == "gone":
            items.append(old_places(kit, [(0, 0, 1, 0)], Placement(x, top + height / 2, 3.8 * em)))
        else:
            stick = stick_symbol(kit.theme, kit.options.sticks, state, bold=True)
            items.append(Use(stick, x + 1.8 * em, top + height / 2, 0, 0.42 * em))
        items += label.within(Box(x + 4.2 * em, top, label.width, height), kit.theme.muted, "start")
        x += label.width + 6.6 * em
    return Strip(tuple(items), top + height) if states else NOTHING


def within_a_page(proved: ProvedCard, strip: Strip, height: float) -> Strip:
    """The card's strip, or an error at its line where no page could hold that."""
    if strip.height > height:
        raise CardforgeError(
            Problem(phrase("problem.entry_too_tall"), proved.card.where, card=proved.card.id)
        )
    return strip


def in_columns(
    strips: Iterable[Strip], first: Box, across: int, gutter: float, gap: float, divider: Style
) -> Iterator[list[Item]]:
    """Each page's items. A page has `across` columns, of which `first` is the leftmost."""
    columns = paginate(strips, first, gap, divider)
    while page := list(islice(columns, across)):
        yield [Group(tuple(column), index * (first.width + gutter)) for index, column in enumerate(page)]


def key_pages(
    kit: Kit,
    cards: Sequence[ProvedCard],
    entry: Callable[[Typesetter, ProvedCard, float], list[Strip]],
    remarks: Sequence[Phrase] = (),
) -> Iterator[list[Item]]:
    """Each page's items: the legend, and under it the cards' entries in columns."""
    size = SMALLEST_SIZE if saves_ink(kit.theme) else _SIZE
    body, setter = body_box(kit), Typesetter(kit, MIN_LARGE_PRINT if kit.options.large_print else size)
    if body.width < _NARROWEST_COLUMN * setter.em or body.height < _SHORTEST_COLUMN * setter.em:
        raise too_small(kit, phrase("room.for.key"))
    key = legend(kit, body.width, setter.size, states_in(cards))
    across = max(1, int((body.width + _GUTTER) / (_COLUMN * setter.em + _GUTTER)))
    width, used = column_width(body.width, across, _GUTTER), key.height + 2
    height = body.height - used

    def entries() -> Iterator[Strip]:
        latest: list[Strip] = []
        for proved in cards:
            yield from latest
            parts = [within_a_page(proved, part, height) for part in entry(setter, proved, width)]
            latest = kept_together(parts, 0.45 * setter.em, height)
        yield from latest[:-1]
        yield from kept_together([*latest[-1:], setter.bullets(remarks, width)], _BETWEEN, height)

    divider = Style(stroke=kit.theme.line, width=0.2)
    pages = in_columns(
        entries(), Box(body.x, body.y + used, width, height), across, _GUTTER, _BETWEEN, divider
    )
    return ([key.at(body.x, body.y - 1.5), *page] for page in pages)


def _heading(setter: Typesetter, number: int, proved: ProvedCard, width: float) -> Strip:
    """The number in a ring, the card's title and task, and its level."""
    kit, card, em = setter.kit, proved.card, setter.em
    indent = max(INDENT, 1.4 + 0.6 * len(str(number))) * em
    room, pips = width - indent, pips_of(kit.theme, proved.level)
    beside_pips = room - pips.box.width - 2
    with blame_card(card, "title"):
        title = setter.text(
            card.title, beside_pips, scale=1.25, bold=setter.may_be_bold, colour=kit.theme.brand
        )
    with blame_card(card, "text"):
        task = setter.text(kit.view(proved).brief, room if card.title else beside_pips)
    badge = number_badge(kit, number, (indent / 2 - 0.3 * em, 1.25 * em), 1.25 * em)
    words = stack([title, task])
    items = (*badge, words.at(indent), Use(pips, width - pips.box.width, 0.8 * em))
    return Strip(items, max(words.height, 2.5 * em))


def _shown_on_the_card(setter: Typesetter, proved: ProvedCard, width: float) -> Strip:
    """The picture to be made, or the digits' own shapes."""
    puzzle, em = proved.card.puzzle, setter.em
    if wanted := traits_of(puzzle).wanted:
        return Strip(tuple(draw_wanted(setter.kit, wanted, Box(0, 0, width, 5 * em), 1.6 * em)), 5 * em)
    digits = draw_digit_shapes(setter.kit, puzzle, Box(0, 0, width, 3.2 * em))
    return Strip(tuple(digits), 3.2 * em) if digits else NOTHING


def worked_answer(setter: Typesetter, number: int, proved: ProvedCard, width: float) -> list[Strip]:
    """What a card asks with one answer to it, and then why that is right."""
    rows = [
        _heading(setter, number, proved, width),
        _shown_on_the_card(setter, proved, width),
        main_answer(setter, proved, width),
    ]
    explanations = setter.kit.notes[proved.card.id].explanations
    return [
        stack(rows, 0.6 * setter.em),
        *explanation_strips(setter, proved.card.puzzle, explanations.get(proved.answer or ""), width),
    ]


def _others(
    setter: Typesetter, proved: ProvedCard, puzzle: Puzzle, others: Sequence[Twins], width: float
) -> list[Strip]:
    """Further answers. Equations past the first few are written, not drawn."""
    view = setter.kit.view(proved)
    if not view.traits.is_equation:
        explanations = setter.kit.notes[proved.card.id].explanations
        return other_figures(setter, puzzle, others, explanations, width) if others else []
    rows = [other_equation(setter, puzzle, one.result, width) for one in others[:_MAX_EQUATIONS_DRAWN]]
    written = "; ".join(view.printed(one.result) for one in others[_MAX_EQUATIONS_DRAWN:])
    return [*rows, setter.text(written, width, scale=1.15, bold=setter.may_be_bold)] if written else rows


def _solutions(setter: Typesetter, proved: ProvedCard, width: float) -> list[Strip]:
    puzzle, notes, say = proved.card.puzzle, setter.kit.notes[proved.card.id], setter.kit.wording.say
    traits = traits_of(puzzle)
    if traits.is_still and proved.answer is not None:
        remark = caveat(proved) or traits.answer_type.remark
        return [setter.text(remark, width)] if remark else []
    lead, *remarks = key_remarks(notes)
    count = setter.run_in(lead, " ".join(map(say, remarks)), width)
    return [count, *_others(setter, proved, puzzle, notes.others, width)]


def _hints(setter: Typesetter, proved: ProvedCard, width: float) -> Strip:
    card = proved.card
    given = setter.kit.view(proved).hints(setter.kit.notes[card.id].hints)
    if not given:
        return NOTHING
    words = " ".join(f"({number})\u00a0{hint}" for number, hint in enumerate(given, 1))
    with blame_card(card, "hint"):
        return setter.run_in(phrase("answers.hints"), words, width, setter.kit.theme.muted)


def _loopholes(setter: Typesetter, proved: ProvedCard, width: float) -> Strip:
    kit = setter.kit
    offered = [
        kit.wording.say("answers.loophole", answer=kit.view(proved).printed(equation), rule=rule)
        for equation, rule in kit.notes[proved.card.id].loopholes or ()
    ]
    if not offered:
        return NOTHING
    return setter.run_in(phrase("answers.loopholes"), "; ".join(offered) + ".", width, setter.kit.theme.muted)


def _quicker(setter: Typesetter, proved: ProvedCard, width: float) -> list[Strip]:
    """Answers in fewer moves are right too, so the judge must know them."""
    moves = fewer_moves(proved)
    if not moves:
        return []
    found = setter.kit.notes[proved.card.id].quicker
    words = phrase("answers.fewer.drawn" if found else "answers.fewer.told", n=moves)
    pictures = _others(setter, proved, with_count(proved.card.puzzle, moves), found, width)
    return [setter.text(words, width, bold=True), *pictures]


def source_line(setter: Typesetter, proved: ProvedCard, width: float) -> Strip:
    card = proved.card
    if not card.source:
        return NOTHING
    with blame_card(card, "source"):
        return setter.text(phrase("answers.source", source=card.source), width, colour=setter.kit.theme.muted)


def answer_entry(setter: Typesetter, proved: ProvedCard, width: float) -> list[Strip]:
    """The parts of a card's entry, from the top down. The kit must have its `notes`."""
    small = setter._replace(size=setter.size if setter.kit.options.large_print else SMALLEST_SIZE)
    return [
        *worked_answer(setter, proved.card.number, proved, width),
        *_solutions(setter, proved, width),
        *_quicker(setter, proved, width),
        _hints(small, proved, width),
        _loopholes(small, proved, width),
        source_line(small, proved, width),
    ]
