"""A sync in a real process, which is killed or runs out of disk. The box lives on outside it."""

import os
import random
import signal
import sqlite3
import sys
import warnings
from multiprocessing import Pipe

import pytest

from tests.faults.scenes import OVER_A_CABLE, Phone
from tests.host.laptops import Laptop
from zipbox.errors import Problem
from zipbox.link import Link
from zipbox.sim.port import BoxPort
from zipbox.store.campaign import Campaign

resource = pytest.importorskip("resource", reason="needs fork, and limits on a process")
soak = pytest.mark.soak
DONE, COMPLAINED, CRASHED = range(3)


@pytest.fixture(params=[*OVER_A_CABLE, Phone])
def scene(request, tmp_path):
    return request.param(tmp_path)


class PipePort:
    def __init__(self, pipe):
        self._pipe = pipe
        self.write = pipe.send_bytes

    def read(self, size):
        return self._pipe.recv_bytes()


def sync_in_a_process(scene, prepare):
    """`prepare` runs in that process. Checks what is left, and returns its exit code."""
    with scene.fresh() as (box, laptop):
        laptop.campaign.close()
        ours, theirs = Pipe()
        with warnings.catch_warnings(action="ignore"):  # of threads, which the child does not use
            child = os.fork()
        if not child:
            _sync_and_exit(scene, theirs, prepare)
        theirs.close()
        try:
            _serve(ours, box, scene)
        finally:
            os.kill(child, signal.SIGKILL) if sys.exception() else None
            code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        laptop = Laptop(scene.folder)
        with laptop.campaign:
            assert laptop.campaign.database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            scene.check_recovers(box, laptop)
    return code


def _sync_and_exit(scene, pipe, prepare):
    code = CRASHED
    try:
        sync = scene.sync(Link(PipePort(pipe)), Campaign(scene.folder))
        prepare()
        sync.run()
        code = DONE
    except (Problem, OSError, sqlite3.Error):  # which the command turns into a message
        code = COMPLAINED
    finally:
        os._exit(code)


def _serve(pipe, box, scene):
    port = BoxPort(box)
    with pipe:
        try:
            while True:
                port.write(pipe.recv_bytes())
                pipe.send_bytes(port.read(port.in_waiting))
                if box.referee.settings.confirmed[1]:
                    scene.check_held(box)
        except (EOFError, ConnectionError):
            pass


def killed_after_writes(count):
    """SIGKILL, just before or after a call that can change the disk."""

    def count_down(frame, event, function):
        nonlocal count
        if event in ("c_call", "c_return") and function.__name__ in _WRITES:
            count -= 1
            if count < 0:
                os.kill(os.getpid(), signal.SIGKILL)

    return lambda: sys.setprofile(count_down)


_WRITES = ("execute", "executemany", "executescript", "open", "write", "flush", "replace", "unlink")


def disk_ends_at(size, fatal):
    """No file can grow past `size`. The system cuts that write short, and may kill the writer."""

    def prepare():
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return prepare


@pytest.mark.parametrize("stride", [61, pytest.param(1, marks=soak)])
def test_killed_at_each_write(scene, stride, tally):
    kills = 0
    while code := sync_in_a_process(scene, killed_after_writes(kills * stride)):
        assert code == -signal.SIGKILL
        kills += 1
    assert kills * stride > 100
    tally({"syncs killed by SIGKILL": kills})


@pytest.mark.parametrize("fatal", [False, True], ids=["out of disk", "killed in mid-write"])
@pytest.mark.parametrize("count", [5, pytest.param(60, marks=soak)])
def test_a_write_cut_short(scene, fatal, count, tally):
    chance = random.Random(count)
    sizes = [chance.randrange(120_000) for _ in range(count)]
    codes = [sync_in_a_process(scene, disk_ends_at(size, fatal)) for size in sizes]
    failure = -signal.SIGXFSZ if fatal else COMPLAINED
    assert failure in codes and set(codes) <= {failure, DONE}
    tally({"syncs killed in mid-write" if fatal else "syncs out of disk": codes.count(failure)})
