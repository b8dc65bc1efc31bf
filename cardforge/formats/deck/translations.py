"""`translations:`, the texts of a card or a deck in other languages."""

from cardforge.base.fields import Custom, Field, Record, Report, Values
from cardforge.base.phrase import phrase
from cardforge.base.tree import Node
from cardforge.base.wording import languages
from cardforge.model.deck import Translation


def translations_of(*texts: Field) -> Field:
    """The key that gives these fields again, by language."""
    one = Record(phrase("problem.deck.translation"), *texts)
    by_language = Record(
        phrase("problem.deck.translations"),
        *(Field(code, one, f"The texts for a kit in the language {code}.") for code in languages()),
        example="{fil: {title: Isda}}",
    )

    def read(node: Node, report: Report, name: str) -> tuple[Translation, ...]:
        given: dict[str, Values] = by_language.read(node, report, name) or {}
        return tuple(
            Translation(code, tuple(sorted(values.items())), values.locations())
            for code, values in sorted(given.items())
            if values
        )

    description = "Texts that take the place of these when the kit is in another language."
    return Field("translations", Custom(read, by_language.schema()), description)
