"""A long YAML text without the middle of its long lists, since every edit reads the whole text again."""

from collections.abc import Mapping
from typing import NamedTuple

from cardforge.base.spelling import folded
from cardforge.source.yaml.spans import Span, dash_of, line_start, spans_of

_KEPT_AT_THE_END = 50


class Abridged(NamedTuple):
    """`cuts` has the lines that each comment in the `text` stands for.

    `left_out` has, under each key at the top, the indexes or keys of the entries among those lines.
    """

    text: str
    cuts: Mapping[str, str]
    left_out: Mapping[str, frozenset[str]]

    @classmethod
    def of(cls, text: str) -> "Abridged":
        """The first and the last entries stay, and with them the layout that new ones follow."""
        root, cuts, left_out = spans_of(text), {}, {}
        pairs = root.pairs if root.kind == "mapping" and not any(one.target for one in root.walk()) else []
        for key, value in reversed(pairs):
            is_list = value.kind == "list"
            entries = value.children if is_list else value.children[::2]
            if len(entries) <= 2 * _KEPT_AT_THE_END:
                continue
            first, last = (_start_of(text, one) for one in (entries[1], entries[-_KEPT_AT_THE_END]))
            mark = f" #\ue000{key.start}\n " if value.is_bracketed else f"#\ue000{key.start}\n"
            cuts[mark], text = text[first:last], text[:first] + mark + text[last:]
            names = range(len(entries)) if is_list else [one.scalar for one in entries]
            left_out[folded(str(key.scalar))] = frozenset(map(str, names[1:-_KEPT_AT_THE_END]))
        return cls(text, cuts, left_out)

    @property
    def whole(self) -> str:
        text = self.text
        for mark, lines in self.cuts.items():
            text = text.replace(mark, lines)
        return text


def _start_of(text: str, entry: Span) -> int:
    assert entry.parent
    if entry.parent.is_bracketed:
        return entry.start
    return line_start(text, dash_of(text, entry) if entry.parent.kind == "list" else entry.start)
