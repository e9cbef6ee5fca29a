"""Prints every figure beside its baseline and target: python -m tests.bench [PART ...]

A part is a module in this folder with a `measure()` that yields Figures. The first line of its
docstring is its title. The exit status is 1 if a target is missed, a part cannot run, or an
emulated Pico has noted a fault.
"""

import sys
import time
from pathlib import Path

from tests.bench.running import run_parts, share

# They go by the clock, so each has the machine to itself. The others count, or emulate their time.
ALONE = ("phone", "laptop")
LONGEST_FIRST = ("actions", "rolls", "crowds", "clash_fairness", "battery", "start", "heap", "sync")


def main(chosen):
    paths = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    parts = [path.stem for path in paths if "\ndef measure(" in path.read_text(encoding="utf-8")]
    if set(chosen) - set(parts):
        sys.exit(f"The parts are: {' '.join(parts)}")
    began = time.monotonic()
    if not chosen:
        share()
    names = [name for name in dict.fromkeys([*LONGEST_FIRST, *parts]) if name in (chosen or parts)]
    failed = run_parts([f"tests.bench.{name}" for name in names if name not in ALONE], at_once=2)
    failed += run_parts([f"tests.bench.{name}" for name in names if name in ALONE], at_once=1)
    print(f"\nIt took {(time.monotonic() - began) / 60:.0f} minutes.")
    if failed:
        print("Missed a target, or could not run:", *failed)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
