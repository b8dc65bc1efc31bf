"""The wording for a language that a user named."""

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.spelling import first_few, quoted, suggestion
from cardforge.base.wording import Wording, lacking, languages, load_wording

# The tests hold these to English, which spares every command the reading of two whole files.
_TESTED = ("en", "fil")


def wording_for(language: str) -> Wording:
    """Raises `CardforgeError` where there is no such language, or its file lacks a sentence."""
    if language not in languages():
        raise CardforgeError(
            Problem(
                phrase("problem.no_language", name=quoted(language)), advice=suggestion(language, languages())
            )
        )
    if language not in _TESTED and (keys := lacking(language)):
        cause = phrase("problem.language_lacks", n=len(keys), keys=first_few(keys, 5))
        raise CardforgeError(Problem(cause, Location(f"templates/wording/{language}.yaml")))
    return load_wording(language)
