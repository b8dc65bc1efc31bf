"""The sentences of one language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import yaml

from cardforge.bundled import TEMPLATES, names_in
from cardforge.phrase import Phrase, Value
from cardforge.problems import CardforgeError, Problem
from cardforge.source.spelling import did_you_mean, quoted

_FOLDER = TEMPLATES / "wording"


@dataclass(frozen=True, eq=False)
class Wording:
    """`sentences` has dotted keys. A plural has the forms `key.one` and `key.other`, and may have `key.0`."""

    language: str
    sentences: Mapping[str, str]

    def say(self, what: str | Phrase, /, **values: Value) -> str:
        if isinstance(what, Phrase):
            return self.say(what.key, **{**dict(what.values), **values})
        blanks = {name: self._spell(value) for name, value in values.items()}
        return self._form(what, values.get("n")).format_map(blanks)

    def _form(self, key: str, count: object) -> str:
        forms = (key, f"{key}.{count}", f"{key}.{'one' if count == 1 else 'other'}", f"{key}.other")
        for form in forms:
            if form in self.sentences:
                return self.sentences[form]
        raise KeyError(key)

    def _spell(self, value: Value) -> str:
        if isinstance(value, Phrase):
            return self.say(value)
        if isinstance(value, tuple):
            *most, last = [self._spell(item) for item in value]
            return self.say("common.list", most=", ".join(most), last=last) if most else last
        return f"{value:g}" if isinstance(value, float) else str(value)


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
    if language not in languages():
        raise CardforgeError(
            Problem(f"there is no language {quoted(language)}", hint=did_you_mean(language, languages()))
        )
    return Wording(
        language, _flatten(yaml.load((_FOLDER / f"{language}.yaml").read_bytes(), yaml.CBaseLoader))
    )
