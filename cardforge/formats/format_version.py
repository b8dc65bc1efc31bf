"""The keys that decks, themes, settings and recorded games all have: `cardforge: 1`, and `encoding`."""

import re

from cardforge.base.fields import Custom, Field, Record, Report, Values, is_empty, value_name
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.spelling import folded
from cardforge.base.tree import Node, Pairs, Text, Tree
from cardforge.base.values import Integer, number_in
from cardforge.source.encodings import codec_named

FORMAT_VERSION = 1
VERSION = Field(
    "cardforge",
    Integer(1, FORMAT_VERSION),
    f"The version of the format: {FORMAT_VERSION}.",
    mistaken=("version", "format"),
)


def _encoding(node: Node, report: Report, name: str) -> str | None:
    """It was used to decode the file, and is only checked here."""
    codec = codec_named(node.text) if isinstance(node, Text) else None
    if isinstance(node, Text) and re.fullmatch("utf-?(16|32)(-?[lb]e)?(-bom)?", folded(node.text)):
        return node.text  # such a file is known by its bytes
    if codec is None:
        report.error(node, phrase("problem.encoding.unknown", found=value_name(node)))
    return codec


ENCODING = Field("encoding", Custom(_encoding, {"type": "string"}), "That of a file which is not UTF-8.")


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
