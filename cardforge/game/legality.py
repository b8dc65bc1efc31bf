"""Which events the rules allow."""

from cardforge.base.phrase import Value, phrase
from cardforge.game.events import Event, LessonOver, Roll, RuleBroken
from cardforge.game.rules import DIE
from cardforge.game.state import State


def check(state: State, event: Event) -> None:
    """Raises `RuleBroken` unless this event may come next."""
    if state.stage == "over":
        raise _broken("over", "over", winner=state.finished[0])
    if isinstance(event, LessonOver):
        if state.lesson_over:
            raise _broken("lesson_over", "lesson_over")
        return
    player = event.player
    given = "roll" if isinstance(event, Roll) else "card"
    rule = f"together_{state.stage}" if state.rules.together and state.stage != "tie" else state.stage
    if player not in state.players:
        raise _broken("stranger", "players", player=player, players=state.players)
    if isinstance(event, Roll) and (type(event.value) is not int or event.value not in DIE):
        raise _broken("die", "die", number=event.value)
    if player not in state.waiting:
        fault = "home" if player in state.finished else f"turn_to_{state.needs}"
        raise _broken(fault, rule, player=player, due=state.waiting)
    if given != state.needs:
        raise _broken(f"needs_{state.needs}", rule, player=player)


def _broken(fault: str, rule: str, **values: Value) -> RuleBroken:
    return RuleBroken(phrase(f"game.refused.{fault}", **values), phrase(f"game.rule.{rule}", **values))
