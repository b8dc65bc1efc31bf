"""Changing a YAML text where it stands, so that its comments and layout are kept.

A path such as `("cards", 3, "move")` names a value; keys match in any letter case. An alias that an edit
would change from afar is first written out.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce, wraps
from typing import Concatenate, ParamSpec

from cardforge.base.spelling import folded
from cardforge.source.yaml import writer
from cardforge.source.yaml.spans import (
    Span,
    column,
    comments_in,
    dash_of,
    line_end,
    line_start,
    spans_of,
    with_comments_above,
    with_comments_below,
)

ValuePath = Sequence[str | int]
_Rest = ParamSpec("_Rest")
_Edit = Callable[Concatenate[str, _Rest], str]


def _keeping_line_ends(edit: _Edit[_Rest]) -> _Edit[_Rest]:
    @wraps(edit)
    def run(text: str, /, *rest: _Rest.args, **options: _Rest.kwargs) -> str:
        plain = text.replace("\r\n", "\n").replace("\r", "\n")
        edited = edit(plain if plain.endswith("\n") else plain + "\n", *rest, **options)
        return edited.replace("\n", "\r\n") if "\r\n" in text else edited

    return run


@_keeping_line_ends
def set_value(text: str, path: ValuePath, value: object) -> str:
    """Sets a value, and makes the mappings on the way to it. Of a mapping, only what differs is touched."""
    old = _find(spans_of(text), path)
    if old and old.value == value:
        return text
    if old and old.kind == "mapping" and isinstance(value, Mapping) and value:
        wanted = {_folded(key) for key in value}
        for key, one in value.items():
            text = set_value(text, (*path, key), one)
        for key in old.entries:
            if _folded(key) not in wanted:
                text = delete(text, (*path, str(key)))
        return text
    text, parent = _freed(text, path)
    if parent is None or parent.kind == "scalar":
        return set_value(text, path[:-1], {path[-1]: value})
    if _has_lines(value) and (opened := _without_braces(text, parent)):
        return set_value(opened, path, value)
    if old := _child(parent, path[-1]):
        return _replace(text, old, value)
    if parent.is_bracketed:
        return _insert_in_brackets(text, parent, len(parent.children), writer.inline({path[-1]: value})[1:-1])
    indent, end = column(text, parent.children[0].start), line_end(text, parent.end)
    return f"{text[:end]}\n{' ' * indent}{writer.entry(path[-1], value, indent)}{text[end:]}"


@_keeping_line_ends
def with_first_key(text: str, key: str, value: object) -> str:
    """Puts a new key before all the others of the document."""
    root = spans_of(text)
    if root.is_bracketed:
        return _insert_in_brackets(text, root, 0, writer.inline({key: value})[1:-1])
    at = root.children[0].start
    return f"{text[:at]}{writer.entry(key, value)}\n{' ' * column(text, at)}{text[at:]}"


@_keeping_line_ends
def delete(text: str, path: ValuePath) -> str:
    """Takes a key or an item out, if it is there. An item's comments go with it, and a key's stay."""
    text, parent = _freed(text, path)
    gone = parent and _child(parent, path[-1])
    if parent is None or gone is None:
        return text
    index = parent.children.index(gone)
    first = index - (parent.kind == "mapping")
    earlier, later = parent.children[:first], parent.children[index + 1 :]
    start = parent.children[first].start
    if parent.kind == "list" and not parent.is_bracketed:
        return delete_items(text, path[:-1], [index])
    if not earlier and not later:
        return _replace(text, parent, {} if parent.kind == "mapping" else [])
    if parent.is_bracketed:
        return text[:start] + text[later[0].start :] if later else text[: earlier[-1].end] + text[gone.end :]
    end, indent = line_end(text, gone.end), " " * column(text, start)
    comments = comments_in(text, gone, parent.children[first].end, end)
    rest = "".join(f"{indent}{comment}\n" for comment in comments) + text[end + 1 :]
    shares_its_line = text[line_start(text, start) : start].strip()
    return text[:start] + rest.lstrip() if shares_its_line else text[: line_start(text, start)] + rest


@_keeping_line_ends
def insert_item(text: str, path: ValuePath, index: int | None, *values: object) -> str:
    """Puts one or more values into the list at `path`, before `index`; with None, at its end."""
    text, items = _freed(text, (*path, -1))
    if items is None or not items.children:
        return set_value(text, path, list(values))
    index = len(items.children) if index is None else index
    if items.is_bracketed:
        return _insert_in_brackets(text, items, index, writer.inline(values)[1:-1])
    indent = column(text, dash_of(text, items.children[0]))
    lines = "".join(f"{' ' * indent}{writer.item(value, indent)}\n" for value in values)
    return _insert_lines(text, items, index, lines)


@_keeping_line_ends
def move_items(text: str, path: ValuePath, indexes: Sequence[int], to: int) -> str:
    """Moves items, with their comments, so that they stand together from the index `to`."""
    if list(indexes) == list(range(to, to + len(indexes))):
        return text
    text, items = _freed(text, *((*path, index) for index in indexes), moving=True)
    assert items
    moved = [items.children[index] for index in indexes]
    if items.is_bracketed:
        return insert_item(delete_items(text, path, indexes), path, to, *(item.value for item in moved))
    lines = "".join(text[with_comments_above(text, one) : with_comments_below(text, one)] for one in moved)
    rest = _without(text, moved)
    others = _find(spans_of(rest), path)
    assert others
    return _insert_lines(rest, others, to, lines)


@_keeping_line_ends
def delete_items(text: str, path: ValuePath, indexes: Sequence[int]) -> str:
    """Takes items out of a list, with their comments."""
    text, items = _freed(text, *((*path, index) for index in indexes))
    assert items
    if items.is_bracketed:
        return reduce(lambda rest, index: delete(rest, (*path, index)), sorted(indexes, reverse=True), text)
    rest = _without(text, [items.children[index] for index in indexes])
    return rest if len(indexes) < len(items.children) else set_value(rest, path, [])


@_keeping_line_ends
def set_in_items(text: str, path: ValuePath, indexes: Sequence[int], key: str, value: object) -> str:
    """Sets one key in several items of a list, or with None takes it out. A long text is parsed just once."""

    def edited(text: str, item: ValuePath) -> str:
        return delete(text, (*item, key)) if value is None else set_value(text, (*item, key), value)

    text, items = _freed(text, *((*path, index) for index in indexes), moving=True)
    assert items
    for index in sorted(indexes, reverse=True):
        if items.is_bracketed:
            text = edited(text, (*path, index))
        else:
            item = items.children[index]
            start, end = line_start(text, dash_of(text, item)), line_end(text, item.end) + 1
            text = text[:start] + edited(text[start:end], (0,)) + text[end:]
    return text


def _without(text: str, items: Sequence[Span]) -> str:
    for start, end in sorted(
        ((with_comments_above(text, one), with_comments_below(text, one)) for one in items), reverse=True
    ):
        text = text[:start] + text[end:]
    return text


def _folded(key: object) -> str:
    return folded(str(key))


def _child(span: Span, step: str | int) -> Span | None:
    span = span.target or span
    if span.kind == "mapping":
        return next((value for key, value in span.pairs if _folded(key.scalar) == _folded(step)), None)
    return span.children[step] if isinstance(step, int) and 0 <= step < len(span.children) else None


def _trail(root: Span, path: ValuePath) -> list[Span]:
    """The root, and the values along the path as far as they exist."""
    trail = [root]
    for step in path:
        if (child := _child(trail[-1], step)) is None:
            break
        trail.append(child)
    return trail


def _find(root: Span, path: ValuePath) -> Span | None:
    return next(iter(_trail(root, path)[len(path) :]), None)


def _freed(text: str, *paths: ValuePath, moving: bool = False) -> tuple[str, Span | None]:
    """The text with no alias or merge key tied to the values at `paths`, and in it their one parent."""
    path = paths[0]
    while True:
        root = spans_of(text)
        trail = _trail(root, path)[: len(path)]
        values = [last for each in paths for last in _trail(root, each)[len(path) :]]
        named = {*trail, *(one for value in values for one in value.walk())}
        bound = named if moving else set(trail)
        tied = [one for one in root.walk() if one.target and (one in bound or one.target in named)]
        tied = tied or [one for one in trail if _child(one, "<<")][:1]
        if not tied:
            return text, _find(root, path[:-1])
        for one in reversed(tied):
            text = _replace(text, one, one.value)


def _has_lines(value: object) -> bool:
    if isinstance(value, Mapping):
        return any(map(_has_lines, value.values()))
    return isinstance(value, str) and "\n" in value


def _without_braces(text: str, span: Span) -> str | None:
    """The text with a list's item `{a: 1, b: 2}` set out one key to a line; None for any other value."""
    if not (span.is_bracketed and span.children and span.parent) or text[span.start] != "{":
        return None
    if span.parent.kind != "list" or span.parent.is_bracketed:
        return None
    first, *others = (text[key.start : value.end] for key, value in span.pairs)
    end, below = line_end(text, span.end), "\n" + " " * column(text, span.start)
    return text[: span.start] + below.join([first + text[span.end : end], *others]) + text[end:]


def _replace(text: str, old: Span, value: object) -> str:
    parent = old.parent
    if parent is None or parent.is_bracketed:
        return text[: old.start] + writer.inline(value) + text[old.end :]
    if parent.kind == "list":
        start = dash_of(text, old)
        written = writer.item(value, column(text, start))
    else:
        key = parent.children[parent.children.index(old) - 1]
        start = text.index(":", key.end) + 1
        written = writer.after_colon(value, column(text, key.start), column(text, start) + 1)
    end = line_end(text, old.end)
    # Comments go on the first line, where they can't fall into a block of text.
    comments = "".join(f"  {comment}" for comment in comments_in(text, old, start, old.end))
    first, line_break, others = written.partition("\n")
    return text[:start] + first + comments + text[old.end : end] + line_break + others + text[end:]


def _insert_in_brackets(text: str, parent: Span, index: int, written: str) -> str:
    if index < len(parent.children):
        at = parent.children[index].start
        return f"{text[:at]}{written}, {text[at:]}"
    at = parent.children[-1].end if parent.children else parent.end - 1
    return f"{text[:at]}{', ' * bool(parent.children)}{written}{text[at:]}"


def _insert_lines(text: str, items: Span, index: int, lines: str) -> str:
    if index < len(items.children):
        at = with_comments_above(text, items.children[index])
    else:
        at = with_comments_below(text, items.children[-1])
    return text[:at] + lines + text[at:]
