import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from cardforge.cli import main

# As the program does.
gc.set_threshold(100_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whichever modules a worker has loaded, which varies by run.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(autouse=True, scope="session")
def no_personal_settings(tmp_path_factory):
    os.environ["CARDFORGE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """The working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cardforge(empty_folder):
    """Runs the command line in an empty folder: `cardforge("solve", "--json")`."""

    def run(*arguments, **options):
        return CliRunner().invoke(main, [str(word) for word in arguments], catch_exceptions=False, **options)

    return run
