"""A spreadsheet as a deck's tree: a title and settings, a row of headings, then one card to a row."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cardforge.base.fields import Record, Report
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.spelling import first_few, folded, nearest, quoted
from cardforge.base.tree import Items, Node, Pairs, Text, Tree, Unreadable
from cardforge.formats.deck.card_parser import CARD, card_from
from cardforge.formats.deck.deck_parser import DECK
from cardforge.formats.deck.puzzle_parser import STARTS
from cardforge.source.encodings import decode, encoding_notices
from cardforge.source.sheets.csv_file import parse_csv
from cardforge.source.sheets.sheet import SHORT_DATE, Cell, Sheet, column_name
from cardforge.source.yaml.composer import MAX_VALUES
from cardforge.source.yaml.reader import parse_yaml

_MAX_ROWS_ABOVE = 100
_MAX_NAMED = 10
_SETTINGS = [name for name in DECK.fields if name not in ("cards", "anchors")]
_PROSE = {name for name in CARD.fields if CARD.is_text(name)} | {"author", "terms"}
_GROUPS = ("goal", "board", "rules", "pace", "digits", "translations")

# Keys that came after the first release. A stored sheet may have a column of its own with such a name.
_LATER_KEYS = ("polygon", "piles", "repeat", "shade", "each_stick")
_FIRST_CARD = Record(CARD.noun, *(field for name, field in CARD.fields.items() if name not in _LATER_KEYS))
# A spreadsheet works out `-7+3` as it is typed. In these keys it was the puzzle or its answer.
_TYPED_WITH_SIGNS = ("equation", "piles", "answer", "trick")
_ARITHMETIC = re.compile(r"=[-+\s(]*\d[-+*/^%=<>()\d\s.]*")
# The heading of a column that only counts the rows.
_NUMBERING = re.compile(
    r"(?i)(?:(?:card|item|puzzle|row)\W*)?(?:nos?|nr|num|number|#)|item|row|s/?n|blg|bilang"
)
# Another key, written with a capital where nothing else could be the deck's name, is that: `Digits`.
_NEVER_A_TITLE = ("title", "author", "terms", "language", "cardforge", "players", "minutes")
_COUNTED = re.compile(r"\w*-?\d+")
_SHORT_DATE = re.compile(SHORT_DATE)
_DATE = re.compile(
    r"(?:\d\d?([-/.])\d\d?\1(?:\d\d){1,2}|\d{4}-\d\d-\d\d)(?:[ T][\d:]+)?|\d\d?:\d\d(?::\d\d)?(?: [AP]M)?"
)
# Each column's key; None for one that is not read.
Columns = dict[int, Text | None]


def sheet_tree(content: bytes, name: str) -> Tree:
    """Raises `CardforgeError` where no sheet has the headings of cards."""
    report = Report()
    sheets = _sheets(content, name, report)
    headed = [(sheet, index) for sheet in sheets if (index := _header_of(sheet)) is not None]
    if not headed:
        raise CardforgeError(Problem(phrase("problem.sheet.no_headings"), Location(name, 1, 1)))
    (sheet, header), *others = headed
    for other, _ in others:
        report.warn(
            Location(name),
            phrase("problem.sheet.other_sheet", other=quoted(other.name), read=quoted(sheet.name)),
        )
    sheet.spread_merged()
    _report_hidden(sheet, header, report)
    cells, corner = _CellReader(report), sheet.rows[header][0]
    pairs = _settings(_without_blanks(sheet.rows[:header], lambda _: True, report), cells, report)
    settings = Pairs(sheet, corner.line, corner.column, [*pairs])
    cards = Items(sheet, corner.line, corner.column, _cards(sheet, header, settings, cells, report))
    pairs.append((Text(sheet, corner.line, corner.column, "cards"), cards))
    return Tree(Pairs(sheet, corner.line, corner.column, pairs), tuple(report.problems))


def _sheets(content: bytes, name: str, report: Report) -> list[Sheet]:
    if content.startswith(b"PK\x03\x04"):
        from cardforge.source.sheets import ods_file, workbook, xlsx_file

        with workbook.opened(content, name) as book:
            return ods_file.parse_ods(book) if "content.xml" in book.parts else xlsx_file.parse_xlsx(book)
    report.extend(encoding_notices(content, name))
    return [parse_csv(decode(content, name), name, lambda cell: bool(CARD.known(_key(cell))))]


def _report_hidden(sheet: Sheet, header: int, report: Report) -> None:
    """What is hidden or filtered out is read all the same, since a filter is often left on by chance."""
    hidden = [row[0] for row in sheet.rows[header + 1 :] if row[0].line in sheet.hidden_rows]
    if hidden:
        rows = first_few([cell.line + 1 for cell in hidden], _MAX_NAMED)
        report.warn(hidden[0], phrase("problem.sheet.hidden_rows", n=len(hidden), rows=rows))
    for cell in sheet.rows[header]:
        if cell.column in sheet.hidden_columns and CARD.known(_key(cell.text)):
            report.warn(cell, phrase("problem.sheet.hidden_column", column=column_name(cell.column)))


def _key(heading: str) -> str:
    return heading.strip().strip("“”‘’\"'").rstrip(":*. ")


def _header_of(sheet: Sheet) -> int | None:
    """The first row that names a start, or else the first with two words that are nearly keys."""
    rows = [(index, row) for index, row in enumerate(sheet.rows[:_MAX_ROWS_ABOVE]) if not _setting(row)]
    for record, keys in (_FIRST_CARD, STARTS), (CARD, (*STARTS, "ask")):
        for index, row in rows:
            if len(row) > 1 and any(record.known(_key(cell.text)) in keys for cell in row):
                return index
    for index, row in rows[:10]:
        meant = {CARD.meant(_key(cell.text)) for cell in row} - {None}
        if len(meant) > 1 or (len(row) == 1 and meant and folded(row[0].text) in STARTS):
            return index
    return None


def _setting(row: list[Cell]) -> str | None:
    key = DECK.known(_key(row[0].text)) if len(row) == 2 else None
    return key if key in _SETTINGS else None


def _is_like_a_name(label: str) -> bool:
    return label.istitle() and label.strip() == _key(label) and DECK.known(_key(label)) not in _NEVER_A_TITLE


class _CellReader:
    """Reads a cell as the value of a key, and tells what a spreadsheet program may have done to it."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._values = 0

    def value(self, key: str, cell: Cell, is_own: bool = False) -> Node:
        """The cell itself, or the list or group that it spells in YAML. An author's own answer is prose."""
        is_prose = key in _PROSE or (is_own and key == "answer")
        if harm := _harm(key, cell, is_prose):
            typed = quoted((harm == "formula" and cell.formula) or cell.text.strip())
            self._report.error(cell, phrase(f"problem.sheet.{harm}", key=key, text=typed))
            return Unreadable(cell.origin, cell.line, cell.column, cell.text)
        text = cell.text.strip()
        if is_prose:
            if cell.kind == "text" and _SHORT_DATE.fullmatch(text):
                self._report.warn(cell, phrase("problem.sheet.maybe_date", key=key))
            if cell.formula[1:2] in ("-", "+") and _ARITHMETIC.fullmatch(cell.formula):
                self._report.warn(cell, phrase("problem.sheet.worked_out", key=key, text=quoted(text)))
            return cell
        if cell.number and key != "equation":
            return replace(cell, text=cell.number)
        if key in _GROUPS and text[0] != "{":
            return self._parsed(text if "\n" in text else f"{{{text}}}", cell) if ":" in text else cell
        if key in ("sticks", "answer", "shade") and re.match(r"\[\s*[^\s\[]", text):
            return self._parsed(f"[{text}]", cell)
        return self._parsed(text, cell) if text[0] in "[{" else cell

    def _parsed(self, text: str, cell: Cell) -> Node:
        try:
            tree = parse_yaml(text, "")
            problems = tree.problems
        except CardforgeError as error:
            problems = error.problems
        if not problems:
            return self._within(tree.root, cell)
        self._report.error(cell, problems[0].cause, problems[0].advice)
        return Unreadable(cell.origin, cell.line, cell.column, cell.text)

    def _within(self, node: Node, cell: Cell) -> Node:
        """The node, with every part of it located at the cell."""
        self._values += 1
        if self._values > MAX_VALUES:
            self._report.error(cell, phrase("problem.sheet.too_many_values", most=f"{MAX_VALUES:,}"))
            self._report.raise_errors()
        if isinstance(node, Pairs):
            pairs, merged = (
                [(_at(key, cell), self._within(value, cell)) for key, value in some]
                for some in (node.pairs, node.merged)
            )
            return Pairs(cell.origin, cell.line, cell.column, pairs, tuple(merged))
        if isinstance(node, Items):
            return Items(
                cell.origin, cell.line, cell.column, [self._within(item, cell) for item in node.items]
            )
        return _at(node, cell) if isinstance(node, Text) else replace(node, origin=cell.origin)


def _at(node: Text, cell: Cell) -> Text:
    return Text(cell.origin, cell.line, cell.column, node.text)


def _harm(key: str, cell: Cell, is_prose: bool) -> str:
    """What the cell was turned into, if anything. A CSV shows only the outcome, which a title may mean."""
    text = cell.text.strip()
    is_bare = cell.kind == "text" and not (is_prose or cell.number)
    if cell.kind == "date" or (is_bare and (_DATE.fullmatch(text) or _SHORT_DATE.fullmatch(text))):
        return "date"
    if cell.kind == "error" and cell.formula and key not in _TYPED_WITH_SIGNS:
        return "failed"
    is_worked_out = key in ("equation", "answer") and not is_prose and text.upper() in ("TRUE", "FALSE")
    is_a_row_of_numerals = re.fullmatch(r"[-+=IVXLCDM ]+", text) and re.search("[A-Z]", text)
    if (
        cell.kind == "error"
        or is_worked_out
        or (key in _TYPED_WITH_SIGNS and _ARITHMETIC.fullmatch(cell.formula))
        or (is_bare and text[0] == "=" and not is_a_row_of_numerals)
    ):
        return "formula"
    return "unworked" if cell.kind == "unworked" else ""


def _settings(rows: list[list[Cell]], cells: _CellReader, report: Report) -> list[tuple[Text, Node]]:
    """Above the headings, a key and its value set the deck; the first other text is its title."""
    pairs: list[tuple[Text, Node]] = []
    notes, labels = [], []
    for row in rows:
        first = row[0]
        if key := _setting(row):
            pairs.append((Text(first.origin, first.line, first.column, key), cells.value(key, row[1])))
        elif len(row) == 2 and (group := DECK.group_of(_key(first.text))):
            report.error(first, _unknown(first, DECK), _into(group, first, "row"))
        elif len(row) == 2 and (meant := nearest(_key(first.text), _SETTINGS)):
            report.error(first, _unknown(first, DECK), phrase("problem.did_you_mean", word=meant))
        elif len(row) > 1 and any(re.search(r"\w\s*=\s*\w|\+-+\+", cell.text) for cell in row):
            report.warn(first, phrase("problem.sheet.above_headings"))
        elif len(row) == 1 and (DECK.known(_key(first.text)) or DECK.group_of(_key(first.text))):
            labels.append(first)
        elif first.kind in ("text", "guarded") and not first.text.startswith(("#", "```")):
            notes.append(first)
    if len(labels) == 1 and _is_like_a_name(labels[0].text):
        notes += labels
    if notes and all(key.text != "title" for key, _ in pairs):
        pairs.append((Text(notes[0].origin, notes[0].line, notes[0].column, "title"), notes[0]))
    return pairs


def _into(group: str, heading: Cell, line: str) -> Phrase:
    return phrase(f"problem.sheet.head_the_{line}", group=group, key=folded(_key(heading.text)))


def _unknown(cell: Cell, record: Record) -> Phrase:
    return phrase("problem.key.unknown", key=quoted(cell.text), noun=record.noun)


def _not_read(heading: Cell) -> Phrase:
    return phrase("problem.sheet.column_not_read", key=quoted(heading.text), keys=", ".join(CARD.fields))


def _columns(header: list[Cell], rows: list[list[Cell]], report: Report) -> Columns:
    known = {cell.column: CARD.known(_key(cell.text)) for cell in header}
    columns: Columns = dict.fromkeys(known)
    for cell in header:
        key = known[cell.column]
        if key is None and _NUMBERING.fullmatch(_key(cell.text)):
            counted = [_key(one.text) for row in rows for one in row if one.column == cell.column]
            if counted != [str(number + 1) for number in range(len(counted))]:
                report.warn(cell, _not_read(cell), phrase("problem.sheet.numbering"))
            continue
        if key is None and (group := _FIRST_CARD.group_of(_key(cell.text))):
            report.error(cell, _unknown(cell, CARD), _into(group, cell, "column"))
            continue
        if key is None and (meant := _FIRST_CARD.meant(_key(cell.text))) and meant not in known.values():
            report.error(cell, _unknown(cell, CARD), phrase("problem.did_you_mean", word=meant))
            key = meant
        is_twice = any(other and other.text == key for other in columns.values())
        if key is None or (is_twice and key in _LATER_KEYS):
            meant = None if key else CARD.meant(_key(cell.text))
            advice = phrase("problem.did_you_mean", word=meant) if meant in _LATER_KEYS else None
            report.warn(cell, _not_read(cell), advice)
        elif is_twice:
            report.error(cell, phrase("problem.sheet.column_twice", key=key))
        else:
            columns[cell.column] = Text(cell.origin, cell.line, cell.column, key)
    return columns


def _is_own(row: list[Cell], columns: Columns) -> bool:
    return any(
        (key := columns.get(cell.column)) and key.text == "ask" and folded(cell.text) == "own" for cell in row
    )


def _pair(key: str, cell: Cell, cells: _CellReader, is_own: bool) -> tuple[Text, Node]:
    return Text(cell.origin, cell.line, cell.column, key), cells.value(key, cell, is_own)


def _drop_unfit_columns(
    columns: Columns, headings: list[Cell], rows: list[list[Cell]], settings: Pairs, report: Report
) -> None:
    """A column named for a later key stays unread if it spoils a card, and no card is better for it."""

    def errors(row: list[Cell], kept: Columns) -> list[Problem]:
        trial, is_own = Report(), _is_own(row, kept)
        keyed = [(key.text, cell) for cell in row if (key := kept.get(cell.column))]
        pairs = [_pair(key, cell, _CellReader(trial), is_own) for key, cell in keyed]
        if pairs:
            node = Pairs(row[0].origin, row[0].line, row[0].column, pairs)
            card_from(node, 1, trial, deck.get("allow", frozenset()), deck.get("digits", ()))
        return [problem for problem in trial.problems if problem.severity == "error"]

    later = [cell for cell in headings if (key := columns.get(cell.column)) and key.text in _LATER_KEYS]
    deck: Mapping[str, Any] = (later and DECK.read(settings, Report())) or {}
    without = columns | dict.fromkeys(cell.column for cell in later)
    for heading in later:
        filled = [row for row in rows if any(cell.column == heading.column for cell in row)]
        alone = without | {heading.column: columns[heading.column]}
        if any(errors(row, without) for row in filled):
            continue
        spoilt = next((found[0] for row in filled if (found := errors(row, alone))), None)
        is_needed = any(
            not any(without.get(cell.column) for cell in row) and not errors(row, columns) for row in filled
        )
        if spoilt and not is_needed:
            columns[heading.column] = None
            line = spoilt.where.line if spoilt.where else None
            report.warn(
                heading,
                _not_read(heading),
                phrase("problem.sheet.column_unfit", row=line or 0, cause=spoilt.cause),
            )


def _without_filling(rows: list[list[Cell]], headings: list[Cell], report: Report) -> list[list[Cell]]:
    """Numbers and formulas are often filled down further than there are cards."""
    keys = {cell.column: CARD.known(_key(cell.text)) for cell in headings}
    counting = {
        cell.column
        for cell in headings
        if _NUMBERING.fullmatch(_key(cell.text)) or keys[cell.column] in ("id", "printed_number")
    }

    def is_filling(cell: Cell) -> bool:
        is_counted = cell.column in counting and _COUNTED.fullmatch(_key(cell.text))
        return bool(is_counted or (cell.formula and keys.get(cell.column) not in (*STARTS, "ask")))

    rows = [row for row in rows if not all(map(is_filling, row))]
    rows = _without_blanks(rows, lambda cell: bool(keys.get(cell.column)), report)
    return [row for row in rows if not all(map(is_filling, row))]


def _without_blanks(
    rows: list[list[Cell]], is_read: Callable[[Cell], bool], report: Report
) -> list[list[Cell]]:
    """Some programs save no result for a formula that gives its "", and others none for any formula."""

    def may_be_blank(cell: Cell) -> bool:
        return cell.kind == "unworked" and '""' in cell.formula

    if doubtful := next((cell for row in rows for cell in row if may_be_blank(cell) and is_read(cell)), None):
        report.warn(doubtful, phrase("problem.sheet.unworked_blank"))
    return [kept for row in rows if (kept := [cell for cell in row if not may_be_blank(cell)])]


def _cards(sheet: Sheet, header: int, settings: Pairs, cells: _CellReader, report: Report) -> list[Node]:
    headings = sheet.rows[header]
    words = [cell.text for cell in headings]
    rows = [row for row in sheet.rows[header + 1 :] if [cell.text for cell in row] not in (words, ["```"])]
    rows = _without_filling(rows, headings, report)
    columns, width = _columns(headings, rows, report), sheet.widths.get(headings[0].line)
    _drop_unfit_columns(columns, headings, rows, settings, report)
    id_column = next((column for column, key in columns.items() if key and key.text == "id"), None)
    cards: list[Node] = []
    for row in rows:
        report.card = next(
            (cell.text.strip() for cell in row if cell.column == id_column), str(len(cards) + 1)
        )
        pairs: list[tuple[Text, Node]] = []
        is_own = _is_own(row, columns)
        for cell in row:
            if key := columns.get(cell.column):
                pairs.append(_pair(key.text, cell, cells, is_own))
            elif width and cell.column >= width:
                report.error(cell, phrase("problem.sheet.extra_cells"))
                break
            elif cell.column not in columns:
                columns[cell.column] = None
                report.warn(cell, phrase("problem.sheet.no_heading"))
        if pairs:
            cards.append(Pairs(sheet, row[0].line, row[0].column, pairs))
    return cards
