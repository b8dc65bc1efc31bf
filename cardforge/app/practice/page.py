"""A deck as one HTML file for practice. It holds its scripts, styles and cards, and may load nothing else."""

import base64
import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import asdict
from html import escape
from os import PathLike
from pathlib import Path

from cardforge.app.decks import DeckSource, OpenedDeck, Progress, open_deck
from cardforge.app.made_files import save_made_file
from cardforge.app.practice.answers import stored_verdicts
from cardforge.base.bundled import WEB
from cardforge.base.wording import Wording
from cardforge.drawing.sticks import svg_shapes
from cardforge.formats.theme_parser import load_theme
from cardforge.formats.typed_words import vocabulary
from cardforge.model.language import wording_for
from cardforge.views.screen import on_screen

_STYLES = ("practice/practice.css", "shared/sticks.css", "shared/puzzle.css")
_SENTENCES = ("solve.", "common.level.")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\.(?:\./shared)?/(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+))", re.MULTILINE)

_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main tabindex="-1"><noscript>{needs_scripts}</noscript></main>
<script type="application/json" id="deck">{deck}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def practice(
    deck: DeckSource,
    path: str | PathLike[str],
    *,
    language: str | None = None,
    progress: Progress | None = None,
) -> OpenedDeck:
    """Writes the page, in the deck's language unless another is given. It replaces only an earlier one."""
    proved_deck = open_deck(deck).proved().checked()
    save_made_file(Path(path), practice_html(proved_deck, language, progress).encode())
    return proved_deck


def practice_html(
    proved_deck: OpenedDeck, language: str | None = None, progress: Progress | None = None
) -> str:
    language = language or proved_deck.deck.language
    wording, cards = wording_for(language), []
    for done, card in enumerate(proved_deck.cards, 1):
        cards.append(on_screen(card, wording) | {"stored": stored_verdicts(card, wording)})
        if progress:
            progress(done, len(proved_deck.cards))
    return _page(proved_deck.deck.in_language(language).title, cards, wording)


def _page(title: str, cards: list[dict[str, object]], wording: Wording) -> str:
    sentences = {key: text for key, text in wording.sentences.items() if key.startswith(_SENTENCES)}
    deck: dict[str, object] = {
        "title": title,
        "language": wording.language,
        "sentences": sentences,
        "cards": cards,
    }
    deck["shapes"] = svg_shapes()
    deck["words"] = vocabulary() if any(card["asks"] for card in cards) else {}
    script, style = "".join(_modules("practice", {}).values()), _style()
    return _PAGE.format(
        language=wording.language,
        policy=(
            f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; img-src data:; "
            "base-uri 'none'; form-action 'none'"
        ),
        title=escape(title),
        style=style,
        needs_scripts=escape(wording.say("practice.needs_scripts")),
        # With no `<` left, nothing that an author wrote can end the element.
        deck=json.dumps(deck, separators=(",", ":"), sort_keys=True).replace("<", "\\u003c"),
        script=script,
    )


def _modules(name: str, earlier: Mapping[str, str]) -> Mapping[str, str]:
    """A module after all that it imports, each in a scope of its own: a file can't import from a disk."""
    source = (WEB / ("practice" if name == "practice" else "shared") / f"{name}.js").read_text(
        encoding="utf-8"
    )
    for _, needed in _IMPORT.findall(source):
        if needed not in earlier:
            earlier = _modules(needed, earlier)
    body = _EXPORT.sub("", _IMPORT.sub(r"const \1 = $\2;", source))
    exported = ", ".join(_EXPORT.findall(source))
    return {**earlier, name: f"const ${name} = (() => {{\n{body}return {{ {exported} }};\n}})();\n"}


def _style() -> str:
    values = asdict(load_theme("colour")).items()
    colours = [
        f"--{name.replace('_', '-')}: {value};" for name, value in values if str(value).startswith("#")
    ]
    sheets = [(WEB / name).read_text(encoding="utf-8") for name in _STYLES]
    return "\n".join([f":root {{ {' '.join(colours)} }}", *sheets])


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
