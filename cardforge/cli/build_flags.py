"""Commands whose flags are made from the build options. These are loaded only when such a command is used."""

import os.path
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import click

from cardforge.cli.console import as_wrong_usage

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from cardforge.app.options import OfferedOption

_HEADINGS = {
    "what": "What to build",
    "printer": "Paper and printer",
    "cards": "Cards",
    "look": "Look",
    "lesson": "A class and its lesson",
    "pace": "The length of the game",
    "extras": "Worksheets and pictures",
}


class _Checked(click.ParamType):  # type: ignore[type-arg]
    """Refuses a bad value as wrong usage, and hands a good one on as it was typed."""

    def __init__(self, option: "OfferedOption") -> None:
        self.name, self._option = option.name, option

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from cardforge.app.options import parse_flag

        with as_wrong_usage():
            parse_flag(self.name, value)
        return value

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        found = [CompletionItem(name) for name in self._option.names if name.startswith(incomplete)]
        return found or [CompletionItem(incomplete, type="file")] * (
            self._option.declared.takes[:4] == "FILE"
        )


def _listed(_: click.Context, __: click.Parameter, values: Sequence[str]) -> Sequence[str] | None:
    return values or None


def _files(_: click.Context, __: click.Parameter, values: Sequence[str]) -> Sequence[str] | None:
    """Commas part the names, unless a file has just that name."""
    parts = ([text] if os.path.isfile(text) else map(str.strip, text.split(",")) for text in values)  # noqa: PTH113
    return [name for names in parts for name in names if name] or None


def _as_click(option: "OfferedOption") -> click.Option:
    declared, flag = option.declared, option.flag
    if declared.is_switch:
        flags = f"--{flag}/--no-{flag}" if option.can_be_off else f"--{flag}"
        return click.Option([flags, option.name], is_flag=True, default=None, help=declared.help)
    is_list = declared.takes in ("PIECES", "LIST", "FILES")
    return click.Option(
        [f"--{flag}", option.name],
        type=_Checked(option),
        metavar="|".join(filter(None, [*declared.names, declared.takes])),
        multiple=is_list,
        callback=(_files if declared.takes == "FILES" else _listed) if is_list else None,
        help=declared.help + (f" Default: {option.default}." if option.default else ""),
    )


class CommandWithBuildOptions(click.Command):
    """It has a flag for each build option that `takes` is true of.

    `usual` are its own defaults. Its help opens with the parameters that `first` names, in that order.
    """

    def __init__(
        self,
        *arguments: Any,
        takes: Callable[["OfferedOption"], bool] = lambda option: True,
        usual: Mapping[str, str] | None = None,
        first: Sequence[str] = (),
        **more: Any,
    ) -> None:
        super().__init__(*arguments, **more)
        self._takes, self._usual, self._first = takes, usual or {}, first
        self._headings: dict[str, str] = {}

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        if not self._headings:
            from cardforge.app.options import offered_options

            taken = filter(self._takes, offered_options())
            options = [one._replace(default=self._usual.get(one.name, one.default)) for one in taken]
            self._headings = {option.name: _HEADINGS[option.declared.section] for option in options}
            self.params += map(_as_click, options)
        return super().get_params(ctx)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [one for one in self.get_params(ctx) if isinstance(one, click.Option)]
        others = "Other options" if self._first else "Options"
        sections = {
            "Most used": [one for name in self._first for one in options if one.name == name],
            "Options": [],
            **{heading: [] for heading in _HEADINGS.values()},
        }
        for option in options:
            if option.name not in self._first:
                sections.setdefault(self._headings.get(option.name or "", others), []).append(option)
        for heading, section in sections.items():
            if rows := [row for option in section if (row := option.get_help_record(ctx))]:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=24)
        if "only" in self._headings:
            from cardforge.app.options import offered_pieces

            with formatter.section("Pieces (a plain build makes those marked *)"):
                formatter.write_dl([(name + " *" * usual, about) for name, about, usual in offered_pieces()])
