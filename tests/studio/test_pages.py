import re

import pytest

from cardforge.base.bundled import WEB
from cardforge.base.wording import languages, load_wording

SCRIPTS = [path.read_text(encoding="utf-8") for path in (WEB / "studio").rglob("*.js")]


@pytest.mark.parametrize("language", languages())
def test_every_sentence_that_a_script_names_is_in_the_wording(language):
    known = {name for key in load_wording(language).sentences for name in (key, key.removesuffix(".other"))}
    named = {key for script in SCRIPTS for key in re.findall(r'"(studio\.[\w.]+)"', script)}
    assert "studio.wall.new" in named
    assert named - known == set()


def test_no_script_turns_text_into_markup():
    markup = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write")
    assert SCRIPTS and [found for script in SCRIPTS for found in markup.findall(script)] == []
