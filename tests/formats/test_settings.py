from pathlib import Path

import pytest

from cardforge import build
from cardforge.base.problems import CardforgeError
from cardforge.formats import settings
from cardforge.formats.settings import keep_settings, read_settings, resolve_options, settings_path
from cardforge.model.build_options import BuildOptions


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path)


def write(text, encoding="utf-8"):
    settings_path().write_bytes(text.encode(encoding))


def test_choices_win_over_settings_and_settings_over_defaults():
    write("paper: long\nflip: short\nlarge_print: yes\n")
    values = vars(resolve_options({"flip": "long", "large_print": False, "paper": None}))
    assert (values["paper"], values["flip"], values["large_print"]) == ((215.9, 330.2), "long", False)
    assert values["backs"] == "hand"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_as_people_type_them(encoding):
    write("Paper: Long\r\nCard-Size: [60, 90]\r\noffset: 1.5, –2\r\nschool: “Santo Niño #2”\r\n", encoding)
    values = vars(resolve_options({}))
    assert (values["card_size"], values["offset"], values["school"]) == ((60, 90), (1.5, -2), "Santo Niño #2")


def test_every_fault_is_found_on_its_line():
    write("papr: long\noffset: 40,0\nbacks: [hand]\ntheme: inksaver\ncopies: 3\n")
    with pytest.raises(CardforgeError) as caught:
        resolve_options({})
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


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "roaming"), ("linux", "xdg"), ("darwin", Path.home() / "Library/Application Support")],
)
def test_the_file_is_where_the_first_release_put_it(monkeypatch, platform, folder):
    monkeypatch.delenv("CARDFORGE_HOME")
    monkeypatch.setenv("APPDATA", "roaming")
    monkeypatch.setenv("XDG_CONFIG_HOME", "xdg")
    with monkeypatch.context() as system:
        system.setattr("click.utils.WIN", platform == "win32")
        system.setattr("sys.platform", platform)
        path = settings_path()
    assert path == Path(folder, "cardforge", "settings.yaml")


def test_a_guess_at_the_encoding_of_settings_or_a_theme_is_told_by_a_build():
    write("theme: ours.yaml\nschool: Santo Niño\n", "cp1252")
    settings_path().with_name("ours.yaml").write_bytes("school: Piña\n".encode("cp1252"))
    problems = build(None, "kit", only="rules", strict=True).problems
    assert [(Path(one.where.file).name, one.severity) for one in problems] == [
        ("settings.yaml", "notice"),
        ("ours.yaml", "notice"),
    ]
    write("encoding: mac-roman\nschool: Santo Niño\n", "mac-roman")
    assert (resolve_options({}).school, resolve_options({}).notices) == ("Santo Niño", ())


@pytest.mark.parametrize("nothing", ["null", "~"])
def test_a_setting_that_is_null_is_left_out(nothing):
    write("".join(f"{name}: {nothing}\n" for name in ("paper", "theme", "school", "logo", "font")))
    assert (resolve_options({}), read_settings()) == (BuildOptions.from_values({}), {})


def test_an_unknown_theme_is_refused_and_not_kept():
    with pytest.raises(CardforgeError) as caught:
        keep_settings({"theme": "inksaver"})
    assert (caught.value.problems[0].hint, settings_path().exists()) == ("did you mean `ink-saver`?", False)


def test_the_first_save_is_locked_too(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", str(tmp_path / "new"))
    seen = []
    monkeypatch.setattr(settings, "write_file", lambda path, _: seen.extend(path.parent.iterdir()))
    keep_settings({"paper": "long"})
    assert [path.name for path in seen] == [".cardforge.lock"]
