"""The `cardforge: 1` that decks, themes, settings and recorded games start with."""

from cardforge.base.fields import Field, Record, Report, Values, is_empty
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.spelling import folded
from cardforge.base.tree import Pairs, Tree
from cardforge.base.values import Integer, number_in

FORMAT_VERSION = 1
VERSION = Field(
    "cardforge",
    Integer(1, FORMAT_VERSION),
    f"The version of the format: {FORMAT_VERSION}.",
    mistaken=("version", "format"),
)


def read_root(tree: Tree, record: Record, report: Report) -> Values:
    """The keys of a whole file. Raises where it has none, or is of a newer format."""
    root = tree.root
    for key, value in root.pairs if isinstance(root, Pairs) else ():
        if folded(key.text) == VERSION.name and (version := number_in(value) or 0) > FORMAT_VERSION:
            raise CardforgeError(
                Problem(
                    phrase("problem.deck.newer_format", version=float(version), known=FORMAT_VERSION),
                    value.where,
                )
            )
    report.extend(tree.problems)
    if is_empty(root):
        root = Pairs(root.origin, root.line, root.column, [])
    values = record.read(root, report)
    if values is None:
        raise CardforgeError(*report.in_order())
    return values
