"""A report on games as a PDF, a CSV file or a workbook, and in a few lines."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from os import PathLike
from pathlib import Path

from cardforge.app.games.pace import PlayedCard
from cardforge.app.made_files import content_of, save_made_file
from cardforge.app.report import Games, GamesReport, PlayedGame, Score, read_report, total
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.wording import Wording, load_wording
from cardforge.export.seal import sealed
from cardforge.model.deck import Deck
from cardforge.source.files import write_file
from cardforge.views.card import CardView

MEDIA_TYPES = {
    "pdf": "application/pdf",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

Row = list[str | float | date]


def report_games(
    games: Games,
    path: str | PathLike[str] | None = None,
    *,
    deck: Deck | None = None,
    language: str | None = None,
    overwrite: bool = False,
) -> GamesReport:
    """The report on these recorded games, also written to `path` if one is given: a .pdf, .csv or .xlsx."""
    report = read_report(games, deck, language)
    if path is not None:
        _save(report, Path(path), overwrite)
    return report


def _save(report: GamesReport, path: Path, overwrite: bool) -> None:
    """Replaces an earlier PDF report. A spreadsheet may have been added to, so it needs `overwrite`."""
    kind = path.suffix.lower().lstrip(".")
    if kind not in MEDIA_TYPES:
        raise CardforgeError(Problem(phrase("problem.game.report_name"), Location(str(path))))
    data = report_bytes(report, kind, load_wording(report.language))
    if kind == "pdf" and overwrite:
        write_file(path, sealed(path.name, data))
    elif kind == "pdf":
        save_made_file(path, data)
    elif overwrite or content_of(path) in (b"", data):
        write_file(path, data)
    else:
        advice = phrase("problem.file.use_force")
        raise CardforgeError(Problem(phrase("problem.file.exists"), Location(str(path)), advice))


def report_bytes(report: GamesReport, kind: str, wording: Wording, paper: str | None = None) -> bytes:
    """`kind` is a key of `MEDIA_TYPES`. The writers are slow to load, so each is loaded when asked for."""
    if kind == "pdf":
        return _pdf(report, wording, paper)
    sheets = _sheets(report, wording)
    if kind == "xlsx":
        from cardforge.source.sheets.xlsx_writer import workbook_bytes

        return workbook_bytes(sheets)
    from cardforge.source.sheets.csv_file import csv_bytes

    gap: Row = [""]
    return csv_bytes([row for rows in sheets.values() for row in [*rows, gap]][:-1], ",")


def summary(report: GamesReport, wording: Wording | None = None) -> list[str]:
    """The totals, the hard kinds and what the files lack, a sentence each."""
    wording = wording or load_wording(report.language)
    return [wording.say(one) for one in (_totals(report), _hard(report, wording), *report.notes)]


def _totals(report: GamesReport) -> Phrase:
    score = total("", report.cards)
    cards = phrase("learned.cards", n=len(report.cards))
    return phrase("learned.totals", cards=cards, solved=score.solved, tried=score.tried)


def _hard(report: GamesReport, wording: Wording) -> Phrase:
    if not report.kinds_to_practise:
        return phrase("learned.hard.unknown")
    kinds = "; ".join(_kind(name, wording) for name in report.kinds_to_practise)
    return phrase(f"learned.hard.{'some' if report.hard_kinds else 'none'}", kinds=kinds)


def _advice(report: GamesReport, wording: Wording) -> list[str]:
    games = " ".join(f'"{one}"' if " " in one else one for one in (game.path.name for game in report.games))
    how = [wording.say("learned.next.how", games=games)] if report.kinds_to_practise else []
    return [wording.say(_hard(report, wording)), *how]


def _kind(name: str, wording: Wording) -> str:
    """A saved game may have a card of no kind, or of one that this release does not know."""
    return wording.sentences.get(f"learned.kind.{name}", name)


def _title(card: PlayedCard, wording: Wording) -> str:
    """The card's title, or else its equation or id."""
    if card.card is None:
        # An id that is only a number is now another card's.
        return card.id if card.id and not card.id.isdecimal() else wording.say("learned.missing")
    view = CardView(card.card, wording)
    number, title = view.label, view.card.title or view.traits.row
    return (
        wording.say("learned.card", n=number, title=title) if title else wording.say("solve.card", n=number)
    )


def _people(game: PlayedGame, token: str) -> str:
    names = game.replay.record.people.get(token, ())
    return ("; " if any("," in name for name in names) else ", ").join(names)


def _day(game: PlayedGame) -> date | str | None:
    """A date that was typed in some other way stays text."""
    with suppress(ValueError):
        return date.fromisoformat(game.replay.record.date)
    return game.replay.record.date or None


def _sheets(report: GamesReport, wording: Wording) -> dict[str, list[Row]]:
    """Each table under its name, with its headings as its first row."""
    say, missing = wording.say, wording.say("learned.missing")

    def headings(names: str) -> Row:
        return [say(f"learned.column.{name}") for name in names.split()]

    def figures(score: Score) -> Row:
        hints = missing if score.hints is None else score.hints
        return [score.tried, score.solved, round(100 * score.share), hints]

    tokens: list[Row] = [
        [game.name, score.name, _people(game, score.name), *figures(score)]
        for game in report.games
        for score in game.tokens
    ]
    kinds: list[Row] = [[_kind(score.name, wording), *figures(score)] for score in report.kinds]
    notes: list[Row] = [[note] for note in (*_advice(report, wording), *map(say, report.notes))]
    tries = "game date round team people id card kind level solved hints seconds answer_shown"
    return {
        say("learned.sheet.tries"): [headings(tries), *_tries(report, wording)],
        say("learned.sheet.teams"): [headings("game team people tried solved percent hints"), *tokens],
        say("learned.sheet.kinds"): [headings("kind tried solved percent hints"), *kinds],
        say("learned.sheet.notes"): [headings("notes"), *notes],
    }


def _tries(report: GamesReport, wording: Wording) -> Iterator[Row]:
    """A row for each token's try at each card."""
    missing, (no, yes) = (
        wording.say("learned.missing"),
        (wording.say(f"learned.{key}") for key in ("no", "yes")),
    )
    for game in report.games:
        for card in game.cards:
            level = wording.sentences.get(f"common.level.{card.level}", card.level)
            shown = None if card.hints is None else yes if card.answer_shown else no
            about = [card.id, _title(card, wording), _kind(card.kind, wording), level]
            for token, solved in card.results.items():
                who = [game.name, _day(game), card.round, token, _people(game, token)]
                how = [yes if solved else no, card.hints, card.seconds, shown]
                yield [
                    missing if one is None else one for one in (*who, *(one or None for one in about), *how)
                ]


def _pdf(report: GamesReport, wording: Wording, paper: str | None) -> bytes:
    from cardforge.app.kits import preview_kit
    from cardforge.export.pdf import pdf_bytes
    from cardforge.kit.games_report import CardLine, GameTable, Learned, ShareLine, games_report
    from cardforge.kit.layout.page import blame_paper

    def table(game: PlayedGame) -> GameTable:
        record = game.replay.record
        teams = [
            ShareLine(
                " · ".join(filter(None, [one.name, _people(game, one.name)])),
                one.solved,
                one.tried,
                one.hints,
            )
            for one in game.tokens
        ]
        cards = [
            CardLine(
                card.count,
                _title(card, wording),
                tuple(card.results.get(token) for token in record.players),
                card.hints,
                card.seconds,
                card.answer_shown,
            )
            for card in game.cards
        ]
        return GameTable(" · ".join(filter(None, [game.name, record.date])), record.players, teams, cards)

    kinds = [ShareLine(_kind(one.name, wording), one.solved, one.tried, one.hints) for one in report.kinds]
    notes, tables = [*map(wording.say, report.notes)], [*map(table, report.games)]
    learned = Learned(wording.say(_totals(report)), kinds, _advice(report, wording), notes, tables)
    kit = preview_kit(Deck(wording.say("learned.heading"), ()), (), language=wording.language, paper=paper)
    with blame_paper():
        return pdf_bytes([games_report(kit, learned)], wording.language)
