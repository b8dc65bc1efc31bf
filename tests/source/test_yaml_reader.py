import pytest
import yaml
from hypothesis import assume, given
from hypothesis import strategies as st

from cardforge.base.problems import CardforgeError
from cardforge.base.tree import plain
from cardforge.source.yaml import composer
from cardforge.source.yaml.reader import MAX_LINES, clean_yaml, parse_yaml
from cardforge.source.yaml.writer import to_yaml
from tests.support.reading import marked, spot

APEX = "  +\n / \\\n+---+\n"
TWO_KEYS = {"c": [{"id": "a", "move": "1"}]}
MENDED = [
    ("title: Grade 5: Luna", {"title": "Grade 5: Luna"}),
    ("title: It's this: one  # why", {"title": "It's this: one"}),
    ("text: Think: one\n  more line", {"text": "Think: one more line"}),
    ("hint: Look here:", {"hint": "Look here:"}),
    ("title: *Stars*", {"title": "*Stars*"}),
    ("title: @home", {"title": "@home"}),
    ("title: [Easy] one", {"title": "[Easy] one"}),
    ('title: "Go" she said', {"title": '"Go" she said'}),
    ('title: "a" or "b"', {"title": '"a" or "b"'}),
    ("title: 'Ana's turn'", {"title": "Ana's turn"}),
    ('logo: "C:\\Users\\new.png"', {"logo": "C:\\Users\\new.png"}),
    ("title: “Ana’s: #1”  # why", {"title": "Ana’s: #1"}),
    ("title: ‘Ana’s’", {"title": "Ana’s"}),
    ('title: "half curled”', {"title": "half curled"}),
    ("title: “a” or “b”", {"title": "“a” or “b”"}),
    ("“title”: a", {"title": "a"}),
    ("c: {title: “a, b”, move: “1”}", {"c": {"title": "a, b", "move": "1"}}),
    ("c: {title: Grade 5: Luna, hint: Try #2}", {"c": {"title": "Grade 5: Luna", "hint": "Try #2"}}),
    ("c: {squares:3,\u00a0size:\u00a01\u00a0}", {"c": {"squares": "3", "size": "1"}}),
    ("goal: squares: 3", {"goal": {"squares": "3"}}),
    ("ink: #1C2430\nall: [#fff, #D55E00]", {"ink": "#1C2430", "all": ["#fff", "#D55E00"]}),
    ("c:\n  - id: a\n\tmove: 1", TWO_KEYS),
    ("c:\n\t- id: a\n\t\tmove: 1\n\t\n", TWO_KEYS),
    ("c:\n\t- id: a\n\t  move: 1", TWO_KEYS),
    ("c:\n-\tid: a\n\tmove:\t1", TWO_KEYS),
    ("c:\n\u00a0 -\u00a0id:\u00a0a\u00a0\n \u00a0 \u00a0move: 1\u00a0# why", TWO_KEYS),
    ("c:\n  – id: a\n\u200b    move: 1", TWO_KEYS),
    ("c:\n  • id: a\n    move: 1", TWO_KEYS),
    ("c:\n  -id: a\n    move: 1", TWO_KEYS),
    ("c:\n  - id:a\n    move:1", TWO_KEYS),
    ("```yaml\ntitle: a\n```\n", {"title": "a"}),
    ("title: soft\x0bbreak\u2028here", {"title": "soft break here"}),
    ("figure: |\n    +\n   / \\\n  +---+\nmove: 1", {"figure": APEX, "move": "1"}),
    ("figure: &a |  # why\n        \n    +\n   / \\\n  +---+\n", {"figure": "\n" + APEX}),
    ("figure: |\n" + "".join(f"{' ' * 12}{row}\n" for row in APEX.splitlines()), {"figure": APEX}),
    ("figure:\n    +\n   / \\\n  +---+\n", {"figure": APEX}),
    ("figure: >\n  +--+\n  |  |\n  +--+\n", {"figure": "+--+\n|  |\n+--+\n"}),
    (f"c:\n  - figure: |\n{APEX}    move: 1", {"c": [{"figure": APEX, "move": "1"}]}),
    ("figure: |\n\t  +\n\t / \\\n\t+---+\n", {"figure": APEX}),
]


def read(text):
    tree = parse_yaml(text, "f")
    assert tree.problems == ()
    return plain(tree.root)


def problems(text):
    try:
        return parse_yaml(text, "f").problems
    except CardforgeError as error:
        return error.problems


@pytest.mark.parametrize(("typed", "meant"), MENDED)
def test_what_people_type_is_read_as_they_meant_it(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(("typed", "meant"), MENDED)
def test_the_clean_text_is_valid_and_has_the_same_lines_and_comments(typed, meant):
    clean = clean_yaml(typed, "f")
    assert yaml.load(clean, yaml.CBaseLoader) == meant
    assert (clean.count("\n"), clean.count("# why")) == (typed.count("\n"), typed.count("# why"))


def test_a_text_that_cannot_be_mended_has_no_clean_form():
    with pytest.raises(CardforgeError, match="never closed"):
        clean_yaml("a: [1\nb: 2", "f")


VALID = [
    "title: Fish # a remark",
    "title: Fish   #a remark",
    "title: Fish  # 3 more to come",
    "move: 1 #2 was too hard",
    "title: C#3",
    "title: 'a #3' #3",
    "cards: #abcdef\n  - a",
    "cards: #abc\n- a",
    "title: “a” b\u00a0c",
    "text: |\n  Note: one #3\n  \ttwo:\n  - “three”\n  – four\nmove: 1",
    "text: >-\n  a\n   b:c\n\n  d\n# end\nmove: 1",
    'text: "one\n  two: #3\n  – three"',
    'text: "one\ntwo"',
    "text: one\n  – two\n  three:four",
    "a: [1, # one, two]\n  2]\nb: {c: d,\n  title: e}",
    "a: [\n{title: b},\n{title: c}\n]",
    "- http://a/b\n- c:d\n- 6:2",
    "%YAML 1.2\n---\na: !!str 1\n...\n",
    '{"title": "a: b", "c":[1,2], "d":{"e":"f"}}',
    "? a\n: b",
]


@pytest.mark.parametrize("text", VALID)
@pytest.mark.parametrize("beside", ["", "\n# “curly”\n"])
def test_valid_yaml_keeps_its_meaning(text, beside):
    assert read(text + beside) == yaml.load(text + beside, yaml.CBaseLoader)


texts = st.text(st.sampled_from([*"ab1 \n:#-'\"{}[],&*|>+\\/!?%ñ"]), max_size=12).filter(
    lambda one: "+" not in one[:1]
)
keys = st.sampled_from(["title", "text", "move", "cards", "players", "id"])
values = st.recursive(
    texts, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3)
)
documents = st.dictionaries(keys, values, min_size=1)


@given(
    documents,
    st.sampled_from([None, "|", ">", '"']),
    st.sampled_from([True, False, None]),
    st.sampled_from([8, 80]),
)
def test_mending_one_line_changes_no_other(document, style, flow, width):
    text = yaml.safe_dump(
        document, default_style=style, default_flow_style=flow, width=width, allow_unicode=True
    )
    # In narrow lines PyYAML itself can write a text that it reads back otherwise.
    assume(yaml.safe_load(text) == document)
    if not text.startswith(("{", "?")):
        assert read("hint: a: b\n" + text) == {"hint": "a: b", **document}
    assert read("# “curly”\n" + text) == document


@given(st.dictionaries(keys, st.text() | st.lists(st.text(), min_size=1), min_size=1))
def test_what_is_written_reads_back(document):
    assert read(to_yaml(document)) == yaml.safe_load(to_yaml(document)) == document


@pytest.mark.parametrize(
    ("text", "title"),
    [("Round #2", "Round #2"), ("#1 fan  # a remark", "#1 fan"), ("Go #reds", "Go"), ("Round # 2", "Round")],
)
def test_a_doubtful_hash_is_never_passed_in_silence(text, title):
    tree = parse_yaml(f"title: {text}", "f")
    (doubt,) = tree.problems
    assert plain(tree.root) == {"title": title}
    assert (doubt.severity, marked(doubt)) == ("warning", "#")
    assert f'"{text.removesuffix("  # a remark")}"' in doubt.hint


@pytest.mark.parametrize(
    ("text", "where", "cause"),
    [
        ("c:\n  - id: a\n     move: 1", (3, 6), "not in line"),
        ("c:\n  - id: a\n   move: 1", (3, 4), "not in line"),
        ("c:\n  - id: a\n    move 1\n", (3, 5), "not a key with a value"),
        ("c:\n  - id a\n    move: 1\n", (2, 5), "not a key with a value"),
        ("My deck\na: 1", (1, 1), "not a key with a value"),
        ("a: {b: 1\nc: 2", (1, 4), "never closed"),
        ("a: {b: 1 c: 2}", (1, 11), "a comma"),
        ('a: "open\nb: "shut"', (1, 4), "quote is never closed"),
        ("c:\n  - a: 1\n\t\t\t\tb: 1", (3, 1), "tab"),
        ("c:\n  - goal:\n\tsize: 1", (3, 1), "tabs and spaces"),
        ("a: b\x07", (1, 5), "U+0007"),
        ("a: 1\n---\nb: 2", (2, 1), "second document"),
        ("a: !!python/name:os.getcwd ''", (1, 4), "never run"),
        ("a: &a [*a]", (1, 8), "names no value"),
        ("a: {<<: 1}", (1, 5), "group of keys"),
        ("a: {[1]: 2}", (1, 5), "must be a word"),
    ],
)
def test_a_fault_is_placed_and_explained(text, where, cause):
    (problem,) = problems(text)
    assert (spot(problem), problem.severity) == (where, "error")
    assert cause in problem.message
    assert problem.hint


def test_a_broken_item_costs_only_itself():
    tree = parse_yaml("c:\n  - a: &x 1\n     b: 2\n  - {a: 3\n  - a: *x\n  - a: 4\nd: [\ne: 5", "f")
    assert [problem.where.line for problem in tree.problems] == [3, 4, 7]
    assert plain(tree.root) == {"c": [None, None, {"a": None}, {"a": "4"}], "d": None, "e": "5"}


def test_what_stands_in_for_a_broken_part_is_placed_within_its_line():
    key, _ = parse_yaml("    a: 1\nb:\n      - [", "f").root.pairs[-1]
    assert (key.text, key.where.line, key.where.column) == ("b", 2, 3)


def test_merged_keys_yield_to_own_keys_and_to_earlier_ones():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}"
    assert read(text)["c"] == {"x": "3", "y": "1", "z": "2"}


@pytest.mark.parametrize(
    "text",
    [
        "a: 1 + ?",
        "a: 'it''s ?'",
        'a: "\\u00f1\\n\\\\ ?"',
        "a: one\n  two ?",
        "a: &x >\n  b\n  c ?",
        "a: “it's ?”",
        "\ttitle: b: ?",
    ],
)
def test_a_character_is_found_where_it_was_typed(text):
    node = parse_yaml(text, "f").root.pairs[0][1]
    before = node.text[: node.text.index("?")].split("\n")
    where = node.at(len(before) - 1, len(before[-1]))
    assert text.split("\n")[where.line - 1][where.column - 1] == "?"


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
MERGES = "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n}, ' * 9}]}}\n" for n in range(12))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: "a: " + "[" * 100_000, "nested more than"),
        (lambda: "- " * 100_000, "nested more than"),
        (lambda: LAUGHS, "aliases stand for"),
        (lambda: MERGES, "aliases stand for"),
        (lambda: f"a: &a {'x' * 100_000}\nb: [{'*a,' * 1000}]", "aliases stand for"),
        (lambda: "\n" * (MAX_LINES + 1), "lines"),
        (lambda: "a: 1, " * 310_000, "600,000 values"),
        (lambda: "#" * (11 << 20), "larger than 10 MB"),
    ],
)
def test_past_a_limit_the_file_is_refused(make, cause):
    with pytest.raises(CardforgeError, match=cause):
        parse_yaml(make(), "f")


def test_the_number_of_values_is_limited(monkeypatch):
    monkeypatch.setattr(composer, "MAX_VALUES", 4)
    assert read("[1, 2, 3]") == ["1", "2", "3"]
    with pytest.raises(CardforgeError, match=r"f:1:11: .* values"):
        parse_yaml("[1, 2, 3, 4]", "f")
