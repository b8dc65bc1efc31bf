"""The built file as text, and what it is built from."""

import ast
import base64
import gzip
import json
import re
import sys

import pytest

from tools.node import NoNodeError, node_with_packages
from tools.portable.parts import HERE, ROOT

# Each is imported only where it is needed, and its lack is said in words.
# click finds the settings' folder, which the page names itself.
NOT_IN_THE_PAGE = {"click", "clingo", "resvg_py"}


def part(html, name):
    packed = re.search(f'<script data-part="{name}" type="text/plain">([^<]*)<', html)[1]
    index, _, rest = gzip.decompress(base64.b64decode(packed)).partition(b"\n")
    files, at = {}, 0
    for path, size in json.loads(index):
        files[path], at = rest[at : at + size], at + size
    return files


@pytest.fixture(scope="module")
def html(cardforge_html):
    return cardforge_html.read_text(encoding="utf-8")


def test_it_is_small_enough_to_mail(cardforge_html):
    assert cardforge_html.stat().st_size <= 25_000_000


def test_its_policy_comes_first_and_allows_no_network(html):
    found = re.search(r'http-equiv="Content-Security-Policy" content="([^"]+)"', html)
    policy = {name: sources for name, *sources in map(str.split, found[1].split(";"))}
    assert found.end() < html.index("<script")
    assert [policy[name] for name in ("default-src", "connect-src", "form-action")] == [["'none'"]] * 3
    allowed = {
        source for sources in policy.values() for source in sources if not source.startswith("'sha256-")
    }
    assert allowed == {"'none'", "'wasm-unsafe-eval'", "blob:", "data:"}


def test_it_names_no_folder_of_the_machine_that_built_it(html):
    names = [str(ROOT).encode(), ROOT.as_posix().encode()]
    contents = [html.encode(), *part(html, "page").values(), *part(html, "core").values()]
    assert not any(name + b"/cardforge" in data for name in names for data in contents)


def test_every_library_that_the_core_imports_is_inside(html):
    imported = set()
    for path in (ROOT / "cardforge").rglob("*.py"):
        if path.relative_to(ROOT).parts[1] not in ("cli", "server"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    imported |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom):
                    imported.add(node.module)
    inside = {re.sub(r"(/__init__)?\.pyc$", "", path).replace("/", ".") for path in part(html, "libraries")}
    elsewhere = {"cardforge", *sys.stdlib_module_names, *NOT_IN_THE_PAGE, "PIL"}
    needed = {name for name in imported if name.partition(".")[0] not in elsewhere}
    assert "numpy" in needed
    assert needed - inside == set()


def test_it_carries_the_notices_of_its_parts(html):
    notices = json.loads(part(html, "page")["licences.json"])
    by_name = {name.split()[0].lower().replace("_", "-"): text for name, text in notices.items()}
    wheels = re.findall(r"^([\w-]+)==", (HERE / "wheels.txt").read_text(encoding="utf-8"), re.MULTILINE)
    assert [name for name in wheels if len(by_name[name]) < 500] == []
    assert "Mozilla Public License" in by_name["pyodide"] and "PSF LICENSE" in by_name["python"]
    assert "SIL OPEN FONT LICENSE" in by_name["fonts"] and "Bitstream" in by_name["fonts"]


def test_all_that_is_fetched_has_a_version_and_a_hash_and_no_host():
    wheels = (HERE / "wheels.txt").read_text(encoding="utf-8").splitlines()[1:]
    assert all(re.fullmatch(r"[\w-]+==\S+ --hash=sha256:\w{64}", line) for line in wheels)
    locks = sorted((ROOT / "tools").glob("*/package-lock.json"))
    assert len(locks) == 2
    for lock in locks:
        packages = json.loads(lock.read_bytes())["packages"]
        assert all(re.fullmatch(r"[\d.]+", version) for version in packages.pop("")["dependencies"].values())
        assert all("integrity" in one and "resolved" not in one for one in packages.values())


def test_without_node_the_build_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NoNodeError, match=r"`node` was not found\. Install Node\.js 20\.19 or later"):
        node_with_packages(HERE)
