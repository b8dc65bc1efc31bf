"""`cardforge simulate`"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardforge.cli.console import as_wrong_usage, echo_json, json_option, show_problems


def _like_builds(name: str) -> Callable[[str], object]:
    """The type of an option that `build` has too."""

    def value(typed: str) -> object:
        from cardforge.app.printing.options import parse_flag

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
def command(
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
    from cardforge.app.simulate import simulate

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
        from cardforge.app.simulate import write_report

        write_report(simulation, report)
    if as_json:
        echo_json(simulation.to_json())
        return
    click.echo("\n".join([*simulation.lines(), *([f"The report is in {report}."] if report else []), ""]))
    show_problems(simulation.problems)
