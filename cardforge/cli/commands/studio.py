"""`cardforge studio`"""

import click

USUAL_PORT = 8377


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
def command(deck: str | None, port: int, no_browser: bool) -> None:
    """Make cards, print and play in a browser, with no internet.

    DECK is a deck's file, a spreadsheet or the name of a bundled deck. Without it the classic deck opens.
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
