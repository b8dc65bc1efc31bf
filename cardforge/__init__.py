"""Printable classroom board games of matchstick puzzles."""

from cardforge.version import __version__

__all__ = ["__version__"]
