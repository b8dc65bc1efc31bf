import errno
import os
import subprocess
import sys
from pathlib import Path

import filelock
import pytest

import cardforge
from cardforge.source import replacement
from cardforge.source.files import locked, write_file, write_files

NAMES = ("cards.pdf", "answers.pdf", "png/1.png")
KILLED = """
import os, sys
from pathlib import Path
from cardforge.source.files import write_files
real, left = Path.replace, int(sys.argv[2])
def replace(source, target):
    global left
    if (left := left - 1) < 0:
        os._exit(9)
    return real(source, target)
Path.replace = replace
write_files(Path(sys.argv[1]), dict.fromkeys(sys.argv[3:], b"new"))
"""


def killed_after(renames, folder):
    write_files(folder, dict.fromkeys(NAMES, b"old"))
    assert subprocess.call([sys.executable, "-c", KILLED, folder, str(renames), *NAMES]) == 9


def content(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.mark.parametrize("renames", range(len(NAMES)))
def test_the_next_run_finishes_a_kit_that_was_cut_short(tmp_path, renames):
    killed_after(renames, tmp_path)
    assert all((tmp_path / name).read_bytes() in (b"old", b"new") for name in NAMES)
    write_file(tmp_path / "rules.pdf", b"new")
    assert content(tmp_path) == dict.fromkeys([*NAMES, "rules.pdf"], b"new")


def test_a_file_changed_after_the_kill_is_left_alone(tmp_path):
    killed_after(1, tmp_path)
    (tmp_path / "answers.pdf").write_bytes(b"my own notes")
    write_file(tmp_path / "rules.pdf", b"new")
    assert content(tmp_path)["answers.pdf"] == b"my own notes"


@pytest.mark.parametrize(("failures", "left"), [(3, b"new"), (99, b"old")])
def test_a_file_that_windows_holds_is_tried_again_and_then_named(tmp_path, monkeypatch, failures, left):
    write_file(tmp_path / "deck.yaml", b"old")
    real, tries, held = Path.replace, iter(range(failures)), PermissionError()
    held.winerror = 32

    def replace(source, target):
        if next(tries, None) is not None:
            raise held
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(replacement.time, "sleep", lambda seconds: None)
    try:
        write_file(tmp_path / "deck.yaml", b"new")
    except cardforge.CardforgeError as error:
        assert "deck.yaml" in str(error) and "another program has it open" in str(error)
    assert content(tmp_path) == {"deck.yaml": left}


def test_cards_added_by_several_accounts_at_once_are_all_kept(tmp_path, tmp_path_factory):
    path = tmp_path / "deck.yaml"
    path.write_text("cardforge: 1\ncards: []\n", encoding="utf-8")
    code = (
        "import cardforge, sys\nfor n in range(15):\n"
        " cardforge.add_card(sys.argv[1], dict(id=sys.argv[2] + str(n), equation='6+4=4', move=1))"
    )
    # Two accounts have two temporary folders.
    accounts = {name: os.environ | {"TMPDIR": str(tmp_path_factory.mktemp(name))} for name in "abc"}
    programs = [
        subprocess.Popen([sys.executable, "-c", code, path, name], env=accounts[name]) for name in "abc"
    ]
    assert [one.wait() for one in programs] == [0, 0, 0]
    assert len(cardforge.load_deck(path).cards) == 45
    assert list(tmp_path.iterdir()) == [path]


def test_another_account_may_open_the_lock(tmp_path):
    before = os.umask(0o022)
    try:
        with locked(tmp_path):
            assert (tmp_path / ".cardforge.lock").stat().st_mode & 0o666 == 0o666
    finally:
        os.umask(before)


def test_a_lock_that_another_account_is_still_making_is_waited_for(tmp_path, monkeypatch):
    real, refusals = filelock.FileLock.acquire, [PermissionError()] * 3

    def acquire(lock, *args, **options):
        if refusals:
            raise refusals.pop()
        return real(lock, *args, **options)

    monkeypatch.setattr(filelock.FileLock, "acquire", acquire)
    with locked(tmp_path):
        assert (tmp_path / ".cardforge.lock").exists()


def test_nothing_is_written_past_a_lock_that_stays_closed(tmp_path, monkeypatch):
    def acquire(*_, **__):
        raise PermissionError

    (tmp_path / ".cardforge.lock").touch()
    monkeypatch.setattr(filelock.FileLock, "acquire", acquire)
    with pytest.raises(cardforge.CardforgeError, match=r"\.cardforge\.lock.*may not use this lock"):
        write_file(tmp_path / "deck.yaml", b"new")
    assert not (tmp_path / "deck.yaml").exists()


def test_a_lock_makes_no_folder(tmp_path):
    with pytest.raises(cardforge.CardforgeError):
        cardforge.add_card(tmp_path / "absent" / "deck.yaml", {"equation": "6+4=4", "move": 1})
    assert not any(tmp_path.iterdir())


def test_a_drive_with_no_locks_is_written_to_and_left_clean(tmp_path, monkeypatch):
    def flock(*_):
        raise OSError(errno.ENOLCK, "no locks available")

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", flock)
    write_file(tmp_path / "deck.yaml", b"new")
    assert content(tmp_path) == {"deck.yaml": b"new"}
