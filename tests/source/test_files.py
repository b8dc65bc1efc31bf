import errno
import os
from pathlib import Path

import pytest

from cardforge.base.problems import CardforgeError
from cardforge.source.files import os_problem, read_bytes, write_file, write_files
from cardforge.source.replacement import Replacement

OLD = {"cards.pdf": b"old cards", "rules.pdf": b"old rules", "notes.txt": b"mine"}
NEW = {"cards.pdf": b"new cards", "png/1.png": b"new picture", "rules.pdf": b"new rules"}


@pytest.fixture
def kit(tmp_path):
    write_files(tmp_path / "kit", OLD)
    return tmp_path / "kit"


def content(folder):
    return {
        one.relative_to(folder).as_posix(): one.is_file() and one.read_bytes() for one in folder.rglob("*")
    }


def fail_on_call(monkeypatch, owner, name, call, error):
    real, calls = getattr(owner, name), []

    def failing(*arguments, **options):
        calls.append(arguments)
        if len(calls) == call:
            raise error
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, failing)


def test_a_kit_is_replaced_and_other_files_are_kept(kit):
    write_files(kit, NEW)
    assert content(kit) == {**OLD, **NEW, "png": False}


@pytest.mark.parametrize("call", [1, 2, 3])
def test_a_full_disk_leaves_the_old_kit(kit, monkeypatch, call):
    fail_on_call(monkeypatch, os, "fsync", call, OSError(errno.ENOSPC, "No space"))
    with pytest.raises(CardforgeError, match="the disk is full"):
        write_files(kit, NEW)
    assert content(kit) == OLD


@pytest.mark.parametrize("call", range(1, len(NEW) + 1))
@pytest.mark.parametrize(
    ("fault", "raised"), [(PermissionError(), CardforgeError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_held_file_or_ctrl_c_at_any_step_leaves_the_old_kit(kit, monkeypatch, call, fault, raised):
    fail_on_call(monkeypatch, Path, "replace", call, fault)
    with pytest.raises(raised):
        write_files(kit, NEW)
    assert content(kit) == OLD


def test_a_first_build_that_fails_leaves_no_folder(tmp_path, monkeypatch):
    fail_on_call(monkeypatch, os, "fsync", 3, OSError(errno.EROFS, ""))
    with pytest.raises(CardforgeError, match="read-only"):
        write_files(tmp_path / "output" / "kit", NEW)
    assert content(tmp_path) == {}


def test_a_read_only_folder_is_named(kit, monkeypatch):
    fail_on_call(monkeypatch, Replacement, "write_draft", 1, PermissionError(errno.EACCES, "Denied"))
    with pytest.raises(CardforgeError, match=r"cards.pdf.*folder is read-only"):
        write_files(kit, NEW)
    assert content(kit) == OLD


def test_a_read_only_file_is_not_renamed_over(kit, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(CardforgeError, match="read-only"):
        write_file(kit / "cards.pdf", b"new")
    assert content(kit) == OLD


def test_a_file_that_windows_holds_open_is_named():
    error = PermissionError(errno.EACCES, "Denied", "cards.pdf")
    error.winerror = 32
    assert (
        str(os_problem(error, "write"))
        == "cards.pdf: error: can't write this file: another program has it open"
    )


def test_one_file_is_whole_or_untouched(kit, monkeypatch):
    fail_on_call(monkeypatch, os, "fsync", 1, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write_file(kit / "cards.pdf", b"new")
    assert content(kit) == OLD


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "exists already"), ("notes.txt/a", "can't write"), ("a\0", "name")]
)
def test_what_is_in_the_way_is_left_alone(kit, name, cause):
    with pytest.raises(CardforgeError, match=cause):
        write_file(kit / name, b"new", overwrite=False)
    assert content(kit) == OLD


def test_a_folder_is_never_replaced_by_a_file(kit):
    with pytest.raises(CardforgeError, match="is a folder"):
        write_files(kit.parent, {"kit": b""})
    assert content(kit) == OLD


@pytest.mark.skipif(os.name == "nt", reason="links and modes need other rights on Windows")
def test_a_link_and_a_mode_are_kept(kit):
    (kit / "link").symlink_to(kit / "notes.txt")
    (kit / "notes.txt").chmod(0o640)
    write_file(kit / "link", b"new")
    assert (kit / "notes.txt").read_bytes() == b"new"
    assert (kit / "notes.txt").stat().st_mode & 0o777 == 0o640


def test_a_missing_file_names_its_neighbour(tmp_path):
    (tmp_path / "deck.yaml.txt").touch()
    with pytest.raises(CardforgeError) as raised:
        read_bytes(tmp_path / "deck.yaml")
    assert "deck.yaml.txt" in raised.value.problems[0].hint


def test_a_file_past_the_limit_is_refused(kit):
    assert read_bytes(kit / "notes.txt", most=4) == b"mine"
    with pytest.raises(CardforgeError, match="larger than"):
        read_bytes(kit / "notes.txt", most=3)
