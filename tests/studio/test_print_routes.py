import base64
import io
import zipfile

import pytest
from PIL import Image

from cardforge.app.build import make_kit
from cardforge.app.kits import render
from cardforge.base.bundled import TEMPLATES
from cardforge.base.wording import languages, load_wording
from cardforge.drawing.raster import Raster
from cardforge.formats.settings import keep_settings, read_settings
from cardforge.kit.registry import PIECES
from cardforge.model.build_options import OPTIONS
from cardforge.studio.dispatch import Dispatcher
from cardforge.studio.workspace import Workspace
from tests.support.pdfs import Pdf
from tests.support.studio_calls import Tab, change_outside


def test_a_download_is_the_file_that_build_makes(caller, deck_file):
    chosen = {"paper": "long", "backs": "fold", "theme": "ink-saver"}
    downloaded = caller.post("/api/print/download", piece="cards", kit_language="fil", **chosen)
    assert downloaded == render(make_kit(deck_file, language="fil", **chosen), ["cards"])["cards.pdf"]


def test_the_preview_is_the_chosen_paper_and_follows_the_deck(caller):
    def first_page():
        query = {"piece": "cards", "paper": "long", "page": 1, "dpi": 20}
        return caller.client.get("/api/print/page", params=query).content

    before = first_page()
    assert sorted(Image.open(io.BytesIO(before)).size) == [170, 260]
    caller.post("/api/cards/delete", **caller.card(1))
    assert first_page() != before


def test_the_kit_comes_as_one_zip_and_leaves_nothing_on_disk(caller, deck_file):
    with zipfile.ZipFile(io.BytesIO(caller.post("/api/print/kit"))) as kit:
        names = set(kit.namelist())
    assert names == {
        "board.svg",
        *(f"{one}.pdf" for one in ("cards", "answers", "rules", "board", "mat", "pieces")),
    }
    assert list(deck_file.parent.iterdir()) == [deck_file]


def test_a_card_with_no_solution_is_never_printed(caller, deck_file):
    change_outside(deck_file, "6+4=4", "4-6=0")
    assert caller.post("/api/print/download", status=422, piece="cards")["problems"][0]["card"] == "sum"


@pytest.mark.parametrize("language", languages())
def test_every_choice_has_its_words(caller, language):
    offered = caller.get("/api/print/choices")
    wanted = {f"studio.print.{key}.{name}" for key, one in offered["lists"].items() for name in one["names"]}
    wanted |= {f"studio.print.piece.{piece['name']}" for piece in offered["pieces"]}
    assert "studio.print.paper.long" in wanted
    assert wanted - load_wording(language).sentences.keys() == set()


def test_a_download_follows_settings_that_were_saved_meanwhile(caller, own_settings):
    before = caller.post("/api/print/download", piece="cards")
    keep_settings({"offset": "2,2"})
    assert caller.post("/api/print/download", piece="cards") != before


def uploaded(caller, option, name, data, status=200):
    encoded = base64.b64encode(data).decode()
    return caller.post("/api/print/upload", status=status, option=option, name=name, data=encoded)


@pytest.fixture
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", str(tmp_path / "home"))


@pytest.mark.parametrize("language", languages())
def test_every_option_has_a_field_with_a_label(caller, language):
    offered = caller.get("/api/print/choices")
    assert [field["name"] for field in offered["fields"]] == [name for name in OPTIONS if name != "pace_from"]
    fields = [field for field in offered["fields"] if field["name"] not in ("only", "also", "language")]
    wanted = {f"studio.print.{field['name']}.{key}" for field in fields for key in ("title", *field["names"])}
    wanted |= {f"studio.print.section.{field['section']}" for field in fields}
    wanted |= {f"studio.print.piece.{name}" for name in PIECES}
    assert wanted - load_wording(language).sentences.keys() == set()


def test_rare_options_reach_the_print(caller, deck_file):
    chosen = {"cards": "1-2", "variants": 3, "seed": "5", "margin": "12mm"}
    downloaded = caller.post("/api/print/download", piece="worksheet", foot="", **chosen)
    assert downloaded == render(make_kit(deck_file, **chosen), ["worksheet"])["worksheet.pdf"]
    with zipfile.ZipFile(
        io.BytesIO(caller.post("/api/print/kit", only="slides,tabletop", picture_dpi=36))
    ) as kit:
        assert kit.namelist() == ["slides.pdf", "tabletop-1.png", "tabletop-back.png"]


def test_a_bad_value_names_its_field_in_the_pages_language(caller):
    query = {"piece": "cards", "copies": "0", "language": "fil"}
    [problem] = caller.client.get("/api/print/piece", params=query).json()["problems"]
    assert (problem["option"], problem["message"]) == ("copies", "hindi puwedeng `0` ang `Ilang set ng kard`")


def test_a_schools_name_is_kept_and_can_be_cleared(caller, own_settings):
    offered = caller.post("/api/print/settings", school="Rizal Elementary", paper="short", copies="2")
    assert (offered["school"], offered["lists"]["paper"]["first"]) == ("Rizal Elementary", "letter")
    assert read_settings() == {"school": "Rizal Elementary", "paper": "short"}
    assert "Rizal" in Pdf(caller.post("/api/print/download", piece="rules")).text
    assert "Rizal" not in Pdf(caller.post("/api/print/download", piece="rules", school="")).text


def test_an_uploaded_logo_and_font_are_printed(caller, own_settings):
    logo = uploaded(caller, "logo", "../seal: new.png", Raster(1, 1, b"\0\xff\0\xff").png())["kept_as"]
    font = uploaded(caller, "font", "Ñ.ttf", (TEMPLATES / "fonts" / "NotoSans-Black.ttf").read_bytes())[
        "kept_as"
    ]
    pdf = Pdf(caller.post("/api/print/download", piece="rules", logo=logo, font=font))
    assert logo.endswith("/seal- new.png") and b"NotoSans-Regular" not in pdf.data
    assert (0, 255, 0) in [colour for _, colour in pdf.pages[0].render().getcolors(10**6)]


@pytest.mark.parametrize("option", ["logo", "font"])
def test_only_a_sound_upload_is_kept_and_no_other_file_can_be_named(caller, own_settings, tmp_path, option):
    assert uploaded(caller, option, "notes.txt", b"words", 422)["problems"][0]["code"] == f"{option}_damaged"
    assert not (tmp_path / "home" / "files").exists()
    for name in (str(tmp_path / "seal.png"), "0123456789ab/../../seal.png"):
        caller.post("/api/print/download", status=400, piece="cards", **{option: name})


@pytest.mark.parametrize("language", languages())
def test_the_studios_test_sheet_names_no_flag(caller, language):
    text = Pdf(caller.post("/api/print/test-sheet", kit_language=language)).text
    assert "100 mm" in text and "--" not in text


def test_a_reprint_for_a_class_picks_by_the_class_kits_own_numbers(empty_folder):
    tab, lesson = Tab(Dispatcher(Workspace())), {"class_size": 42, "lesson": 40, "piece": "slides"}
    every, some = (Pdf(tab.post("/api/print/download", **lesson, **more)) for more in ({}, {"cards": "3 7"}))
    last = [page.text for page in some.pages[-4:]]
    assert [page.text for page in every.pages if page.text in last] == last
    assert last[0].startswith("3 ") and last[2].startswith("7 ")
