"""Every example in the README, the docs and the commands' help is run."""

import re
import shlex
import textwrap
from pathlib import Path

import click
import pytest

import cardforge as public
from cardforge.cli import main
from cardforge.cli.root import SECTIONS
from cardforge.server.listener import Studio
from docs.make_reference import PAGE, reference

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w-]+\.\w+)\n")


@pytest.fixture
def run(cardforge, monkeypatch, tmp_path):
    """Runs one line of a shell. What would wait for Ctrl-C stops at once."""

    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setenv("CARDFORGE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("cardforge.cli.watcher._wait_for_a_save", interrupted)
    monkeypatch.setattr(Studio, "run", interrupted)
    monkeypatch.setattr("webbrowser.open", lambda address: None)

    def run_line(line):
        command, _, remark = line.partition("  #")
        command, _, target = command.replace("python bootstrap.py", "cardforge").partition(" > ")
        program, *words = shlex.split(command)
        assert program == "cardforge", line
        result = cardforge(*words, input="")
        assert result.exit_code == int("fails" in remark), f"{line}\n{result.output}"
        if target:
            Path(target.strip()).write_text(result.stdout, encoding="utf-8")

    return run_line


def page_text(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def run_yaml(text):
    named = FILE_NAME.match(text)
    path = Path(named[1] if named else "example.yaml")
    path.write_text(text if path.suffix == ".yaml" else text[named.end() :], encoding="utf-8")
    if re.search("^cardforge:", text, re.MULTILINE) and re.search("^(cards|include):", text, re.MULTILINE):
        assert [problem for problem in public.validate(path) if problem.severity == "error"] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, run):
    names = {}
    for _, language, indented in BLOCK.findall(page.read_text(encoding="utf-8")):
        text = textwrap.dedent(indented)
        if language == "console":
            for line in re.findall(
                r"^\$ (?!python bootstrap.py (?:test|lint|portable))(.*)", text, re.MULTILINE
            ):
                run(line)
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "yaml":
            run_yaml(text)
        else:
            assert language in ("text", "json"), f"a block of {language or 'no language'} is not run"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if heading:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]


def test_the_api_page_lists_the_public_names():
    rows = re.findall(r"^\| `(\w+)", page_text("api"), re.MULTILINE)
    assert set(rows) >= set(public.__all__)
    assert all(callable(getattr(public, name)) for name in public.__all__)


@pytest.mark.parametrize("name", " ".join(SECTIONS.values()).split())
def test_every_commands_help_has_an_example_that_parses(name, cardforge):
    command = main.get_command(None, name)
    examples = re.findall(rf"cardforge {name}\b([^|)>\n]*)", command.epilog)
    assert examples and f"cardforge {name}" in cardforge(name, "--help").stdout.partition("Example")[2]
    for example in examples:
        command.make_context(name, shlex.split(example))


def test_the_page_of_options_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python docs/make_reference.py"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_row_of_a_table_stands_under_a_head_of_its_width(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for table in re.findall(r"(?:^\|.*\n)+", prose, re.MULTILINE):
        rows = table.replace("\\|", "").splitlines()
        assert rows[1:] and rows[1].startswith("|---"), rows[0]
        assert {row.count("|") for row in rows} == {rows[0].count("|")}, rows[0]


def test_the_format_page_has_every_key():
    text, schema = page_text("format"), public.deck_schema()
    keys = [*schema["properties"], *schema["properties"]["cards"]["items"]["properties"]]
    assert [key for key in keys if f"`{key}`" not in text] == []


def test_every_flag_in_the_manual_exists():
    commands = [main.get_command(None, name) for name in main.list_commands(None)]
    params = [param for one in commands for param in one.get_params(click.Context(one))]
    flags = {flag for param in params for flag in (*param.opts, *param.secondary_opts)}
    pages = [page for page in PAGES if page.stem != "benchmarks"]
    named = {flag for page in pages for flag in re.findall(r"[` ](--[a-z][a-z-]+)", page.read_text("utf-8"))}
    assert named and named <= flags


def test_the_teachers_guide_has_no_flags_or_code_and_names_controls_as_the_studio_does():
    text = " ".join(page_text("teachers").split())
    assert not re.search(r"--\w|```|yaml", text, re.IGNORECASE)
    sentences = (ROOT / "templates" / "wording" / "en.yaml").read_text(encoding="utf-8")
    controls = [name for name in re.findall(r"\*\*(.+?)\*\*", text) if not name.endswith(".")]
    assert controls and [name for name in controls if name not in sentences] == []


def test_every_page_and_picture_is_reached():
    linked = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    files = [*PAGES[1:], *(ROOT / "docs" / "images").iterdir()]
    assert [file.name for file in files if f"{file.name})" not in linked] == []
