"""The blanks of a lesson: the values that `with` offers for them, and a tree with them filled in."""

import ast
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from types import CodeType

from cardforge.base.fields import Report, Values, is_empty, report_twice, value_name
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.base.spelling import folded, quoted, suggestion
from cardforge.base.tree import Items, Node, Pairs, Text, Unreadable, pairs_in, plain, spelled
from cardforge.base.wording import languages
from cardforge.formats.lesson.walks import FORMS, walked

Blanks = Mapping[str, Node]

_NAME = "[a-z][a-z_0-9]*"
# $name, or $(arithmetic) with brackets up to two deep.
_BLANK = re.compile(rf"\$({_NAME}|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\(|\$)")
_RANGE = re.compile(r"(-?[0-9]{1,4}) *\.\. *(-?[0-9]{1,4})")
# Two dots between numbers or blanks are meant as a range, and not as words.
_LIKE_A_RANGE = re.compile(r"[-$\d].*(?<!\.)\.\.(?!\.).*|\.\. *\d+")
_FUNCTIONS = {"min": min, "max": max, "abs": abs}
_ARITHMETIC = (
    *(ast.Expression, ast.Name, ast.Load, ast.Constant, ast.BinOp, ast.UnaryOp, ast.USub),
    *(ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.BoolOp, ast.And, ast.Or, ast.Compare),
    *(ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)
_LONGEST_SUM, _LONGEST_TEXT, MAX_TRIES = 200, 5000, 3000
_GOLDEN_SHARE = (5**0.5 - 1) / 2


@lru_cache(maxsize=1024)
def _compiled(text: str) -> CodeType:
    """Only whole numbers, names and the operations that are listed get past this."""
    try:
        tree = ast.parse(text[: _LONGEST_SUM + 1].strip(), mode="eval")
    except (SyntaxError, ValueError):
        tree = None
    if not tree or len(text) > _LONGEST_SUM or not all(map(_is_arithmetic, ast.walk(tree))):
        raise Fault(phrase("problem.lesson.not_arithmetic", text=quoted(text)))
    return compile(tree, "", "eval")


def _is_arithmetic(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", None) in _FUNCTIONS
    return isinstance(node, _ARITHMETIC) and (not isinstance(node, ast.Constant) or type(node.value) is int)


def _named(name: str, blanks: Blanks) -> Node:
    if name not in blanks:
        advice = suggestion(name, blanks) if blanks else None
        raise Fault(phrase("problem.lesson.no_such_blank", name=name), advice)
    return blanks[name]


def _number(name: str, blanks: Blanks) -> int:
    node = _named(name, blanks)
    if not (isinstance(node, Text) and re.fullmatch("-?[0-9]{1,30}", node.text)):
        raise Fault(phrase("problem.lesson.not_a_number", name=name, found=value_name(node)))
    return int(node.text)


def _worked_out(text: str, blanks: Blanks) -> int:
    code = _compiled(text)
    names = {one: _FUNCTIONS.get(one) or _number(one, blanks) for one in code.co_names}
    try:
        return int(eval(code, {"__builtins__": {}}, names))
    except (TypeError, ZeroDivisionError):
        raise Fault(phrase("problem.lesson.no_result", text=quoted(text))) from None


def names_used(node: Node) -> set[str]:
    """Every name on which its filling can depend, and perhaps a few more."""
    return set(re.findall(_NAME, " ".join(_BLANK.findall(str(plain(node))))))


class Filler:
    """Fills trees in one language. What can't be filled is reported, and left unreadable.

    `unusual_texts` are those words of the language that have signs beyond ASCII, which a font may lack.
    """

    def __init__(self, language: str, report: Report) -> None:
        self.report, self._language, self._languages = report, language, languages()
        self.unusual_texts: dict[str, Node] = {}

    def filled(self, node: Node, blanks: Blanks) -> Node:
        """With its blanks filled, each text in the one language, and each walk as a list."""
        try:
            if isinstance(node, Text):
                return self._text(node, blanks)
            if isinstance(node, Pairs):
                return self._group(node, blanks)
        except Fault as fault:
            self.report.error(node, fault.cause, fault.advice)
            return Unreadable(node.origin, node.line, node.column)
        if isinstance(node, Items):
            return replace(node, items=[self.filled(one, blanks) for one in node.items])
        return node

    def choices(self, keys: Values, known: Blanks, start: int = 0) -> Iterator[Blanks]:
        """`known`, with each choice of values under `with` for which `where` holds. Next ones lie far apart.

        From a `start` of 0, the first is the first value of each.
        """
        offers = list(self._offers(keys.get("with"), known))
        total = math.prod(len(values) for _, values in offers)
        stride = next(one for one in count(round(total * _GOLDEN_SHARE) or 1) if math.gcd(one, total) == 1)
        for turn in range(min(total, MAX_TRIES)):
            index, blanks = (start + turn) * stride, dict(known)
            for names, values in offers:
                index, at = divmod(index, len(values))
                blanks |= self._unpacked(names, self.filled(values[at], blanks))
            if "where" not in keys or self._holds(keys["where"], blanks):
                yield blanks

    def _holds(self, condition: Node, blanks: Blanks) -> bool:
        with self.report.catching(condition.where):
            return bool(_worked_out(str(plain(condition)).replace("$", ""), blanks))
        return True

    def _offers(self, group: Node | None, known: Blanks) -> Iterator[tuple[list[str], Sequence[Node]]]:
        if group and not isinstance(group, Pairs):
            self.report.error(group, phrase("problem.lesson.with_form"))
        for key, value in self._once_each(group) if isinstance(group, Pairs) else ():
            names, values = [name.strip() for name in key.text.split(",")], self._values(value, known)
            if not all(re.fullmatch(_NAME, name) and name not in _FUNCTIONS for name in names):
                self.report.error(key, phrase("problem.lesson.blank_name", name=quoted(key.text)))
            elif not values:
                self.report.error(value, phrase("problem.lesson.no_values", name=key.text))
            else:
                yield names, values

    def _values(self, offer: Node, known: Blanks) -> Sequence[Node]:
        """Those of a list or a range, or else the one. A range's ends can't wait for their neighbours."""
        if not (isinstance(offer, Text) and _LIKE_A_RANGE.fullmatch(offer.text)):
            return offer.items if isinstance(offer, Items) else [offer]
        is_known = names_used(offer) <= {*known, *_FUNCTIONS}
        ends = is_known and _RANGE.fullmatch(str(plain(self.filled(offer, known))))
        return (
            [replace(offer, text=str(one)) for one in range(int(ends[1]), int(ends[2]) + 1)] if ends else []
        )

    def _unpacked(self, names: list[str], value: Node) -> Blanks:
        if len(names) == 1:
            return {names[0]: value}
        if isinstance(value, Items) and len(value.items) == len(names):
            return dict(zip(names, value.items, strict=True))
        self.report.error(value, phrase("problem.lesson.row_length", names=", ".join(names), n=len(names)))
        return dict.fromkeys(names, Unreadable(value.origin, value.line, value.column))

    def _text(self, node: Text, blanks: Blanks) -> Node:
        def value(found: re.Match[str]) -> str:
            if found[1][0] in "$(":
                return "$" if found[1] == "$" else str(_worked_out(found[1], blanks))
            if not isinstance(named := _named(found[1], blanks), Text):
                raise Fault(phrase("problem.lesson.not_in_text", name=found[1]))
            return named.text

        is_a_drawing = "\n" in node.text and not any(map(str.isalpha, node.text))
        if not (node.text.isascii() or is_a_drawing):
            self.unusual_texts.setdefault(node.text, node)
        whole = blanks.get(node.text[1:]) if node.text[:1] == "$" else None
        if whole and not isinstance(whole, Text):
            return whole
        if len(text := _BLANK.sub(value, node.text)) > max(_LONGEST_TEXT, len(node.text)):
            raise Fault(phrase("problem.lesson.too_long", most=f"{_LONGEST_TEXT:,}"))
        return replace(node, text=text)

    def _once_each(self, node: Pairs) -> list[tuple[Text, Node]]:
        pairs, first = pairs_in(node) or [], dict[str, Text]()
        for key, _ in pairs:
            if first.setdefault(folded(key.text), key) is not key:
                report_twice(self.report, key, first[folded(key.text)], f"`{key.text}`")
        return pairs

    def _group(self, node: Pairs, blanks: Blanks) -> Node:
        pairs = pairs_in(node) or []
        if any(folded(key.text) in self._languages for key, _ in pairs):
            if stray := next((key for key, _ in pairs if folded(key.text) not in self._languages), None):
                raise Fault(
                    phrase(
                        "problem.lesson.not_a_language", name=quoted(stray.text), codes=tuple(self._languages)
                    )
                )
            given = {folded(key.text): text for key, text in self._once_each(node) if not is_empty(text)}
            return self.filled(given.get(self._language) or next(iter(given.values()), pairs[0][1]), blanks)
        if len(pairs) == 1 and (form := folded(pairs[0][0].text)) in FORMS:
            walk = self.filled(pairs[0][1], blanks)
            if isinstance(walk, Unreadable):
                return walk
            at = node.origin, node.line, node.column
            rows = walked(form, str(plain(walk)))
            return Items(*at, [Items(*at, [Text(*at, spelled(one)) for one in row]) for row in rows])
        return replace(node, pairs=[(key, self.filled(value, blanks)) for key, value in pairs], merged=())
