import re
from string import Formatter

import pytest
import yaml

from cardforge.base.bundled import DECKS, TEMPLATES
from cardforge.base.phrase import phrase
from cardforge.base.wording import Wording, languages, load_wording
from cardforge.base.yaml_loader import LOADER, PythonLoader

PLURAL_FORM = re.compile(r"\.(zero|one|two|few|many|other|\d+)$")


def blanks_by_key(language):
    """A language may have more or fewer plural forms than English, and may spell the count out."""
    found = {}
    for key, sentence in load_wording(language).sentences.items():
        blanks = {name for _, name, _, _ in Formatter().parse(sentence) if name}
        found.setdefault(PLURAL_FORM.sub("", key), set()).update(blanks - {"n"})
    return found


@pytest.mark.parametrize("language", [language for language in languages() if language != "en"])
def test_every_language_has_the_keys_and_blanks_of_english(language):
    assert blanks_by_key(language) == blanks_by_key("en")


@pytest.mark.parametrize("language", languages())
def test_a_plural_has_a_form_for_any_count(language):
    sentences = load_wording(language).sentences
    assert [key for key in sentences if key.endswith(".one") and key[:-3] + "other" not in sentences] == []


def test_plurals_lists_and_phrases_within_phrases():
    sentences = {
        "plurals.one_if": "n = 1",
        "n.0": "none",
        "n.one": "one",
        "n.other": "{n}!",
        "common.list": "{most} & {last}",
        "a": "{b}",
    }
    say = Wording("xx", sentences).say
    assert say("a", b=tuple(phrase("n", n=n) for n in range(3))) == "none, one & 2!"
    assert say("a", b="{n}") == "{n}"


def test_a_language_with_four_plural_forms_is_only_data():
    polish = {
        "plurals.one_if": "i = 1 and v = 0",
        "plurals.few_if": "v = 0 and i % 10 = 2..4 and i % 100 != 12..14",
        "plurals.many_if": "v = 0 and i % 10 = 0..1,5..9 or v = 0 and i % 100 = 12..14",
        **{f"sticks.{form}": form for form in ("one", "few", "many", "other")},
    }
    forms = [Wording("pl", polish).say("sticks", n=n) for n in (1, 2, 5, 12, 22, 100, 1.5)]
    assert forms == ["one", "few", "many", "many", "few", "many", "other"]


def test_a_missing_sentence_is_named_with_its_file():
    with pytest.raises(LookupError, match=r"wording/xx.yaml lacks the sentence `rules.title`"):
        Wording("xx", {}).say("rules.title")


def test_a_variant_stands_in_where_it_has_a_sentence():
    wording = Wording("xx", {"a": "flag", "a@page": "button", "b": "same"})
    assert [wording.variant("page").say(key) for key in "ab"] == ["button", "same"]
    assert wording.say("a") == "flag"


def test_bundled_files_read_alike_where_pyyaml_has_no_c_parser():
    paths = [*TEMPLATES.rglob("*.yaml"), *DECKS.glob("*.yaml")]
    for path in paths:
        text = path.read_text(encoding="utf-8")
        assert yaml.load(text, PythonLoader) == yaml.load(text, LOADER), path
