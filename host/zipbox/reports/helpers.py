"""Other processes that share some work. Whatever they cannot do is left to the caller."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_EACH = 3  # so that a helper has more to do while the caller is busy
# Seconds. A helper waits while a thread here takes its result, and that waits for the busy one.
_SWITCH_INTERVAL = 0.0002
_CANNOT_START = (OSError, NotImplementedError, RuntimeError)  # no processes, locks or threads


class Helpers(Generic[Task, Result]):
    """Use it in a `with`. `work`, its tasks and its results have to be fit for pickling."""

    def __init__(self, count: int, work: Callable[[Task], Result]) -> None:
        self._count, self._work = count, work
        self._pool: ProcessPoolExecutor | None = None
        self._busy: list[Future[Result]] = []
        self._usual_interval = sys.getswitchinterval()

    def __enter__(self) -> "Helpers[Task, Result]":
        sys.setswitchinterval(_SWITCH_INTERVAL)
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        sys.setswitchinterval(self._usual_interval)

    def offer(self, task: Task) -> Future[Result] | None:
        """None if they have enough to do, or have ever failed."""
        done = [one for one in self._busy if one.done()]
        if any(one.exception() for one in done):
            self._stop()
        self._busy = [one for one in self._busy if one not in done]
        if len(self._busy) >= self._count * _TASKS_EACH:
            return None
        try:
            self._busy.append((self._pool or self._start()).submit(self._work, task))
        except (BrokenExecutor, *_CANNOT_START):
            self._stop()
            return None
        return self._busy[-1]

    def _start(self) -> ProcessPoolExecutor:
        # The same way on every system. A fork would also share SQLite's connection.
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(self._count, context, _settle_in, gc.get_threshold())
        with _deaf_to_ctrl_c():
            for _ in range(self._count):
                self._pool.submit(int)  # each starts a process
        return self._pool

    def _stop(self) -> None:
        """Waits for the few tasks that they have, so that no process is left behind."""
        self._count = 0
        if self._pool:
            # A second Ctrl-C in this wait would leave Python waiting for them for ever as it exits.
            with _deaf_to_ctrl_c(), suppress(RuntimeError):  # that is, if its thread never started
                self._pool.shutdown()


def spare_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0)) - 1
    return (os.cpu_count() or 1) - 1


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts meanwhile stays so. Ctrl-C would make it print a traceback."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(*threshold: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*threshold)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    """If that is killed, a helper would otherwise wait for tasks for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
