"""The largest tables on the emulated Pico, also with the heap of a later MicroPython."""

import pytest

from shared_rules.core.edits import MOST_TEXT
from shared_rules.core.history import UNDO_DEPTH
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.pico import tables
from tests.pico.laptop import exported, sync_in_emulated_time
from tests.pico.players import played_until
from tests.pico.runs import without_faults
from tests.pico.script import Rehearsal, least_free_heap, play
from tests.pico.tours import tour
from zipbox_device.storage.journal import _SNAPSHOT_EVERY

pytestmark = pytest.mark.device
LESS_HEAP = 18_000


def resumed(pico):
    return Driver(MemoryFiles(pico.folder())).referee.journal


def check_syncs_and_has_a_snapshot(pico, rehearsal, campaign):
    journal = resumed(pico)
    assert journal.log.head - journal._snapshot_at < _SNAPSHOT_EVERY
    pico.plug()
    sync_in_emulated_time(pico, campaign)
    assert len(exported(campaign)) == rehearsal.referee.journal.log.head


def test_both_games_in_turn_and_a_sync_leave_80_kb_free(tmp_path, tally):
    rehearsal = tables.both_games()
    pico = rehearsal.pico(heap_probe=True)
    playing = least_free_heap(pico, rehearsal.steps)
    with pico.watching_heap() as syncing:
        check_syncs_and_has_a_snapshot(pico, rehearsal, tmp_path)
    tally({"least bytes free in both games": playing, "least bytes free in a sync": min(syncing)})
    assert min(playing, *syncing) >= 80_000


def test_an_open_adventure_leaves_80_kb_free(tally):
    rehearsal = tables.with_an_adventure()
    free = least_free_heap(rehearsal.pico(heap_probe=True), rehearsal.steps)
    tally({"least bytes free with an adventure open": free})
    assert free >= 80_000


def test_both_games_with_30_kb_less_store_no_fault(tmp_path):
    rehearsal = tables.both_games()
    pico = rehearsal.pico(less_heap=30_000)
    play(pico, rehearsal.steps)
    check_syncs_and_has_a_snapshot(pico, rehearsal, tmp_path)
    assert pico.faults() == []


def test_an_evening_with_every_feature_of_zip_stores_no_fault():
    rehearsal = tour("zip", 664542608, "pt", played_until(95))
    pico = rehearsal.pico()
    play(pico, rehearsal.steps)
    assert pico.faults() == []


def played_and_synced(longest_note, campaign):
    rehearsal = tables.largest(longest_note)
    pico = rehearsal.pico(less_heap=LESS_HEAP)
    play(pico, rehearsal.steps)
    assert len(resumed(pico).history.steps) == UNDO_DEPTH
    check_syncs_and_has_a_snapshot(pico, rehearsal, campaign)
    return pico


def test_the_largest_state_with_all_its_text_in_one_note_is_played_and_synced(tmp_path):
    played_and_synced(MOST_TEXT, tmp_path)


def test_the_largest_state_takes_a_long_note_from_the_laptop_and_plays_on(tmp_path):
    pico = played_and_synced(2400, tmp_path)
    who = max(resumed(pico).state.places, key=lambda one: len(one.note))
    assert pico.usb.ask("edit", ((who.handle, "note", who.note, who.note.upper()),), ms=4000)
    pico.run(2000)
    pico.settle()
    pico.press("avg")
    pico.settle()
    assert f"#{resumed(pico).log.head}" in pico.rows[1]
    assert resumed(pico).state.character(who.handle).note == who.note.upper()


def test_a_run_that_leaves_a_fault_fails():
    rehearsal = Rehearsal({"settings": b"ruined"})
    with pytest.raises(AssertionError, match="in the settings"), without_faults():
        rehearsal.pico()
