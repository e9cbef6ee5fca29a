"""A recap that several processes write is the same, whatever becomes of them."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import wait
from contextlib import closing

import psutil
import pytest

from shared_rules.core import campaign
from shared_rules.zip import difficulty
from tests.host.reading import Reader
from zipbox.reports import helpers, recap, sharing
from zipbox.reports.pages import render
from zipbox.store.campaign import Campaign

SESSIONS = 6
SHARING_COMMAND = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts deaf to it
from zipbox.cli import main
from zipbox.reports import recap, sharing
recap.FEWEST_SHARED, sharing.spare_cores = 0, lambda: 2
main()
"""


@pytest.fixture
def table(laptop):
    """With someone who is prepared in one session, met in the next, and renamed in secret."""
    table = Reader(laptop.folder)
    table.evening(60)
    laptop.write("stranger", 'name = "Hooded stranger"\nnpc = true\nspecialization = "cleric"\n')
    laptop.sync(table.box)
    table.do(campaign.new_session)
    table.do(difficulty.take_test, "low", who=table.box.named("Hooded stranger"))
    laptop.edit("stranger", name="Prince Aldric")
    laptop.sync(table.box)
    for _ in range(SESSIONS - 3):
        table.evening(60)
    table.do(campaign.new_session)
    table.do(campaign.bookmark, "a clue")  # no roll, so the footnote rests on other chapters
    table.pull()
    (table.folder / "story").mkdir()
    (table.folder / "story" / "2.md").write_text("It *rained*.")
    return table


@pytest.fixture
def tasks(monkeypatch):
    """Shares every recap from here on. Holds what the helpers took."""
    taken, offer = [], helpers.Helpers.offer

    def noted(self, task):
        if future := offer(self, task):
            taken.append(future)
        return future

    monkeypatch.setattr(helpers.Helpers, "offer", noted)
    monkeypatch.setattr(recap, "FEWEST_SHARED", 0)
    monkeypatch.setattr(sharing, "spare_cores", lambda: 2)
    yield taken
    assert not multiprocessing.active_children()


def alone(table, form="html", *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(recap, "FEWEST_SHARED", 10**9)
        return table.export(form, *arguments)


@pytest.mark.parametrize("form", ["html", "md"])
@pytest.mark.parametrize("options", [(), ("--gm", "--language", "pt")])
def test_helpers_write_the_same(table, tasks, form, options):
    assert table.export(form, *options) == alone(table, form, *options)
    assert [task.exception() for task in tasks] == [None] * (SESSIONS - 1)


def test_what_helpers_have_no_room_for_is_written_in_its_place(table, tasks, monkeypatch):
    monkeypatch.setattr(helpers, "_TASKS_EACH", 1)
    assert table.export("html") == alone(table)
    assert tasks


def test_only_so_much_waits_for_a_helper(table, tasks, monkeypatch):
    monkeypatch.setattr(sharing, "MOST_WAITING", 0)
    with Campaign(table.folder, "read") as opened:
        pieces = sharing.render_shared(recap.Recap(opened, opened.log.sessions()), "html")
        with closing(pieces):
            next(piece for piece in pieces if '<article id="s1">' in piece)
            assert len(tasks) == 1


def test_a_long_session_is_not_held_whole(table, tasks, monkeypatch):
    monkeypatch.setattr(sharing, "LONGEST_SHARED", 20)
    assert table.export("html") == alone(table)
    assert len(tasks) == 1


def test_one_core_or_one_session_gets_no_helper(table, tasks, monkeypatch):
    table.export("html", "--session", 3)
    monkeypatch.setattr(sharing, "spare_cores", lambda: 0)
    assert table.export("html") == alone(table)
    assert not tasks


def test_a_short_campaign_and_a_copy_of_a_log_are_not_shared(table, monkeypatch):
    def is_shared(purpose):
        with Campaign(table.folder, purpose) as opened:
            return recap.Recap(opened, opened.log.sessions()).is_worth_sharing()

    assert not is_shared("read")
    monkeypatch.setattr(recap, "FEWEST_SHARED", 0)
    assert is_shared("read") and not is_shared("try")


def test_a_sync_in_the_middle_changes_nothing(table, tasks):
    with Campaign(table.folder, "read") as opened:
        opened.log.freeze()
        sessions = opened.log.sessions()
        before = "".join(render(recap.Recap(opened, sessions), "md"))
        for _ in range(5):  # back into a session that a helper gets
            table.undo()
        table.pull()
        assert "".join(sharing.render_shared(recap.Recap(opened, sessions), "md")) == before
    assert tasks and all(task.exception() for task in tasks)


def test_a_system_without_processes_still_gets_its_recap(table, tasks, monkeypatch):
    def refuse(*_):
        raise OSError(11, "Resource temporarily unavailable")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    assert table.export("html") == alone(table)


def test_helpers_get_no_more_once_one_has_died():
    with helpers.Helpers(1, os._exit) as pool:
        task = pool.offer(1)
        wait([task])
        assert task.exception() and pool.offer(1) is None


@pytest.mark.skipif(sys.platform == "win32", reason="a signal cannot be held back there")
def test_ctrl_c_waits_until_the_helpers_have_stopped(monkeypatch):
    shutdown, alive = helpers.ProcessPoolExecutor.shutdown, []

    def pressed_meanwhile(pool):
        signal.raise_signal(signal.SIGINT)
        shutdown(pool)

    monkeypatch.setattr(helpers.ProcessPoolExecutor, "shutdown", pressed_meanwhile)
    usual = signal.signal(signal.SIGINT, lambda *_: alive.append(multiprocessing.active_children()))
    try:
        with helpers.Helpers(1, abs) as pool:
            assert pool.offer(-1).result() == 1
    finally:
        signal.signal(signal.SIGINT, usual)
    assert alive == [[]]


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals to a group of processes")
@pytest.mark.parametrize("ending", ["Ctrl-C", "unread", "killed"])
def test_no_helper_outlives_the_export(table, ending):
    for _ in range(3):  # more than a pipe holds, so that the export waits for its reader
        table.evening(500)
    table.pull()
    arguments = ("export", "--format", "html", "--campaign", table.folder)
    with subprocess.Popen(
        [sys.executable, "-c", SHARING_COMMAND, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as export:
        next(line for line in export.stdout if line.startswith(b"<article"))
        assert len(psutil.Process(export.pid).children()) >= 2
        if ending == "Ctrl-C":
            os.killpg(export.pid, signal.SIGINT)
        elif ending == "unread":
            export.stdout.close()
        else:
            export.kill()
        _, said = export.communicate(timeout=60)  # helpers hold the pipes open while they live
    if ending != "killed":
        assert (export.returncode, said) == (130 if ending == "Ctrl-C" else 0, b"")
