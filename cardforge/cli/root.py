"""The command group, and the one place where errors become messages and exit statuses."""

from importlib import import_module

import click

from cardforge.base import __version__

# Each module has a `<name>_command` for each of its names.
_NAMES_IN = {
    "teaching": "lesson",
    "printing": "build calibrate decks theme",
    "writing": "new add validate show generate import export schema",
    "solving": "solve check hint",
    "playing": "studio play practice replay simulate",
    "root": "completion",
}
_MODULES = {name: module for module, names in _NAMES_IN.items() for name in names.split()}
SECTIONS = {
    "Start here": "lesson build studio",
    "Write cards": "new validate add generate decks import export",
    "Solve": "solve check hint show",
    "Play": "play practice replay simulate",
    "Set up": "calibrate theme schema completion",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(
            import_module(f"cardforge.cli.{_MODULES[cmd_name]}"), f"{cmd_name}_command"
        )
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            # Click looks for near names only among the commands that are loaded.
            raise click.NoSuchCommand(args[0], possibilities=self.list_commands(ctx), ctx=ctx) from error

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in SECTIONS.items():
            commands = [(name, self.get_command(ctx, name)) for name in names.split()]
            rows = [(name.ljust(10), one.get_short_help_str(64)) for name, one in commands if one]
            with formatter.section(heading):
                formatter.write_dl(rows)
        click.Command.format_options(self, ctx, formatter)

    def invoke(self, ctx: click.Context) -> object:
        from cardforge.cli.console import guarded

        with guarded(ctx):
            return super().invoke(ctx)


@click.group(
    "cardforge",
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  cardforge lesson --grade 4 --topic perimeter
  cardforge build --paper long""",
)
@click.version_option(__version__, prog_name="cardforge")
def main() -> None:
    """Print maths lessons with sticks, and a board game of matchstick puzzles."""


@click.command(
    "completion",
    epilog="""\b
Examples, each a line for that shell's start-up file:
  eval "$(cardforge completion bash)"
  eval "$(cardforge completion zsh)"
  cardforge completion fish | source
  cardforge completion powershell | Out-String | Invoke-Expression""",
)
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish", "powershell"], case_sensitive=False))
@click.pass_context
def completion_command(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands with the Tab key."""
    from click.shell_completion import get_completion_class

    completion = get_completion_class(shell)
    assert completion is not None
    click.echo(completion(ctx.find_root().command, {}, "cardforge", "_CARDFORGE_COMPLETE").source())
