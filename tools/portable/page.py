"""Puts the one file together."""

import base64
import hashlib
import json
import re
from html import escape

from cardforge import __version__
from cardforge.base.bundled import DECKS, TEMPLATES, WEB
from cardforge.base.wording import languages, load_wording
from tools.node import ToolError, node_with_packages, run
from tools.portable.parts import HERE, PYODIDE, ROOT, Files, files_under, fixed_parts, in_pyodide, packed

MAX_BYTES = 25_000_000
_NOT_IN_THE_PAGE = ("cardforge/cli/", "cardforge/server/", "cardforge/__main__.py", "cardforge/web/portable/")
_STYLE_LINK = re.compile(r'<link rel="stylesheet" href="/static/([^"]+)">')


def one_file() -> bytes:
    """The whole of cardforge.html. The same sources give the same bytes."""
    scripts = json.loads(run([node_with_packages(HERE), str(HERE / "bundle.js")]))
    parts, licences = fixed_parts()
    own = _own_files()
    # Fonts and styles are wanted at once by the page, and later by Python, which is given this part too.
    page = {name: own.pop(name) for name in list(own) if name.endswith((".ttf", ".css", ".svg"))}
    core = in_pyodide("core", parts["libraries"], packed(page, 0), packed(own, 0))

    index = (WEB / "studio" / "index.html").read_text(encoding="utf-8")
    head = _head(index, scripts["gate.js"], scripts["start.js"])
    texts = {
        "head.html": head,
        "styles.json": json.dumps([*_STYLE_LINK.findall(index), "portable/edition.css"]),
        "cardforge/web/portable/edition.css": (WEB / "portable" / "edition.css").read_text(encoding="utf-8"),
        "licences.json": json.dumps(_licences() | licences),
        **{name: scripts[name] for name in ("relay.js", "python.js")},
    }
    page |= {name: text.encode() for name, text in texts.items()} | {"opening.json": core.pop("opening.json")}

    # The page starts from the first three, while the browser is still reading the rest.
    # The gate is first, so that it can tell of a copy that ends within the next part.
    elements = [
        _script("gate", scripts["gate.js"]),
        _script("page", packed(page), 'type="text/plain"'),
        _script("start", scripts["start.js"], 'type="module" async'),
        *(_script(name, part, 'type="text/plain"') for name, part in {"core": packed(core), **parts}.items()),
    ]
    data = (head + "\n".join(elements) + "\n</body>\n</html>\n").encode()
    if len(data) > MAX_BYTES:
        raise ToolError(f"It would take {len(data):,} bytes, and chat and mail carry only {MAX_BYTES:,}.")
    return data


def _own_files() -> Files:
    """The package as a wheel has it, without the other front ends."""
    files = files_under(ROOT / "cardforge", "cardforge/")
    files |= files_under(DECKS, "cardforge/decks/") | files_under(TEMPLATES, "cardforge/templates/")
    return {name: data for name, data in files.items() if not name.startswith(_NOT_IN_THE_PAGE)}


def _head(index: str, *scripts: str) -> str:
    """All that comes before the parts: the policy, the splash and the studio's empty frame."""
    style = (WEB / "portable" / "splash.css").read_text(encoding="utf-8")
    policy = (
        "default-src 'none'; connect-src 'none'; "
        f"script-src {' '.join(map(_hash, scripts))} 'wasm-unsafe-eval' blob:; worker-src blob: data:; "
        f"style-src {_hash(style)} blob:; img-src blob: data:; font-src blob:; "
        "base-uri 'none'; form-action 'none'"
    )
    sentences = {name: _in_every_language(name) for name in ("needs_scripts", "too_old", "damaged")}
    body = index.partition("<body>")[2].partition("</body>")[0].strip()
    template = (WEB / "portable" / "page.html").read_text(encoding="utf-8")
    return template.format(policy=policy, style=style, body=body, version=__version__, **sentences)


def _in_every_language(name: str) -> str:
    said = {language: load_wording(language).say(f"studio.one_file.{name}") for language in languages()}
    return "".join(f'<p lang="{language}">{escape(text)}</p>' for language, text in said.items())


def _licences() -> dict[str, str]:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    runtime = {path.stem: path.read_text(encoding="utf-8") for path in sorted((HERE / "licences").iterdir())}
    return {
        "Fonts": "\n\n".join(
            path.read_text(encoding="utf-8") for path in sorted(TEMPLATES.glob("fonts/*.txt"))
        ),
        **{f"{name} {version}" if name == "Pyodide" else name: text for name, text in runtime.items()},
    }


def _script(name: str, text: str, attributes: str = "") -> str:
    if re.search(r"</script|<!--", text, re.IGNORECASE):
        raise ToolError(f"The script `{name}` holds text that would end its element.")
    return f'<script data-part="{name}" {attributes}'.rstrip() + f">{text}</script>"


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
