"""CPU time and peak memory of whole processes, taken in turn so that a busy machine slows all alike."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]

CARDFORGE = (sys.executable, "-m", "cardforge")
_RSS_PER_MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(command: Command, folder: Path | None = None) -> Cost:
    """Runs the command once. It needs `wait4`, so Linux or macOS."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode(errors='replace')}")
        return Cost(
            usage.ru_utime + usage.ru_stime, usage.ru_maxrss / _RSS_PER_MEGABYTE, output.read().decode()
        )


def side_by_side(commands: Mapping[str, Command], rounds: int, folder: Path | None = None) -> dict[str, Cost]:
    """Each command's median time and memory, and its last output."""
    costs: dict[str, list[Cost]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            costs[name].append(measure(command, folder))
    return {
        name: Cost(
            statistics.median(run.seconds for run in runs),
            statistics.median(run.megabytes for run in runs),
            runs[-1].output,
        )
        for name, runs in costs.items()
    }
