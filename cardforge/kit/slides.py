"""Widescreen slides: a puzzle on one page, its answer on the next."""

from collections.abc import Iterable, Iterator, Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Item, Sheet, Style, Use
from cardforge.drawing.text import balanced, fit
from cardforge.kit.answers.key import legend, states_in
from cardforge.kit.kit import Kit
from cardforge.kit.layout.explanation_art import explanation_exhibits, pattern_table
from cardforge.kit.layout.flow import Typesetter
from cardforge.kit.layout.gallery import Exhibit, gallery_in, length_to_fit
from cardforge.kit.layout.page import blame_card, credits, elided, logo_and_room
from cardforge.kit.layout.puzzle_art import draw_change, draw_puzzle, number_badge, pips_of
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Explanation, Result
from cardforge.puzzles.registry import traits_of
from cardforge.views.solutions import slide_answer

_WIDTH, _HEIGHT = 320.0, 180.0
_LEFT, _INNER = 16.0, _WIDTH - 32.0
_STAGE = Box(_LEFT, 62, _INNER, 92)
_SENTENCE, WHOLE_STAGE = Box(_LEFT, 33, _INNER, 27), Box(_LEFT, 33, _INNER, 121)
_FOOT = Box(_LEFT, 155.5, _INNER, 12)
_CREDIT_TOP = 169.0
_LONGEST_STICK = 42.0


def slide(items: Iterable[Item], bookmark: str = "") -> Sheet:
    return Sheet(_WIDTH, _HEIGHT, tuple(items), bookmark)


def slide_frame(kit: Kit, title: str, proved: ProvedCard | None = None) -> list[Item]:
    """The heading and the foot of a slide, with a card's number, level and time if one is given."""
    theme, say, indent = kit.theme, kit.wording.say, 21 * bool(proved)
    logo, band = logo_and_room(kit, Box(_LEFT + indent, 10, _INNER - indent, 17), 36, 6)
    items, facts = logo, []
    if proved:
        items = [*number_badge(kit, proved.card.number, (_LEFT + 8.5, band.centre[1]), 8.5), *logo]
        level = [say(f"common.level.{proved.level}")] if proved.level else []
        time = [] if kit.deck.rules.led else [say("common.seconds", n=proved.seconds)]
        facts = [*level, *time, kit.view(proved).materials]
    aside = fit(" · ".join(facts), theme.regular, 15, 115, band.height)
    pips = pips_of(theme, proved.level if proved else None)
    name = fit(title, theme.display, 30, band.width - aside.width - 24, band.height, leading=1.1)
    credit = [
        kit.deck.title,
        theme.school,
        *credits(kit),
        say("answers.source", source=proved.card.source) if proved and proved.card.source else "",
    ]
    footer = elided(" · ".join(filter(None, credit)), theme.regular, 11, _INNER, 1)
    return [
        *items,
        *footer.at(_LEFT, _CREDIT_TOP, theme.muted),
        *name.within(band, theme.brand, "start"),
        *aside.within(band, theme.muted, "end"),
        Use(pips, band.right - aside.width - 18, band.centre[1], scale=1.9),
        shapes.line((_LEFT, 31), (_LEFT + _INNER, 31), Style(stroke=theme.accent, width=1, rounded=False)),
    ]


def slide_sentence(kit: Kit, text: str, size: float = 27, box: Box = _SENTENCE) -> tuple[Item, ...]:
    return balanced(fit(text, kit.theme.bold, size, box.width, box.height)).within(box, kit.theme.ink)


def _explained(
    kit: Kit, tallied: str, explanation: Explanation, exhibits: Sequence[Exhibit], box: Box
) -> list[Item]:
    """Its pictures, and beside them a pattern's table."""
    items: list[Item] = []
    if explanation.table:
        table = pattern_table(Typesetter(kit, 19), tallied, explanation.table, box.width * 0.4)
        items.append(table.at(box.x + box.width * 0.6, box.centre[1] - table.height / 2))
        box = box._replace(width=box.width * 0.57)
    return [*items, gallery_in(kit, exhibits, box, length_to_fit(kit, exhibits, box, 28, 15), 15)]


def _answer(kit: Kit, proved: ProvedCard, result: Result) -> list[Item]:
    """How the sticks change, and why that is right."""
    puzzle, explanation = proved.card.puzzle, kit.notes[proved.card.id].explanations.get(result)
    traits = traits_of(puzzle)
    moves = traits.has_moves
    key = legend(kit, _INNER, 14, states_in([proved]))
    items: list[Item] = [key.at(_FOOT.x, _FOOT.centre[1] - key.height / 2)] if moves else []
    if explanation and not moves:
        reason = fit(
            kit.wording.say(explanation.reason),
            kit.theme.regular,
            17,
            _FOOT.width,
            _FOOT.height,
            leading=1.15,
        )
        items += reason.within(_FOOT, kit.theme.ink)
    exhibits = explanation_exhibits(kit, puzzle, explanation) if explanation else []
    if not (explanation and exhibits):
        return [*items, *draw_change(kit, puzzle, result, _STAGE, _LONGEST_STICK)]
    if traits.is_still:
        return [*items, *_explained(kit, traits.tallied, explanation, exhibits, _STAGE)]
    left = _STAGE._replace(width=_INNER * (0.58 if moves else 0.42))
    right = Box(left.right + 14, _STAGE.y, _INNER - left.width - 14, _STAGE.height)
    rule = shapes.line(
        (right.x - 7, right.y), (right.x - 7, right.bottom), Style(stroke=kit.theme.line, width=0.3)
    )
    return [
        *items,
        *draw_change(kit, puzzle, result, left, _LONGEST_STICK),
        rule,
        *_explained(kit, traits.tallied, explanation, exhibits, right),
    ]


def _pair(kit: Kit, proved: ProvedCard) -> tuple[Sheet, Sheet]:
    card, view, theme, say = proved.card, kit.view(proved), kit.theme, kit.wording.say
    title = card.title or say("slides.puzzle", n=card.number)
    allowed = fit(view.conditions, theme.regular, 14, _FOOT.width, _FOOT.height)
    question = [
        *slide_frame(kit, title, proved),
        *(
            slide_sentence(kit, view.task, 36, WHOLE_STAGE)
            if view.picture.is_empty
            else slide_sentence(kit, view.task)
        ),
        draw_puzzle(kit, card.puzzle, _STAGE, _LONGEST_STICK, grid=True),
        *allowed.within(_FOOT, theme.muted),
    ]
    answer = [
        *slide_frame(kit, say("slides.answer_to", title=title), proved),
        *slide_sentence(
            kit,
            slide_answer(proved, kit.wording),
            44 if view.traits.is_still else 27,
            WHOLE_STAGE if view.picture.is_empty else _SENTENCE,
        ),
    ]
    if proved.answer is None:
        answer.append(draw_puzzle(kit, card.puzzle, _STAGE, _LONGEST_STICK))
    else:
        answer += _answer(kit, proved, proved.answer)
    return slide(question, title), slide(answer)


def _sheets(kit: Kit) -> Iterator[Sheet]:
    for proved in kit.cards:
        with blame_card(proved.card):
            pair = _pair(kit, proved)
        yield from pair


def slides(kit: Kit) -> Document:
    """The kit must have its `notes`."""
    title = kit.title_of("slides.heading")
    return Document(title, _sheets(kit), phrase("slides.how_to_print"))
