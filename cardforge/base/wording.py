"""The sentences of one language."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

import yaml

from cardforge.base.bundled import TEMPLATES, names_in
from cardforge.base.phrase import Phrase, Value
from cardforge.base.yaml_loader import LOADER

_FOLDER = TEMPLATES / "wording"
_SECTION = re.compile(r"\n(?=\w)")
_FORM = re.compile(r"\.(zero|one|two|few|many|other|\d+)$")
_PLURALS = ("zero", "one", "two", "few", "many")
# Plural rules are as Unicode CLDR writes them: `v = 0 and i % 10 = 2..4 and i % 100 != 12..14`.
_RELATION = re.compile(r"\s*([nivwftec])\s*(?:%\s*(\d+)\s*)?(!?=)\s*([\d.,\s]+)")


class WordingError(LookupError):
    """A fault of the program or of a wording file, not of a user."""


@dataclass(frozen=True, eq=False)
class Wording:
    """`sentences` has dotted keys. A plural has forms named by CLDR, or for an exact number: `key.0`.

    With the variant "page", a sentence `key@page` stands in for `key`.
    """

    language: str
    sentences: Mapping[str, str]
    variants: tuple[str, ...] = ()
    # Finding the form again was an eighth of the time that a long key takes to draw.
    _found: dict[tuple[str, object], str] = field(default_factory=dict, init=False, repr=False)

    def variant(self, name: str) -> "Wording":
        return Wording(self.language, self.sentences, (name, *self.variants))

    def say(self, what: str | Phrase, /, **values: Value) -> str:
        if isinstance(what, Phrase):
            return self.say(what.key, **{**dict(what.values), **values})
        blanks = {name: self.spell(value) for name, value in values.items()}
        asked = what, values.get("n")
        if asked not in self._found:
            self._found[asked] = self._form(*asked)
        return self._found[asked].format_map(blanks)

    def section(self, name: str) -> dict[str, str]:
        """The sentences under a key, by the rest of their keys."""
        prefix, sentences = f"{name}.", self.sentences
        keys = (
            sentences.keys_under(prefix.partition(".")[0]) if isinstance(sentences, _Sentences) else sentences
        )
        return {key.removeprefix(prefix): sentences[key] for key in keys if key.startswith(prefix)}

    def spell(self, value: Value) -> str:
        """Any value as text. Unlike `say`, it takes a string for itself and not for a key."""
        if isinstance(value, Phrase):
            return self.say(value)
        if isinstance(value, tuple):
            *most, last = [self.spell(item) for item in value]
            return self.say("common.list", most=", ".join(most), last=last) if most else last
        return f"{value:g}" if isinstance(value, float) else str(value)

    def _form(self, key: str, count: object) -> str:
        for name in (*(f"{key}@{variant}" for variant in self.variants), key):
            for form in self._forms(name, count):
                if form in self.sentences:
                    return self.sentences[form]
        if key.endswith("_hint"):
            return ""
        raise WordingError(f"templates/wording/{self.language}.yaml lacks the sentence `{key}`")

    def _forms(self, key: str, count: object) -> Iterator[str]:
        yield key
        if isinstance(count, int | float):
            rules = {name: rule for name in _PLURALS if (rule := self.sentences.get(f"plurals.{name}_if"))}
            yield from (f"{key}.{count:g}", f"{key}.{_plural_form(rules, count)}")
        else:
            yield f"{key}.{count}"
        yield f"{key}.other"


def _plural_form(rules: Mapping[str, str], number: float) -> str:
    """The name of the first rule that the number meets, or "other"."""
    whole, _, fraction = f"{abs(number):.6f}".rstrip("0").partition(".")
    digits, shown = len(fraction), int(fraction or 0)
    operands = {"n": abs(number), "i": int(whole), "v": digits, "w": digits, "f": shown, "t": shown}
    for name, rule in rules.items():
        if any(all(_holds(part, operands) for part in way.split(" and ")) for way in rule.split(" or ")):
            return name
    return "other"


def _holds(relation: str, operands: Mapping[str, float]) -> bool:
    found = _RELATION.fullmatch(relation)
    if not found:
        raise ValueError(f"`{relation}` is no CLDR plural rule")
    value = operands.get(found[1], 0)
    value = value % int(found[2]) if found[2] else value
    spans = [[int(end) for end in span.split("..")] for span in found[4].split(",")]
    return any(value in range(span[0], span[-1] + 1) for span in spans) == (found[3] == "=")


class _Sentences(Mapping[str, str]):
    """A wording file. A command uses few of its sections, so each is parsed when first asked for."""

    def __init__(self, text: str) -> None:
        self._parsed: dict[str, str] = {}
        self._unparsed: dict[str, list[str]] = {}
        for part in _SECTION.split(text):
            if not part.startswith("#"):
                self._unparsed.setdefault(part[: part.find(":")], []).append(part)

    def _parse(self, section: str) -> None:
        for text in self._unparsed.get(section, ()):
            self._parsed.update(_flatten(yaml.load(text, LOADER)))
        self._unparsed.pop(section, None)

    def keys_under(self, section: str) -> list[str]:
        """At least that section's keys, with no other section parsed for it."""
        self._parse(section)
        return list(self._parsed)

    def __getitem__(self, key: str) -> str:
        self._parse(key.partition(".")[0])
        return self._parsed[key]

    def __iter__(self) -> Iterator[str]:
        for section in list(self._unparsed):
            self._parse(section)
        return iter(self._parsed)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _flatten(tree: Mapping[str, object], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in tree.items():
        if isinstance(value, dict):
            flat |= _flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = str(value)
    return flat


def languages() -> list[str]:
    return names_in(_FOLDER)


@cache
def load_wording(language: str) -> Wording:
    """For one of `languages()`. A name that a user gave goes through `model.language.wording_for`."""
    return Wording(language, _Sentences((_FOLDER / f"{language}.yaml").read_text(encoding="utf-8")))


def lacking(language: str) -> list[str]:
    """The keys of English sentences that the language has in no form."""

    def keys(code: str) -> set[str]:
        return {_FORM.sub("", key) for key in load_wording(code).sentences if not key.startswith("plurals.")}

    return sorted(keys("en") - keys(language))
