"""What the two carriers of requests share, the server and the page's worker: refusing and cancelling."""

from types import FrameType

from cardforge.base.phrase import Phrase
from cardforge.base.problems import Problem
from cardforge.base.wording import languages
from cardforge.studio.calls import Call, Reply, refusal

_OWN = "cardforge."
# The front ends start and end the work, and must not be stopped in doing so.
_CARRIERS = ("cardforge.server", "cardforge.worker", __name__)
# A module that is half imported, or a set of files that is half written, would stay so.
_INDIVISIBLE = ("importlib", "_frozen_importlib", "cardforge.source.files")


class Cancelled(BaseException):
    """Raised inside work that nobody waits for any more. No `except Exception` can swallow it."""


def refusal_in(language: str, status: int, cause: Phrase) -> Reply:
    """A refusal in the page's language, or in English where there is no such language."""
    wording = Call({}, language if language in languages() else "en").wording
    return refusal(status, Problem(cause), wording=wording)


def is_safe_to_cancel(frame: FrameType | None) -> bool:
    """Whether `Cancelled` may be raised in this frame: our own code, and no import or write under way."""
    modules = []
    while frame:
        modules.append(str(frame.f_globals.get("__name__")))
        frame = frame.f_back
    is_own = bool(modules) and modules[0].startswith(_OWN) and not modules[0].startswith(_CARRIERS)
    return is_own and not any(module.startswith(_INDIVISIBLE) for module in modules)
