"""Room on the Pico's flash."""

from tests.bench.report import Figure
from tests.driver import Driver
from tests.memory_files import MemoryFiles
from tests.pico.board import built, zipbox_image
from tests.pico.flash import BLOCK, BLOCKS, mount
from tests.pico.players import played_until
from zipbox.install import bundle


def measure():
    full = played_until(95)
    journal = Driver(MemoryFiles(full)).referee.journal
    capacity = journal.log.head * 100 // journal.fullness
    yield Figure("Log capacity, mixed play", capacity, "records", at_least=30_000)
    yield Figure("The code file", len(built().code) / 1000, "kB")
    for language, text in bundle.sources()[1].items():
        yield Figure(f"Of which text, {language}", len(text) / 1000, "kB")
    spare = (BLOCKS - mount(zipbox_image(full)).used_block_count) * BLOCK
    spare -= journal._quota * (100 - journal.fullness) // 100
    yield Figure("Left for adventures, with a full log", spare / 1000, "kB", at_least=80)
