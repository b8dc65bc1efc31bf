"""The one-file edition for tests: built once for each run, and able to stand in for the served studio."""

import base64
import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode

import pytest
from filelock import FileLock
from playwright.sync_api import Error

from cardforge.source.files import write_file
from cardforge.studio.workspace import Workspace, digest
from tests.support.page_core import CODEC
from tools.node import NoNodeError
from tools.portable.page import one_file

# Python takes seconds to load, so the pages of the studio's tests pass their calls to one core that has.
_SHARE_CORE = (
    CODEC
    + """window.Worker = class extends EventTarget {
    name = Math.random();
    terminate() {}
    async postMessage({ parts, script, changes, ...message }) {
        const answer = await window.tellCore(message, this.name);
        if (answer) this.dispatchEvent(new MessageEvent("message", { data: decoded(answer) }));
    }
};"""
)
_SETTINGS = ".settings/"


def lacking(reason):
    """A missing tool skips a test on a user's machine, and fails it in CI."""
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def cardforge_html(tmp_path_factory, pytestconfig):
    """Built afresh, unless CARDFORGE_HTML names one that has been."""
    if built := os.environ.get("CARDFORGE_HTML"):
        return pytestconfig.invocation_params.dir / built
    own = tmp_path_factory.getbasetemp()
    # The workers of one run have their folders side by side.
    folder = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    path = folder / "cardforge.html"
    with FileLock(folder / "cardforge.lock"):
        if not path.exists():
            try:
                write_file(path, one_file())
            except NoNodeError as error:
                lacking(f"no Node.js: {error}")
    return path


@pytest.fixture(scope="session")
def coreless_html(cardforge_html, tmp_path_factory):
    """The page without the parts that only the worker reads, which take a second to open."""
    data, path = cardforge_html.read_bytes(), tmp_path_factory.mktemp("coreless") / "cardforge.html"
    path.write_bytes(data[: data.index(b'<script data-part="core"')])
    return path


class OneFileStudio:
    """As `RunningStudio`. A test that needs a server to stop, or its objects, ends there as skipped.

    The studio's tests read and change real files. So the core is handed the folder's changes before each
    call, and its own changes are written to the folder before the page hears of them.
    """

    def __init__(self, html, core, deck):
        workspace, self._core = Workspace(deck), core
        self._folders = {"": workspace.folder, _SETTINGS: Path(os.environ["CARDFORGE_HOME"])}
        key = workspace.key if workspace.is_bundled else f"{digest('/Cardforge')[:6]}:{workspace.path.name}"
        self.address = f"{html.as_uri()}?{urlencode({'deck': key})}"

    def serve(self, context):
        context.expose_function("tellCore", self._tell)
        context.add_init_script(_SHARE_CORE)

    def restart(self):
        self._tell({"kind": "start"}, None)

    def __getattr__(self, name):
        if name in ("stop", "start", "workspace"):
            needs_a_server()
        raise AttributeError(name)

    def _tell(self, message, caller):
        # The page may be closed while its call is under way.
        with suppress(Error):
            if message["kind"] == "stop":
                return self._core.stop(caller)
            with self._core.turn(caller):
                if message["kind"] == "call":
                    message["changes"] = self._changes(self._core.files)
                answer = self._core.tell(message)
                self._write(answer["changes"], self._core.files)
            return answer | {"changes": {}}
        return None

    def _changes(self, known):
        """Brings `known` up to date."""
        paths = {
            prefix + path.relative_to(folder).as_posix(): path
            for prefix, folder in self._folders.items()
            for path in folder.rglob("*")
            if path.is_file()
        }
        changes = dict.fromkeys(known.keys() - paths.keys())
        for name in changes:
            del known[name]
        for name, path in paths.items():
            if known.get(name) != (data := path.read_bytes()):
                known[name] = data
                changes[name] = {"data": base64.b64encode(data).decode(), "time": path.stat().st_mtime * 1000}
        return changes

    def _write(self, changes, known):
        for name, file in changes.items():
            prefix = _SETTINGS if name.startswith(_SETTINGS) else ""
            path = self._folders[prefix] / name.removeprefix(prefix)
            if file:
                known[name] = base64.b64decode(file["data"])
                path.parent.mkdir(parents=True, exist_ok=True)
                write_file(path, known[name])
            else:
                del known[name]
                path.unlink(missing_ok=True)


def needs_a_server(*_, **__):
    pytest.skip("the rest is about the server, and the one-file edition has none")
