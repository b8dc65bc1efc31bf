"""The `cardforge` command. A command's module imports only click until it runs."""

from cardforge.cli.root import main

__all__ = ["main"]
