"""Set up Cardforge beside this file, then run it. Needs nothing but Python 3.11 or later.

python bootstrap.py build [DECK] [OPTIONS]    or any other cardforge command
python bootstrap.py portable [-o FILE]        the studio as one file; needs Node.js too
python bootstrap.py test [PYTEST OPTIONS]
python bootstrap.py lint                      needs Node.js too
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
PINS = ROOT / "constraints.txt"
LINTERS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports",),
    ("python", "-m", "tools.lint"),
)

# What pip says, and what that means. The first that fits is the cause: with no network, no package is found.
OBSTACLES = (
    (r"No space left|Errno 28|WinError 112", "The disk is full. Make about 500 MB of room"),
    (r"Long Path support|WinError 206", "This folder's path is too long for Windows. Move it nearer to C:\\"),
    (r"WinError 32", "Another program is using the .venv folder. Close any other Cardforge"),
    (
        r"Permission denied|Access is denied|Read-only file system",
        "This folder can't be written to. Copy it to a place of your own, such as Documents",
    ),
    (
        r"CERTIFICATE_VERIFY_FAILED",
        "The package server's certificate is not trusted. Check the computer's date; on a school's network, "
        "ask for its certificate and set PIP_CERT to that file",
    ),
    (
        r"NewConnectionError|NameResolutionError|ConnectTimeout|Read ?timed ?out|ProxyError|ProtocolError",
        "The package server can't be reached. Check the internet connection",
    ),
)
NO_PACKAGE = re.compile(r"(?:No matching distribution found for|Failed building wheel for) ([\w.-]+)")
NOT_BUILT = re.compile(r"metadata-generation-failed|subprocess-exited-with-error")


def obstacle_in(output: str) -> str:
    """What keeps pip from installing anything at all, with the remedy; "" where nothing does."""
    found = next((words for pattern, words in OBSTACLES if re.search(pattern, output, re.IGNORECASE)), "")
    return found and f"{found}, then run the same command again."


def cause_in(output: str) -> str:
    """Why pip failed, with the remedy."""
    if obstacle := obstacle_in(output):
        return obstacle
    names = NO_PACKAGE.findall(output)
    if not names and NOT_BUILT.search(output):
        names = re.findall(r"^Collecting ([\w.-]+)", output, re.MULTILINE)
    if not names:
        return "pip's own words are above."
    system = "Python {}.{} on {}".format(*sys.version_info[:2], sysconfig.get_platform())
    return (
        f"The package server has no ready-made {names[-1]} for {system}. Try 64-bit Python 3.11 from "
        "python.org, or use cardforge.html, which needs no Python."
    )


def pip_install(*arguments: str) -> str:
    """What pip said if it failed; "" if it didn't."""
    command = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, errors="replace")
    return f"{done.stdout}\n{done.stderr}" if done.returncode else ""


def install(project: str) -> None:
    # The pins are those of Python 3.11 on recent systems. Elsewhere other versions may have the wheels.
    pinned = ["--constraint", PINS.name] if sys.version_info[:2] == (3, 11) else []
    failure = pip_install("--only-binary=:all:", *pinned, "--editable", project)
    if failure and not obstacle_in(failure):
        failure = pip_install("--prefer-binary", "--editable", project)
    if failure:
        last_words = "\n".join(failure.strip().splitlines()[-6:])
        sys.exit(f"{last_words}\n\nSet-up failed. {cause_in(failure)}")
    if pip_install("--only-binary=:all:", *pinned, "clingo") and pip_install("--only-binary=:all:", "clingo"):
        note = (
            "clingo was not installed. All works without it, but the largest figures may be left `unknown`."
        )
        print(note, file=sys.stderr)


def set_up(*extras: str) -> None:
    """Installs once for each state of the dependency lists, so later runs need no internet."""
    state = hashlib.sha256(
        bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()
    ).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{name}" for name in ("base", *extras)]
    if all(stamp.exists() and stamp.read_text(encoding="ascii") == state for stamp in stamps):
        return
    print("Setting up. This needs the internet once.", file=sys.stderr, flush=True)
    try:
        if not any(ENVIRONMENT.glob("installed-*")):
            venv.create(ENVIRONMENT, with_pip=True)
        install(f".[{','.join(extras)}]" if extras else ".")
        for stamp in stamps:
            stamp.write_text(state, encoding="ascii")
    except OSError as error:
        sys.exit(f"Set-up failed. {obstacle_in(str(error)) or error}")
    except subprocess.CalledProcessError as error:
        no_pip = "This Python can't make a virtual environment. On Debian or Ubuntu, install python3-venv."
        sys.exit(f"Set-up failed. {obstacle_in(str(error.output)) or no_pip}")


def run(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        set_up("test")
        # Each worker keeps to its own stretch of tests, so few shared fixtures are made twice.
        workers = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *workers, *arguments[1:]], cwd=ROOT)
    if arguments == ["lint"]:
        set_up("lint")
        return max(subprocess.call([str(PROGRAMS / name), *rest], cwd=ROOT) for name, *rest in LINTERS)
    set_up()
    if arguments[:1] == ["portable"]:
        # -P keeps a `tools` folder of the user's from being taken for ours.
        return subprocess.call([PYTHON, "-P", "-m", "tools.portable", *arguments[1:]])
    return subprocess.call([PYTHON, "-m", "cardforge", *arguments])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is how an older Python is told
        sys.exit("Cardforge needs Python 3.11 or later.")
    try:
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
