"""The model of the flash's cache, on reads whose misses are known."""

import pytest

from tests.pico.board import Pico
from tests.pico.chip import Chip
from tests.pico.flash import make_image
from tests.pico.flash_cache import START, FlashCache

RAM, UNCACHED = 0x20000000, 0x13000000
KB = 1024


@pytest.mark.parametrize(
    ("offsets", "misses"),
    [
        ([0] * 5, 1),
        ([0, 4, 8, 12, 16], 3),
        ([*range(0, 16 * KB, 8)] * 3, 2048),  # it all fits
        ([*range(0, 24 * KB, 8)] * 2, 6144),  # each line is gone before it is read again
        ([0, 8 * KB] * 5, 2),
        ([0, 8 * KB, 16 * KB] * 5, 15),
        ([0, 8 * KB, 0, 16 * KB, 0], 3),
        ([RAM - START, UNCACHED - START], 0),
    ],
)
def test_each_miss_takes_56_cycles(offsets, misses):
    chip = Chip(0)
    expected = [chip.mcu.read_uint32(START + offset) for offset in offsets]
    cache = FlashCache(chip)
    assert [chip.mcu.read_uint32(START + offset) for offset in offsets] == expected
    cache.remove()
    chip.mcu.read_uint32(START + 100 * KB)
    assert cache.misses == misses
    assert chip.now * 125_000 == pytest.approx(56 * misses)


def test_the_core_fetches_and_loads_through_it():
    chip = Chip(0)
    load_byte, load_word, go_back = 0x7801, 0x6881, 0xE7FC  # from r0, and from r0 + 8
    for at, instruction in enumerate((load_byte, load_word, go_back)):
        chip.mcu.write_uint16(START + 2 * at, instruction)
    cache, registers = FlashCache(chip), chip.mcu.core.registers
    registers[0], registers[15] = START + KB, START
    chip.run(0.01)
    assert cache.misses == 3 and chip.mcu.core.cycles > 1000


def test_a_write_to_the_flash_empties_it():
    main = b"import time\ntime.sleep_ms(300)\nopen('note', 'w').close()\n"
    pico = Pico(make_image({"main.py": main})).start()
    cache, unused = FlashCache(pico.chip), START + 0x300000

    def misses():
        before = cache.misses
        pico.chip.mcu.read_uint32(unused)
        return cache.misses - before

    written = pico.flash.counts.total()
    while pico.flash.counts.total() == written:
        misses()
        assert not misses() and pico.now < 1000
        pico.run(0.05 if pico.now > 300 else 10)
    pico.run(0.2)
    assert misses()
