"""A lesson's files: all its paper in one PDF, and its log as a file to edit."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing.scene import Document, Item, Sheet, Symbol, Use
from cardforge.export.docx import Paragraphs, Row, docx_bytes
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Run, Strip, Typesetter, beside, paginate, split_to_fit, stack
from cardforge.kit.layout.page import body_box, framed_pages, too_small
from cardforge.kit.layout.panels import largest_that_fits
from cardforge.kit.lesson.key import Paragraph
from cardforge.kit.lesson.log import Entry, log_entries
from cardforge.kit.lesson.pupil_pages import SLIP_CUTS, group_sheet, slip_sheet, slip_sheets_for
from cardforge.planning.plan import Totals

_MAX_LOG_PAGES = 4
_SMALLEST_TO_SAVE_A_PAGE = 9.5  # points


class Paper(NamedTuple):
    """`pages` has the numbers of the pages of each part, less those that are copies."""

    document: Document
    totals: Totals
    pages: Mapping[str, Sequence[int]]


def _note(kit: Kit) -> str:
    plan, lesson = kit.planned, kit.taught
    return kit.wording.say(
        "teaching.note",
        grade=lesson.head.grade,
        week=lesson.week,
        pupils=plan.seating.pupils,
        minutes=plan.minutes,
    )


def _strips(setter: Typesetter, entry: Entry, width: float) -> Iterator[Strip]:
    """A heading stays with what follows it."""
    em, brand = setter.em, setter.kit.theme.brand
    first, *rest = (
        strip
        for words, draw in entry.blocks
        for strip in (draw(setter, width) if draw else (setter.runs(runs, width) for runs in words))
    )
    heading = setter.heading(entry.heading, width)
    if entry.minutes:
        name, minutes = setter.kit.wording.say(entry.heading), phrase("teaching.minutes", span=entry.minutes)
        indent = setter.kit.theme.bold.width(name, 1.15 * setter.size) + 0.8 * em
        words = setter.text(name, width, scale=1.15, bold=True, colour=brand)
        heading = beside(words, setter.text(minutes, width - indent), indent, centred=True)
    # A line or two that only lead in are no use at the foot of a page.
    following = [rest.pop(0)] if rest and first.height < 3 * em else []
    yield stack([Strip((), 0.4 * em), heading, stack([first, *following], 0.5 * em)], 0.3 * em)
    yield from rest


def _log_pages(kit: Kit) -> list[Sheet]:
    body, entries = body_box(kit), log_entries(kit)

    def lay_out(setter: Typesetter) -> list[list[Item]] | None:
        strips = [strip for entry in entries for strip in _strips(setter, entry, body.width)]
        gap = 0.5 * setter.em
        runs = list(split_to_fit(strips, body.height, gap))
        if setter.size > _SMALLEST_TO_SAVE_A_PAGE and stack(runs[-1], gap).height < body.height / 4:
            return None
        pages = list(paginate(strips, body, gap))
        return (
            pages
            if len(pages) <= _MAX_LOG_PAGES and all(one.height <= body.height for one in strips)
            else None
        )

    if not (pages := largest_that_fits(kit, 10.5, lay_out)):
        raise too_small(kit, phrase("problem.noun.lesson_log", n=_MAX_LOG_PAGES))
    return list(framed_pages(kit, kit.taught.head.title, pages, _note(kit)))


def _copies(sheet: Sheet, count: int) -> list[Sheet]:
    """The sheet is stored once."""
    return [sheet._replace(items=(Use(Symbol(sheet.items, Box(0, 0, sheet.width, sheet.height))),))] * count


def paper(kit: Kit) -> Paper:
    """With a projector, the groups have no sheet."""
    plan, say = kit.planned, kit.wording.say
    parts = {"log": _log_pages(kit)}
    if not kit.options.projector:
        parts["sheet"] = _copies(group_sheet(kit), len(plan.seating.groups))
    parts["slips"] = _copies(slip_sheet(kit), slip_sheets_for(plan.seating.pupils))
    sheets, pages = list[Sheet](), {}
    for name, (first, *rest) in parts.items():
        pages[name] = [len(sheets) + 1 + at for at in range(len(parts[name]) if name == "log" else 1)]
        sheets += [first._replace(bookmark=say(f"teaching.part.{name}")), *rest]
    document = Document(kit.deck.title, sheets, phrase("teaching.how_to_print", n=len(parts["log"])))
    return Paper(document, plan.totals_with(len(sheets), SLIP_CUTS)._replace(dice=1), pages)


def editable_log(kit: Kit) -> bytes:
    """A Word file with the log's words and none of its pictures, and rows for what a school asks besides."""
    kit = replace(kit, wording=kit.wording.variant("form"))
    spell, page = kit.wording.spell, kit.options.page

    def said(paragraphs: Iterable[Paragraph]) -> Paragraphs:
        return [[(spell(words), bold) for words, bold in runs if words] for runs in paragraphs]

    def field(name: str, entry: str | Phrase = "") -> Row:
        return Row(said([[Run(phrase(f"teaching.form.{name}"), bold=True)]]), said([[Run(entry)]]))

    rows = [field("school", kit.theme.school), field("teacher"), field("date")]
    rows += [field("area", phrase("teaching.form.maths")), field("quarter")]
    for heading, blocks, minutes in log_entries(kit):
        head = [[Run(heading, bold=True)], [Run(minutes and phrase("teaching.minutes", span=minutes))]]
        rows.append(Row(said(head), said(runs for block in blocks for runs in block.words)))
    lead = [[Run(f"{spell(phrase('teaching.log'))}: {kit.taught.head.title}", bold=True)], [Run(_note(kit))]]
    return docx_bytes(said(lead), [*rows, field("reflection")], (page.width, page.height))
