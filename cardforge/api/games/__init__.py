"""Refereeing a game, and replaying a recorded one."""

from cardforge.api.games.referee import Referee
from cardforge.api.games.replaying import replay

__all__ = ["Referee", "replay"]
