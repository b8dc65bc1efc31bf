from pathlib import Path

import click
import pytest

from cardforge.base.problems import CardforgeError
from cardforge.formats.settings import keep_settings, read_settings, settings_path, settle


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path)


def write(text, encoding="utf-8"):
    settings_path().write_bytes(text.encode(encoding))


def test_choices_win_over_settings_and_settings_over_defaults():
    write("paper: long\nflip: short\nlarge_print: yes\n")
    values = vars(settle({"flip": "long", "large_print": False, "paper": None}))
    assert (values["paper"], values["flip"], values["large_print"]) == ((215.9, 330.2), "long", False)
    assert values["backs"] == "hand"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_people_type_them(encoding):
    write("Paper: Long\r\nCard-Size: [60, 90]\r\noffset: 1.5, –2\r\nschool: “Santo Niño #2”\r\n", encoding)
    values = vars(settle({}))
    assert (values["card_size"], values["offset"], values["school"]) == ((60, 90), (1.5, -2), "Santo Niño #2")


def test_every_fault_is_found_on_its_line():
    write("papr: long\noffset: 40,0\nbacks: [hand]\ntheme: inksaver\ncopies: 3\n")
    with pytest.raises(CardforgeError) as caught:
        settle({})
    assert [problem.where.line for problem in caught.value.problems] == [1, 2, 3, 4, 5]
    assert {problem.where.file for problem in caught.value.problems} == {str(settings_path())}


def test_files_are_looked_for_beside_the_settings_and_kept_by_their_whole_path():
    write("logo: art\\logo.png\ntheme: ink-saver\n")
    assert read_settings() == {"logo": str(settings_path().parent / "art" / "logo.png"), "theme": "ink-saver"}
    keep_settings({"theme": "ours.yaml"})
    assert Path(read_settings()["theme"]) == Path.cwd() / "ours.yaml"


def test_keeping_leaves_the_users_lines_alone():
    write("# The Epson in room 4\nPaper: a4  # for now\nflip: short\n")
    keep_settings({"paper": "long", "offset": (1.5, -2), "large_print": True})
    text = settings_path().read_text(encoding="utf-8")
    assert "# The Epson in room 4" in text and "# for now" in text
    assert read_settings() == {"paper": "long", "flip": "short", "offset": "1.5,-2", "large_print": "true"}


def test_only_what_belongs_to_a_school_is_kept():
    with pytest.raises(CardforgeError, match="can't be kept"):
        keep_settings({"copies": 2})
    assert not settings_path().exists()


def test_the_file_is_where_the_first_release_put_it(monkeypatch):
    monkeypatch.delenv("CARDFORGE_HOME")
    assert settings_path() == Path(click.get_app_dir("cardforge"), "settings.yaml")
    monkeypatch.setenv("APPDATA", "roaming")
    monkeypatch.setenv("XDG_CONFIG_HOME", "xdg")
    assert settings_path("win32") == Path("roaming/cardforge/settings.yaml")
    assert settings_path("linux") == Path("xdg/cardforge/settings.yaml")
    assert settings_path("darwin") == Path.home() / "Library/Application Support/cardforge/settings.yaml"
