"""The sets of files that the page carries, and how each is packed. web/portable/parts.js unpacks them."""

import base64
import gzip
import hashlib
import io
import json
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from pathlib import Path

from tools.node import ToolError, node_with_packages, run

Files = dict[str, bytes]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
PYODIDE = HERE / "node_modules" / "pyodide"
_CACHE = ROOT / ".portable_cache"
# PyYAML has no wheel for the page, so its Python files are taken from one for Linux.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_UNUSED_IN_LIBRARIES = (
    *("*/tests/*", "*.pyi", "*.c", "*.h", "*.a", "*.pxd", "*.pyx", "*-linux-gnu.so", "_yaml/*", "*.data/*"),
    *("numpy/f2py/*", "numpy/testing/*", "numpy/random/_examples/*", "numpy/polynomial/*"),
    "pypdfium2_cli/*",
    # Some of these fonts have terms of their own, and the kit uses none of them.
    *("reportlab/fonts/*", "reportlab/graphics/*", "reportlab/platypus/*"),
    *(f"reportlab/pdfbase/{name}.py" for name in ("_can_cmap_data", "_cidfontdata", "cidfonts")),
    *(f"reportlab/lib/{name}.py" for name in ("codecharts", "corp", "randomtext")),
    # Fonts are read and their outlines redrawn, but never merged, varied or given features.
    *(f"fontTools/{part}/*" for part in ("merge", "mtiLib", "ufoLib", "voltLib", "svgLib", "subset", "diff")),
    *(f"fontTools/varLib/{name}*" for name in ("instancer", "avar", "interpol", "mutator", "plot")),
    *(f"fontTools/feaLib/{name}.py" for name in ("builder", "lexer", "parser")),
)
_UNUSED_IN_PYTHON = (
    *(f"{name}/*" for name in ("_pyrepl", "multiprocessing", "sqlite3", "unittest", "wsgiref", "xmlrpc")),
    *(f"{name}.py" for name in ("doctest", "imaplib", "mailbox", "pdb", "pickletools", "pydoc", "smtplib")),
)


def packed(files: Files, level: int = 9) -> str:
    """A line of JSON with the names and sizes, then the contents; gzipped, in base64."""
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    whole = b"".join([index, b"\n", *(files[name] for name in names)])
    return base64.b64encode(gzip.compress(whole, level, mtime=0)).decode("ascii")


def fixed_parts() -> tuple[dict[str, str], dict[str, str]]:
    """The packed runtime and libraries, and the libraries' licences by name. Made once for their pins."""
    sources = ("package-lock.json", "wheels.txt", "parts.py", "in_pyodide.js", "stand_ins/PIL/Image.py")
    state = hashlib.sha256(b"".join((HERE / name).read_bytes() for name in sources)).hexdigest()[:16]
    parts, licences = json.loads(_cached(f"{state}.json", _make_fixed_parts))
    return parts, licences


def _make_fixed_parts() -> bytes:
    print("Preparing Python and its libraries. This is done once, and takes a minute.", file=sys.stderr)
    libraries, licences = files_under(HERE / "stand_ins"), {}
    for wheel in _wheels():
        name, version = wheel.name.split("-")[:2]
        files = unzipped(wheel.read_bytes())
        terms = [path for path in files if fnmatch(path.lower(), "*.dist-info/*licen[cs]e*")]
        licences[f"{name} {version}"] = "\n\n".join(files[path].decode(errors="replace") for path in terms)
        libraries |= _without(files, (*_UNUSED_IN_LIBRARIES, "*.dist-info/*"))
    standard = _without(unzipped((PYODIDE / "python_stdlib.zip").read_bytes()), _UNUSED_IN_PYTHON)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime = {
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": zipped(in_pyodide("compile", packed(standard, 0))),
    }
    parts = {"runtime": packed(runtime), "libraries": packed(in_pyodide("compile", packed(libraries, 0)))}
    return json.dumps([parts, licences]).encode()


def _wheels() -> list[Path]:
    folder = _CACHE / hashlib.sha256((HERE / "wheels.txt").read_bytes()).hexdigest()[:16]
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--require-hashes"]
    platforms = [f"--platform={platform}" for platform in _PLATFORMS]
    run([*pip, *platforms, "--python-version=3.14", "--dest", str(folder), "-r", str(HERE / "wheels.txt")])
    return sorted(folder.glob("*.whl"))


def in_pyodide(task: str, *parts: str) -> Files:
    """The files that come of a task of in_pyodide.js. Bytecode suits only the Python that made it."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, str(number)) for number in range(len(parts) + 1)]
        for path, part in zip(paths[1:], parts, strict=True):
            path.write_text(part, encoding="ascii")
        run([node_with_packages(HERE), str(HERE / "in_pyodide.js"), task, *map(str, paths)])
        return unzipped(paths[0].read_bytes())


def _cached(name: str, make: Callable[[], bytes]) -> bytes:
    path = _CACHE / name
    if not path.exists():
        data = make()
        try:
            for old in _CACHE.glob("*.json"):
                old.unlink(missing_ok=True)
            # In one step, since a run that is cut short must not leave half a file.
            with tempfile.NamedTemporaryFile(dir=_CACHE, delete=False) as file:
                file.write(data)
            Path(file.name).replace(path)
        except OSError as error:
            raise ToolError(f"{_CACHE} can't be written to: {error.strerror}.") from None
    return path.read_bytes()


def files_under(folder: Path, prefix: str = "") -> Files:
    paths = {
        path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()
    }
    return {prefix + name: path.read_bytes() for name, path in paths.items() if "__pycache__" not in name}


def _without(files: Files, patterns: Iterable[str]) -> Files:
    return {name: data for name, data in files.items() if not any(fnmatch(name, one) for one in patterns)}


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """Not compressed: the whole part is, and the browser undoes that faster than Python would."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return output.getvalue()
