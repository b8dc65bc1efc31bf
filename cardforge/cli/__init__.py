"""The `cardforge` command. A command's module imports only click until it runs."""

import atexit
import gc
import os

from cardforge.cli.root import main

__all__ = ["main", "run"]


def run() -> None:
    """The program as a process of its own."""
    # By default the collector walks all imported modules again and again: 15% of a short command's time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # numpy's matrices here are small, and spare threads only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    main(prog_name="cardforge", windows_expand_args=False)
