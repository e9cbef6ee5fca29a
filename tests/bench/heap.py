"""The least free heap on the emulated Pico, with all 32 places taken, and in a long evening.

It is read after a collection: early in each press, and every 50 ms of a sync.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.report import Figure, fresh_seed
from tests.pico import tables
from tests.pico.laptop import sync_in_emulated_time
from tests.pico.players import played_until
from tests.pico.script import least_free_heap
from tests.pico.tours import tour


def least(what, free):
    return Figure(what, free / 1000, "kB", at_least=80)


def measure():
    rehearsal = tables.both_games()
    pico = rehearsal.pico(heap_probe=True)
    yield least("Both games in turn, with the Log", least_free_heap(pico, rehearsal.steps))
    with TemporaryDirectory() as campaign, pico.watching_heap() as syncing:
        pico.plug()
        sync_in_emulated_time(pico, Path(campaign))
    yield least("A sync after that", min(syncing))
    rehearsal = tables.with_an_adventure()
    free = least_free_heap(rehearsal.pico(heap_probe=True), rehearsal.steps)
    yield least("An adventure's showdown, its fight and the Log", free)
    rehearsal = tour("zip", fresh_seed(), "pt", played_until(95))
    free = least_free_heap(rehearsal.pico(heap_probe=True), rehearsal.steps)
    yield Figure("A small party that uses every feature of ZIP", free / 1000, "kB")
