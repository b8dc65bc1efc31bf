"""The command group, and the one place where errors become messages and exit statuses."""

from importlib import import_module

import click

from cardforge import __version__

# Each is the `command` of the module of that name, listed in --help in this order.
SECTIONS = {
    "Print": ("build", "calibrate", "decks", "theme"),
    "Write cards": ("new", "add", "validate", "show", "generate", "import", "export", "schema"),
    "Solve": ("solve", "check", "hint"),
    "Play": ("studio", "play", "practice", "replay", "simulate"),
    "Set up": ("completion",),
}
_MODULES = {"import": "import_"}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in SECTIONS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(
            f"cardforge.cli.commands.{_MODULES.get(cmd_name, cmd_name)}"
        ).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            # Click looks for near names only among the commands that are loaded.
            raise click.NoSuchCommand(args[0], possibilities=self.list_commands(ctx), ctx=ctx) from error

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in SECTIONS.items():
            commands = [(name, self.get_command(ctx, name)) for name in names]
            rows = [(name.ljust(10), one.get_short_help_str(64)) for name, one in commands if one]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> object:
        from cardforge.cli.console import guarded

        with guarded(ctx):
            return super().invoke(ctx)


@click.group(
    "cardforge",
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Example: cardforge build deck.yaml --paper long",
)
@click.version_option(__version__, prog_name="cardforge")
def main() -> None:
    """Turn one file into a printable board game of matchstick puzzles."""
