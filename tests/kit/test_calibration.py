import pytest

from cardforge.app.kits import preview_kit
from cardforge.base.problems import CardforgeError
from cardforge.base.wording import load_wording
from cardforge.kit.calibration import calibration
from cardforge.model.deck import Deck
from tests.support.pdfs import MM_PER_POINT, Pdf, assert_printable


def kit_with(**choices):
    return preview_kit(Deck("Cardforge", ()), **choices)


def lines_of(page):
    return [[line[side] * MM_PER_POINT for side in ("x0", "top", "x1", "bottom")] for line in page.lines]


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize("choices", [{"paper": "long"}, {"paper": "a5", "margin": "inkjet"}], ids=str)
def test_the_sheet_prints_on_two_sides(choices, language):
    kit = kit_with(language=language, **choices)
    pdf = Pdf(calibration(kit))
    assert len(pdf.pages) == 2
    assert_printable(pdf, kit.options.page)
    assert "--scale" in pdf.pages[0].text and "--flip short" in pdf.pages[1].text


def test_the_ruler_is_true_and_the_cross_is_behind_both_zeros_whatever_is_set():
    with Pdf(calibration(kit_with(margin="inkjet", scale=97, offset="3,3"))).plumbed() as pdf:
        front, back = map(lines_of, pdf.pages)
        zeros = [word for word in pdf.pages[1].extract_words() if word["text"] == "0"]
    assert any(right - left == pytest.approx(100, abs=0.01) for left, _, right, _ in front)
    assert [105, 130.5, 105, 166.5] in [pytest.approx(line, abs=0.01) for line in front]
    across = sorted(left for left, _, right, _ in back if right - left < 0.01)
    down = sorted(top for _, top, right, bottom in back if bottom - top < 0.01 and 90 < right < 95)
    assert across == pytest.approx([105 + step for step in range(-10, 11)], abs=0.01)
    assert down == pytest.approx([148.5 + step for step in range(-10, 11)], abs=0.01)
    assert (zeros[0]["x0"] + zeros[0]["x1"]) / 2 * MM_PER_POINT == pytest.approx(105, abs=0.1)


def test_paper_too_small_for_the_ruler_is_refused():
    with pytest.raises(CardforgeError, match="too little for the test sheet") as refused:
        calibration(kit_with(paper="105x148"))
    assert refused.value.problems[0].words(load_wording("fil"))[0].endswith("para sa pagsubok sa printer")
