import subprocess
import sys

DECK = "cardforge: 1\ncards:\n- {title: Why not?, equation: 6+4=4, move: 1}\n- {equation: 9-3=0, move: [1}\n"
CODE = """
import sys
sys.modules["yaml._yaml"] = None
import yaml, cardforge
from cardforge.source.yaml.editor import set_value
assert not hasattr(yaml, "CBaseLoader")
assert set_value("a: {b: Why?}\\n", ("c",), 1) == "a: {b: Why?}\\nc: 1\\n"
print(*(f"{problem.where.line} {problem.code}" for problem in cardforge.validate(sys.argv[1])))
"""


def test_a_deck_is_read_and_edited_by_the_parser_in_python(tmp_path):
    (tmp_path / "a.yaml").write_text(DECK, encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", CODE, tmp_path / "a.yaml"], capture_output=True, text=True)
    assert (done.stdout.strip(), done.stderr) == ("4 yaml.no_comma", "")
