import os

import pytest

from cardforge.app.made_files import save_made_file


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes here")
def test_a_pipe_is_written_to_and_neither_read_nor_replaced(tmp_path):
    pipe = tmp_path / "deck.yaml"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    save_made_file(pipe, b"cards")
    assert os.read(reader, 100) == b"cards" and pipe.is_fifo()
    os.close(reader)
