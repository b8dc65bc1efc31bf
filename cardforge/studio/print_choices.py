"""The build options between the Print page and the core. A request never names a file of the computer."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardforge.app.fitted_kit import FittedKit
from cardforge.app.kits import chosen_cards, deck_and_options, fitted_kit, week_stem
from cardforge.app.options import OfferedOption, offered_options
from cardforge.base.problems import CardforgeError
from cardforge.formats.settings import keep_settings, read_settings, resolve_options, settings_path
from cardforge.formats.theme_parser import load_theme
from cardforge.model.build_options import OPTIONS, BuildOptions
from cardforge.source.files import write_file
from cardforge.studio.calls import Call, malformed
from cardforge.studio.workspace import Workspace

# In a call, `language` is the page's and `dpi` a preview's.
_KEYS = {"language": "kit_language", "dpi": "picture_dpi"}
UPLOADS = ("logo", "font")
_UPLOADED = re.compile(r"[0-9a-f]{12}/\w[\w .-]{0,79}")


def options_of(call: Call) -> BuildOptions:
    """The options that the call gives, each under its own name, settled."""
    return resolve_options(_choices(call))


def chosen_kit(workspace: Workspace, options: BuildOptions, pieces: Sequence[str]) -> FittedKit:
    """Of the open deck; or, where a week is chosen, of the cards that are dealt for it.

    A choice of cards never changes a class's plan. It picks among that plan's cards, by their numbers.
    """
    deck, options = deck_and_options(None if options.week else workspace.proved(), options)
    if options.lesson is None or not options.cards:
        return fitted_kit(deck.proved(), options, pieces)
    fitted = fitted_kit(deck.proved(), replace(options, cards=()), pieces)
    numbered = [replace(one, card=replace(one.card, id=str(one.card.number))) for one in fitted.kit.cards]
    chosen = {one.card.number for one in chosen_cards(numbered, options.cards)}
    cards = tuple(one for one in fitted.kit.cards if one.card.number in chosen)
    return fitted._replace(kit=replace(fitted.kit, cards=cards))


def file_stem(workspace: Workspace, options: BuildOptions) -> str:
    return week_stem(options) if options.week else workspace.path.stem


def keep_choices(call: Call) -> None:
    """Puts in the settings file those of the call's options that belong there."""
    options_of(call)
    keep_settings({name: text for name, text in _choices(call).items() if OPTIONS[name].kept})


def describe_form() -> list[dict[str, object]]:
    """A field for each option. Its `value` is that of the settings, or else the default."""
    settings: dict[str, str] = {}
    # A fault in the settings is shown with the preview, and must not keep the form from opening.
    with suppress(CardforgeError):
        settings = read_settings()
    options = [one for one in offered_options() if one.declared.takes != "FILES"]
    return [_describe_field(option, settings.get(option.name)) for option in options]


def keep_upload(option: str, name: str, data: bytes) -> str:
    """Checks a logo or a font, and keeps it beside the settings. Returns the name by which to choose it."""
    from cardforge.base.problems import Fault
    from cardforge.formats.font_files import parse_font
    from cardforge.formats.logo_files import parse_logo

    name = re.sub(r"[^\w .-]", "-", name)[-70:].strip(" .-") or option
    try:
        parse_font(name, data, "regular") if option == "font" else parse_logo(name, data, load_theme().brand)
    except Fault as fault:
        raise CardforgeError(fault.problem()) from None
    kept = f"{hashlib.sha256(data).hexdigest()[:12]}/{name}"
    write_file(_path_of(kept), data)
    return kept


def uploaded_file(kept: str) -> Path | None:
    return _path_of(kept) if _UPLOADED.fullmatch(kept) else None


def _path_of(uploaded: str) -> Path:
    return (settings_path().parent / "files" / uploaded).absolute()


def _choices(call: Call) -> dict[str, str]:
    choices = {}
    for name, option in OPTIONS.items():
        key = _KEYS.get(name, name)
        if not call.has(key) or option.takes == "FILES":
            continue
        given = call.values[key]
        text = (str(given) if isinstance(given, int | float) else call.text(key)).strip()
        if option.takes == "FILE" and text and text not in option.names:
            if name not in UPLOADS or not _UPLOADED.fullmatch(text):
                malformed(f"`{key}` must be a bundled name, or that of an upload")
            text = str(_path_of(text))
        # A blank field leaves its option unchosen, but a blank name, logo or font means none.
        if text or option.takes == "NAME" or name in UPLOADS:
            choices[name] = text
    return choices


def _describe_field(option: OfferedOption, setting: str | None) -> dict[str, object]:
    declared = option.declared
    # Names that mean the same, such as letter and short, are offered once.
    names = list(dict.fromkeys(declared.spelling(declared.parse(name)) for name in declared.names))
    return {
        "name": option.name,
        "key": _KEYS.get(option.name, option.name),
        "section": declared.section,
        "help": declared.help,
        "takes": "SWITCH" if declared.is_switch else declared.takes,
        "names": names,
        "is_common": declared.common,
        "is_kept": declared.kept,
        "value": option.default if setting is None else declared.spelling(declared.parse(setting)),
    }
