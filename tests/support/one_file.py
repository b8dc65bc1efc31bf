"""The one-file edition for tests, built once for each run."""

import os

import pytest
from filelock import FileLock

from cardforge.source.files import write_file
from tools.node import NoNodeError
from tools.portable.page import one_file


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
