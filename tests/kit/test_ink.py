import pytest
from PIL import ImageOps, ImageStat

from cardforge.app.build import make_kit
from cardforge.app.kits import render
from tests.support.pdfs import Pdf


@pytest.fixture(scope="module")
def kits():
    files = [render(make_kit(theme=theme)) for theme in ("ink-saver", "colour")]
    return [[Pdf(data) for name, data in kit.items() if name.endswith(".pdf")] for kit in files]


def ink(pdfs, dpi):
    """The cyan, magenta and yellow that the pages take, and the black that they take in grey."""
    colour = grey = 0
    for page in (page for pdf in pdfs for page in pdf.pages):
        inverse = ImageOps.invert(page.render(dpi / 25.4))
        colour += sum(ImageStat.Stat(inverse).sum)
        grey += sum(ImageStat.Stat(inverse.convert("L")).sum)
    return colour, grey


@pytest.mark.parametrize("dpi", [72, 150])
def test_the_ink_saver_takes_at_most_a_quarter_of_the_colour_kits_ink(kits, dpi):
    editor, full = (ink(pdfs, dpi) for pdfs in kits)
    assert max(little / much for little, much in zip(editor, full, strict=True)) <= 0.25
