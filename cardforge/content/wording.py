"""The sentences of one language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import yaml

from cardforge.bundled import TEMPLATES
from cardforge.phrase import Phrase, Value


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
    return sorted({path.name.split(".")[0] for path in (TEMPLATES / "wording").glob("*.yaml")})


@cache
def load_wording(language: str) -> Wording:
    sentences: dict[str, str] = {}
    for path in sorted((TEMPLATES / "wording").glob(f"{language}.*yaml")):
        sentences |= _flatten(yaml.load(path.read_bytes(), yaml.CBaseLoader) or {})
    return Wording(language, sentences)
