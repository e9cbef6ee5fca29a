"""Runs each part in a process of its own, so that one that fails or dies harms no other."""

import multiprocessing
import sys
import time
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.bench.report import HEADING
from tests.pico.board import built
from tests.pico.players import played_until
from tests.pico.runs import without_faults
from zipbox.install import builds

_CAN_FORK = sys.platform == "linux"  # elsewhere, each part makes what it needs for itself


def share():
    """Makes now what most parts need, so that they inherit it."""
    if _CAN_FORK:
        with suppress(Exception):  # the parts that need it will meet the error again, and tell it
            played_until(95)
            for board in builds.described():
                built(board)


def run_parts(modules, at_once):
    """In that order, printing each as it ends. Returns the names of those that did not pass."""
    context = multiprocessing.get_context("fork" if _CAN_FORK else "spawn")
    waiting, running, failed = list(modules), {}, []
    with TemporaryDirectory() as folder:
        while waiting or running:
            while waiting and len(running) < at_once:
                module = waiting.pop(0)
                output = Path(folder, module.rpartition(".")[2])
                output.touch()
                process = context.Process(target=_run, args=(module, output))
                process.start()
                running[process.sentinel] = process, output, time.monotonic()
            for ended in wait(list(running)):
                process, output, began = running.pop(ended)
                process.join()
                print(f"\n{output.name} ({time.monotonic() - began:.0f} s): ", end="")
                print(output.read_text(encoding="utf-8"), end="", flush=True)
                if process.exitcode < 0:
                    print(f"Killed by signal {-process.exitcode}.", flush=True)
                failed += [output.name] * bool(process.exitcode)
    return failed


def _run(module, output):
    with (
        output.open("w", buffering=1, encoding="utf-8") as file,
        redirect_stdout(file),
        redirect_stderr(file),
    ):
        try:
            sys.exit(_misses(import_module(module)))
        except pytest.skip.Exception as reason:
            print(f"Not run: {reason}")
        except (Exception, pytest.fail.Exception):
            traceback.print_exc()
    sys.exit(1)


def _misses(part):
    print(f"{part.__doc__.splitlines()[0]}\n{HEADING}")
    missed = False
    with without_faults():
        for figure in part.measure():
            print(figure)
            missed |= figure.missed
    return missed
