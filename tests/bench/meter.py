"""What one zipbox command costs, as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

TRIES = 3
PATIENCE = 5  # seconds, after which no further try begins

# A child's peak memory starts from its parent's, so a small parent has to start it.
_PARENT = """
import os, signal, sys, time
until, *command = sys.argv[1:]
heard, said = os.pipe() if until else (None, os.open(os.devnull, os.O_WRONLY))
began = time.perf_counter()
output = [(os.POSIX_SPAWN_DUP2, said, 1)]
child = os.posix_spawn(
    command[0], command, os.environ, file_actions=output, setsigdef=[signal.SIGINT]
)
os.close(said)
if until:
    lines = open(heard, encoding="utf-8")
    next(line for line in lines if line.startswith(until))
    os.kill(child, signal.SIGINT)
    lines.read()
_, status, used = os.wait4(child, 0)
print(time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""
_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float


class Meter:
    def __init__(self, folder):
        """`folder` is for scratch files."""
        self.folder = folder
        # As for a user, Python keeps its bytecode and buffers its output. The editor ends at once.
        unusual = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
        self._environment = {key: one for key, one in os.environ.items() if key not in unusual}
        self._environment |= {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "VISUAL": "true"}

    def run(self, *arguments, until=""):
        """A command that never ends gets Ctrl-C once it prints a line that starts with `until`."""
        zipbox = Path(sys.executable).with_name("zipbox")
        command = [sys.executable, "-S", "-c", _PARENT, until, zipbox, *arguments]
        printed = subprocess.check_output(command, stdin=subprocess.DEVNULL, env=self._environment)
        seconds, cpu, peak = map(float, printed.split())
        return Cost(seconds, cpu, peak / _PER_MB)


def best_of(run, *arguments):
    costs = []
    while len(costs) < TRIES and sum(cost.seconds for cost in costs) < PATIENCE:
        costs.append(run(*arguments))
    return Cost(*map(min, zip(*costs, strict=True)))
