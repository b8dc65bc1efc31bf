import cardforge
from tests.support.firefox import SETTING, Firefox, find_firefox
from tests.support.one_file import lacking
from tests.support.pdfs import Pdf

# Whether the image has loaded.
SHOWN = "document.querySelector(arguments[0])?.naturalWidth"
DROP = """(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(arguments[0])], "cardforge-work.zip"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
})()"""


def test_a_teachers_whole_path_in_firefox(cardforge_html, tmp_path):
    program = find_firefox() or lacking(f"no Firefox: install it, or set {SETTING} to its program")
    with Firefox(program, tmp_path) as firefox:
        firefox.goto(cardforge_html.as_uri())
        firefox.until(lambda: firefox.evaluate(SHOWN, ".face img"), "the classic cards")
        assert "keeps its name and place" in firefox.text()

        firefox.click(".way", "Make my own")
        firefox.type("dialog input[type=text]", "Piña")
        firefox.click("dialog label", "No cards")
        firefox.click("dialog button", "Make the deck")
        firefox.click("button", "New card")
        firefox.type("#view input[type=text]", "6+4=4")
        firefox.wait_for("[role=status]", "Proved solvable")
        firefox.click("button", "Save card")
        firefox.wait_for("#toasts", "is saved in")

        firefox.click("nav a", "Print")
        firefox.until(lambda: firefox.evaluate(SHOWN, ".sheet img"), "a preview")
        firefox.click(".piece-tab", "Cards")
        firefox.click("button", "Download PDF")
        assert "Move 1 stick" in Pdf(firefox.downloaded("*cards.pdf").read_bytes()).pages[0].text

        firefox.click("nav a", "Play")
        firefox.click(".setup .button.large.primary")
        firefox.wait_for(".stage")

    # The browser is shut and started again.
    with Firefox(program, tmp_path) as firefox:
        firefox.goto(cardforge_html.as_uri())
        firefox.wait_for("h2", "Piña")
        firefox.click("button", "File")
        firefox.click("dialog button", "Download this deck")
        [card] = cardforge.load_deck(firefox.downloaded("*.yaml")).cards
        assert card.puzzle.start == "6+4=4"
        firefox.click("button", "Download all my work")
        work = firefox.downloaded("*.zip")

    # On another computer, she drops that file on the page.
    with Firefox(program, tmp_path / "home") as firefox:
        firefox.goto(cardforge_html.as_uri())
        firefox.wait_for("p", "You have none yet")
        firefox.evaluate(DROP, [*work.read_bytes()])
        firefox.wait_for("#toasts", "1 deck and 1 saved game")
        firefox.click("nav a", "Play")
        firefox.click("button", "Continue the game")
        firefox.wait_for(".stage", "Piña")
