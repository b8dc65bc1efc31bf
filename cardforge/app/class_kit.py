"""A lesson's kit: the plan, held to the paper that drawing it takes."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardforge.app.answer_notes import with_answer_notes
from cardforge.app.generate import generate
from cardforge.app.prove import prove_card
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.game.board_fit import LONGEST, SHORTEST, design
from cardforge.kit.board.one_sheet import fits_one_sheet
from cardforge.kit.classroom import class_kit
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame_paper, too_small
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.planning.card_limits import CardLimits
from cardforge.planning.lesson_game import FEW_STICKS
from cardforge.planning.planner import PaperLimits, plan_game_day
from cardforge.puzzles.model import Level
from cardforge.puzzles.registry import kind_of, kinds

# The cards of four, three and two sheets, and of four in large print.
_MAX_CARDS = (36, 27, 18, 16)


class PlannedKit(NamedTuple):
    kit: Kit
    notes: tuple[Phrase, ...]
    warnings: tuple[Problem, ...]


def planned_kit(kit: Kit) -> PlannedKit:
    """The kit with its `plan`. Raises `CardforgeError` where there can be none.

    A long lesson's game gets fewer cards where that keeps the class within its allowance of paper.
    """
    paper = PaperLimits(most_spaces(kit), fits_one_sheet(kit.deck.board, kit.options.page), _MAX_CARDS[0])
    best = _planned(kit, paper)
    for most_cards in _MAX_CARDS[1:]:
        plan = best.kit.planned
        if _sheets(best) > plan.most_sheets and any(len(one.cards) > most_cards for one in plan.sets):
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
    wording = kit.wording if plan.sticks else kit.wording.variant("questions")
    wording = wording.variant("projector") if kit.options.projector else wording
    kit = with_answer_notes(replace(kit, deck=plan.deck, cards=plan.cards, plan=plan, wording=wording))
    with blame_paper():
        plan = replace(plan, totals=class_kit.totals(kit))
    return PlannedKit(replace(kit, plan=plan), (*plan.summary(), *departures, plan.assumptions), warnings)


def _new_cards(
    kit: Kit, known: Sequence[ProvedCard], count: int, level: Level | None, limits: CardLimits
) -> list[ProvedCard]:
    """Up to `count` new cards of the kit's kinds that keep within the limits, numbered after all others."""
    old = list({card.id: card for card in (*kit.deck.cards, *(one.card for one in known))}.values())
    own_kinds = {kind_of(one.card.puzzle) for one in kit.cards}
    found: Sequence[Card] = ()
    # Some may not fit a desk, so more are asked for; and fewer where the generator runs short.
    for asked in (count + 2 + count // 2, count, (count + 1) // 2):
        with suppress(CardforgeError):
            found = generate(
                asked,
                seed=kit.options.seed,
                kinds=[] if limits.grade else [kind for kind in kinds() if kind in own_kinds],
                levels=[level] if level else [],
                most_sticks=min(limits.sticks or FEW_STICKS, FEW_STICKS),
                grade=limits.grade,
                unlike=[Deck(kit.deck.title, tuple(old))],
                language=kit.wording.language,
            ).cards
            break
    ids, last = {card.id for card in old}, max(card.printed_number or card.number for card in old)
    added: list[ProvedCard] = []
    for card in found:
        number = last + len(added) + 1
        name = next(name for k in range(len(ids) + 1) if (name := f"new-{number + k}") not in ids)
        proved = prove_card(replace(card, id=name, number=number), kit.deck.rules)[0]
        if limits.broken_by(proved) is None:
            ids.add(name)
            added.append(proved)
        if len(added) == count:
            break
    return added
