from tests.support import tables


def test_with_no_arguments_the_classic_deck_is_written(cardforge, tmp_path):
    result = cardforge("practice")
    assert result.exit_code == 0
    assert "practice.html (20 cards)" in result.stdout
    assert '<html lang="en">' in (tmp_path / "practice.html").read_text(encoding="utf-8")


def test_the_language_and_the_file_can_be_chosen(cardforge, tmp_path):
    deck = tables.write_deck(tmp_path)
    assert cardforge("practice", deck, "-o", "usb/laro ñ.html", "--language", "fil").exit_code == 0
    assert '<html lang="fil">' in (tmp_path / "usb" / "laro ñ.html").read_text(encoding="utf-8")
    assert cardforge("practice", deck, "--language", "xx").exit_code == 2


def test_a_deck_with_errors_writes_nothing(cardforge, tmp_path):
    result = cardforge("practice", tables.write_deck(tmp_path, tables.DECK.replace("6+4=4", "4-6=0")))
    assert result.exit_code == 1
    assert "no solution" in result.stderr
    assert not (tmp_path / "practice.html").exists()
