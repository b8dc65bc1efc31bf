"""The practice page's own judge, run under Node."""

import json
import re
import shutil
import subprocess

from tests.support.one_file import lacking

_JUDGE_ALL = """
const [{ cards, words }, answers] = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
$typed.useWords(words);
console.log(JSON.stringify(answers.map(([at, typed]) => $stored.judgeByStored(cards[at], { typed }))));
"""


def deck_in(path):
    return json.loads(re.search(r'id="deck">(.*?)</script>', path.read_text(encoding="utf-8"))[1])


def cards_in(path):
    return deck_in(path)["cards"]


def page_verdicts(path, answers):
    """What the script in that practice page says to each (index of a card, typed answer)."""
    node = shutil.which("node") or lacking("no Node.js")
    script = re.search(r'(?s)<script type="module">(.*?)</script>', path.read_text(encoding="utf-8"))[1]
    # The last module starts the page, which needs a browser; an earlier one only listens for events.
    modules = script[: script.index("const $practice =")]
    judge = path.with_name("judge.cjs")
    judge.write_text(f"const addEventListener = () => {{}};\n{modules}{_JUDGE_ALL}", encoding="utf-8")
    given = json.dumps([deck_in(path), answers])
    run = subprocess.run([node, judge], input=given, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)
