"""The commands that play: studio, play, practice, replay and simulate."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardforge.cli.console import as_wrong_usage, counted, echo_json, json_option, progress_bar, show_problems

USUAL_PORT = 8377

_GAME = Path("game.yaml")
_FILE = click.Path(path_type=Path)
# A single quote within a name, as in O'Neil, is a letter.
_QUOTED = r"""["“][^"“”]*["”]|(?<!\w)'.*?'(?=\s*(?:[,;+=\n]|$))"""


@click.command("studio", epilog="Example: cardforge studio my-deck.yaml")
@click.argument("deck", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    show_default=True,
    help="The port to listen on; where it is in use, another is taken.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, but don't open it.")
def studio_command(deck: str | None, port: int, no_browser: bool) -> None:
    """Make cards, print and play in a browser, with no internet.

    DECK is a deck's file, a spreadsheet or the name of a bundled deck. Without it, the lessons come first.
    """
    import threading
    import webbrowser

    from cardforge.server.listener import Studio
    from cardforge.studio.workspace import Workspace

    studio = Studio(Workspace(deck), port)
    if port and studio.port != port:
        click.echo(f"Port {port} is in use, so the studio took {studio.port}.")
    click.echo(f"The studio is at {studio.address}")
    click.echo("Keep this window open while you work. Press Ctrl-C here to stop.")
    if not no_browser:
        # Some browsers don't return until they are closed.
        threading.Thread(target=webbrowser.open, args=(studio.address,), daemon=True).start()
    studio.serve_until_stopped()


def _parted(text: str, signs: str) -> list[str]:
    """At each of the signs that is not between quotes."""
    masked = re.sub(_QUOTED, lambda found: " " * len(found[0]), text) + signs[0]
    return [text[slice(*found.span(1))] for found in re.finditer(f"([^{signs}]*)[{signs}]", masked)]


def _unquoted(name: str) -> str:
    name = name.strip()
    if re.fullmatch(_QUOTED, name):
        return name[1:-1].strip()
    if name.startswith(('"', "“")) and not re.match(_QUOTED, name):
        raise click.BadParameter(f"the quote before {name[1:]} is not closed")
    return name


def _tokens(typed: str) -> int | dict[str, list[str]]:
    """A count, or each token's name with the people who play it."""
    if typed.strip().isdecimal():
        return int(click.IntRange(2, 6).convert(int(typed), None, None))
    # A line that ends in a comma goes on.
    typed = re.sub(r",\s*\n", ", ", typed.strip())
    between = ";\n" if _parted(typed, ";\n")[1:] else ","
    entries = [_parted(entry, "=") for entry in _parted(typed, between) if entry.strip()]
    tokens = {
        _unquoted(name): [_unquoted(one) for one in _parted("=".join(people), "+")]
        for name, *people in entries
    }
    if not 2 <= len(tokens) == len(entries) <= 6 or "" in tokens:
        raise click.BadParameter('give 2 to 6 different names, as in Red,Blue or "Cruz, Jose; Reyes, Ana"')
    tokens = {name: [one for one in people if one] for name, people in tokens.items()}
    if crowded := [name for name, people in tokens.items() if len(people) > 2]:
        raise click.BadParameter(f"{crowded[0]} has too many people: at most two share a token")
    return tokens


@click.command("play", epilog="Example: cardforge play deck.yaml --players Red=Ana+Ben,Blue=Carlo")
@click.argument("deck", required=False)
@click.option(
    "--players",
    type=_tokens,
    metavar="N|NAMES",
    help="How many tokens, or their names, with ; between where they hold commas. "
    "Red=Ana+Ben names a token's people. Default: the deck's, or 4.",
)
@click.option("--together", is_flag=True, default=None, help="Every token tries each card at once.")
@click.option(
    "--class",
    "pupils",
    type=click.IntRange(2, 200),
    metavar="N",
    help="Play with a whole class of N pupils, in teams of several groups.",
)
@click.option("--seed", type=click.IntRange(0, 10**15), metavar="N", help="Repeat the same dice and shuffle.")
@click.option(
    "--game",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=f"Where the game is saved, and resumed from if it is there. Default: {_GAME}.",
)
def play_command(
    deck: str | None,
    players: int | dict[str, list[str]] | None,
    together: bool | None,
    pupils: int | None,
    seed: int | None,
    game: Path | None,
) -> None:
    """Referee a game in the terminal.

    It is saved after every move. To resume, run the same command again, or give the saved game as DECK.
    """
    from cardforge.app.games.saved_games import is_recorded_game, open_game
    from cardforge.cli import session

    if deck and not game and is_recorded_game(Path(deck)):
        game, deck = Path(deck), None
    host = open_game(
        game or _GAME, deck, players, together=together or None, seed=seed, pupils=pupils, clock=session.now
    )
    session.Session(host).run()


@click.command("practice", epilog="Example: cardforge practice deck.yaml -o practice.html")
@click.argument("deck", required=False, type=click.Path())
@click.option(
    "-o",
    "--output",
    "path",
    type=click.Path(path_type=Path),
    default="practice.html",
    show_default=True,
    metavar="FILE",
    help="The page to write. Only an earlier practice page is ever replaced.",
)
@click.option("--language", metavar="CODE", help="Such as en or fil. Default: the deck's.")
def practice_command(deck: str | None, path: Path, language: str | None) -> None:
    """Make one web page for solving a deck offline.

    Pupils open it from a USB stick or on a phone, and drag the sticks. DECK is a file or a bundled deck's
    name; without it, the classic deck is used.
    """
    from cardforge.app.practice.page import practice
    from cardforge.base.wording import languages

    if language is not None and language not in languages():
        raise click.BadParameter(f"choose from: {', '.join(languages())}", param_hint="--language")
    with progress_bar("Solving") as progress:
        proved_deck = practice(deck, path, language=language, progress=progress)
    show_problems(proved_deck.problems)
    cards = counted(len(proved_deck.cards), "card")
    click.echo(f"Wrote {path} ({cards}). It opens in any browser, with no internet.")


@click.command("replay", epilog="Example: cardforge replay monday.yaml friday.yaml --report week.pdf")
@click.argument("games", metavar="GAME...", nargs=-1, required=True, type=_FILE)
@click.option(
    "--report", type=_FILE, metavar="FILE", help="Write who solved which card, as .pdf, .csv or .xlsx."
)
@click.option("--next-deck", type=_FILE, metavar="FILE", help="Write a deck that practises the hard kinds.")
@click.option("--language", metavar="CODE", help="The language of those two. Default: the deck's.")
@click.option("--force", is_flag=True, help="Replace the report's file if it exists.")
@json_option
def replay_command(
    games: tuple[Path, ...],
    report: Path | None,
    next_deck: Path | None,
    language: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Tell a recorded game, or report who solved what.

    Every event is checked against the rules.
    """
    from cardforge.app.games.replays import replay
    from cardforge.app.games.text_view import account

    if report or next_deck:
        _report(games, report, next_deck, language, force, as_json)
    elif len(games) > 1:
        raise click.UsageError("give one game, or add --report FILE to report on several")
    elif as_json:
        echo_json(replay(games[0]).to_json())
    else:
        played = replay(games[0])
        click.echo(account(played))
        show_problems(played.record.warnings)


def _report(
    games: tuple[Path, ...],
    path: Path | None,
    next_deck: Path | None,
    language: str | None,
    force: bool,
    as_json: bool,
) -> None:
    from cardforge.app.deck_files import save_deck
    from cardforge.app.report_files import report_games, summary

    report = report_games(games, path, language=language, overwrite=force)
    lines = [*summary(report), *([f"The report is in {path}."] if path else [])]
    if next_deck:
        with progress_bar("Making cards") as progress:
            deck = report.next_deck(progress=progress)
        save_deck(deck, next_deck)
        lines.append(f"Wrote {next_deck} ({counted(len(deck.cards), 'card')}).")
    if as_json:
        files = {"report": path and str(path), "next_deck": next_deck and str(next_deck)}
        state = report.games[0].replay.to_json() if len(games) == 1 else {}
        echo_json({**state, **files, "hard_kinds": report.hard_kinds, "summary": summary(report)})
        return
    click.echo("\n".join(lines))
    show_problems([problem for game in report.games for problem in game.replay.record.warnings])


def _like_builds(name: str) -> Callable[[str], object]:
    """The type of an option that `build` has too."""

    def value(typed: str) -> object:
        from cardforge.app.options import parse_flag

        with as_wrong_usage():
            return parse_flag(name, typed)

    return value


@click.command("simulate", epilog="Example: cardforge simulate --players 6 --together --report report.pdf")
@click.argument("deck", required=False)
@click.option(
    "--players",
    type=_like_builds("players"),
    metavar="2-6",
    help="How many tokens. Default: the deck's, or 4.",
)
@click.option("--together", is_flag=True, help="Play by the together rule, whatever the deck says.")
@click.option(
    "--solve-rate",
    type=_like_builds("solve_rate"),
    metavar="RATE",
    help="The share of cards solved: 0.6 (the default), one for each seat (0.7,0.5) "
    "or one for each level (easy=0.8,hard=0.4).",
)
@click.option(
    "--solve-time",
    type=_like_builds("solve_time"),
    metavar="SHARE",
    help="How much of its time a solved card takes. Default: 0.6.",
)
@click.option(
    "--handling",
    type=_like_builds("handling"),
    metavar="SECONDS",
    help="What each card adds in rolling, laying out and moving. Default: 15.",
)
@click.option(
    "--minutes",
    type=_like_builds("minutes"),
    metavar="N",
    help="The time there is to play. Default: the deck's, or 45.",
)
@click.option("--report", type=click.Path(path_type=Path), metavar="PDF", help="Also draw a one-page report.")
@json_option
def simulate_command(
    deck: str | None,
    players: int | None,
    together: bool,
    minutes: int | None,
    report: Path | None,
    as_json: bool,
    **assumed: Any,
) -> None:
    """Work out how long a game lasts, and whether it is fair."""
    from cardforge.app.decks import load_deck
    from cardforge.app.simulate import simulate, write_report

    loaded = load_deck(deck)
    pace = loaded.pace.assuming(**assumed)
    if (
        assumed["solve_rate"]
        and isinstance(pace.solve_rate, tuple)
        and players not in (None, len(pace.solve_rate))
    ):
        raise click.UsageError(f"--solve-rate gives {len(pace.solve_rate)} rates for {players} players")
    simulation = simulate(loaded, players, pace, minutes=minutes, together=together)
    if report:
        write_report(simulation, report)
    if as_json:
        echo_json(simulation.to_json())
        return
    click.echo("\n".join([*simulation.lines(), *([f"The report is in {report}."] if report else []), ""]))
    show_problems(simulation.problems)
