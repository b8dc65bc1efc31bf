"""A lesson's kit: the plan, held to the paper that drawing it takes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardforge.app.answer_notes import with_answer_notes
from cardforge.app.generate import generate
from cardforge.app.prove import prove_card
from cardforge.app.term import spare_cards
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.game.board import CLASSIC_BOARD
from cardforge.game.board_fit import LONGEST, SHORTEST, design
from cardforge.kit.board.one_sheet import fits_one_sheet
from cardforge.kit.classroom import class_kit
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame_paper, too_small
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.planning.card_limits import CardLimits
from cardforge.planning.lesson_game import FEW_STICKS
from cardforge.planning.planner import PaperLimits, plan_game_day
from cardforge.puzzles.generator import likeness
from cardforge.puzzles.model import Level
from cardforge.puzzles.registry import kind_of, kinds

# The most cards of any game; and those that one page of puzzles holds, as their pictures allow.
_MAX_CARDS, _ON_A_PAGE = 36, (20, 18, 15)
_TO_ADD_FROM = 110


class PlannedKit(NamedTuple):
    kit: Kit
    notes: tuple[Phrase, ...]
    warnings: tuple[Problem, ...]


def planned_kit(kit: Kit) -> PlannedKit:
    """The kit with its `plan`. Raises `CardforgeError` where there can be none.

    The game gets fewer cards where that keeps the class within its allowance of paper, unless its board or
    its minutes are the teacher's own.
    """
    options, deck = kit.options, kit.deck
    paper = PaperLimits(most_spaces(kit), fits_one_sheet(deck.board, options.page), _MAX_CARDS)
    on_a_page = _ON_A_PAGE[-1:] if deck.rules.led else _ON_A_PAGE
    best = None
    if not (options.minutes or options.projector or deck.board != CLASSIC_BOARD):
        try:
            best = _planned(kit, paper._replace(most_cards=on_a_page[0]))
        except CardforgeError:
            # In turn, even the shortest game may need more cards than a page holds.
            if deck.rules.together:
                raise
    best = best or _planned(kit, paper)
    for most_cards in () if options.minutes or best.kit.deck.board == deck.board else on_a_page:
        plan = best.kit.planned
        if _sheets(best) > plan.most_sheets and any(len(one.cards) > most_cards for one in plan.sets):
            with suppress(CardforgeError):
                best = min(best, _planned(kit, paper._replace(most_cards=most_cards)), key=_sheets)
    return best


def most_spaces(kit: Kit) -> int:
    """The length up to which every designed board fits one sheet of the kit's paper."""
    too_long = (
        one for one in range(SHORTEST, LONGEST + 1) if not fits_one_sheet(design(one), kit.options.page)
    )
    most = next(too_long, LONGEST + 1) - 1
    if most < SHORTEST:
        raise too_small(kit, phrase("problem.noun.class_kit"))
    return most


def _sheets(lesson: PlannedKit) -> int:
    assert lesson.kit.planned.totals
    return lesson.kit.planned.totals.sheets


def _planned(kit: Kit, paper: PaperLimits) -> PlannedKit:
    plan, departures, warnings = plan_game_day(
        kit.deck, kit.cards, kit.options, paper, partial(_new_cards, kit)
    )
    kit = with_answer_notes(replace(kit, deck=plan.deck, cards=plan.cards, plan=plan).worded_for_its_game())
    with blame_paper():
        plan = replace(plan, totals=class_kit.totals(kit))
    return PlannedKit(replace(kit, plan=plan), (*plan.summary(), *departures), warnings)


def _new_cards(
    kit: Kit, known: Sequence[ProvedCard], count: int, level: Level | None, limits: CardLimits
) -> list[ProvedCard]:
    """Up to `count` new cards that keep within the limits, numbered after all others."""
    old = list({card.id: card for card in (*kit.deck.cards, *(one.card for one in known))}.values())
    if limits.grade or limits.topic:
        seen = {likeness(card.puzzle) for card in old}
        dealt = spare_cards(kit.options, _TO_ADD_FROM if level else len(old) + 2 * count)
        found = [one.in_language(kit.wording.language) for one in dealt if likeness(one.puzzle) not in seen]
    else:
        found = _like_the_kits(kit, old, count, level, limits)
    ids, last = {card.id for card in old}, max(card.printed_number or card.number for card in old)
    added: list[ProvedCard] = []
    for card in found:
        number = last + len(added) + 1
        name = next(name for k in range(len(ids) + 1) if (name := f"new-{number + k}") not in ids)
        proved = prove_card(replace(card, id=name, number=number), kit.deck.rules)[0]
        if limits.broken_by(proved) is None and level in (None, proved.level):
            ids.add(name)
            added.append(proved)
        if len(added) == count:
            break
    return added


def _like_the_kits(
    kit: Kit, old: Sequence[Card], count: int, level: Level | None, limits: CardLimits
) -> list[Card]:
    own_kinds = {kind_of(one.card.puzzle) for one in kit.cards}
    # Some may not fit a desk, so more are asked for; and fewer where the generator runs short.
    for asked in (count + 2 + count // 2, count, (count + 1) // 2):
        with suppress(CardforgeError):
            made = generate(
                asked,
                seed=kit.options.seed,
                kinds=[kind for kind in kinds() if kind in own_kinds],
                levels=[level] if level else [],
                most_sticks=min(limits.sticks or FEW_STICKS, FEW_STICKS),
                unlike=[Deck(kit.deck.title, tuple(old))],
                language=kit.wording.language,
            )
            return list(made.cards)
    return []
