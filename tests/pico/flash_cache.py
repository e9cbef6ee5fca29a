"""A model of the cache through which the RP2040 reads its flash, and so runs MicroPython.

rp2040py has none, and reads the flash as fast as RAM. With this fitted, it runs several times
more slowly, so it suits samples.
"""

from rp2040py.peripherals.xip_ctrl import FLUSH

from tests.pico.chip import BUS, CYCLES

SIZE, WAYS, LINE = 16_384, 2, 8  # from the datasheet
SETS = SIZE // WAYS // LINE
MISS_CYCLES = 56  # for a line to come over four wires, at half the processor's clock
START, END = 0x10000000, 0x11000000  # the addresses that are cached


class FlashCache:
    """It starts empty, and may be fitted at any time. A miss replaces the line less lately used."""

    def __init__(self, chip):
        self._chip, mcu = chip, chip.mcu
        self._newer, self._older = [None] * SETS, [None] * SETS
        self.misses = 0
        self._reads = {name: getattr(mcu, name) for name in BUS if name.startswith("read")}
        for name, read in self._reads.items():
            setattr(mcu, name, self._before(read))
        self._control, mcu.xip_ctrl.write_uint32 = mcu.xip_ctrl.write_uint32, self._controlled

    def remove(self):
        mcu = self._chip.mcu
        for name, read in self._reads.items():
            setattr(mcu, name, read)
        mcu.xip_ctrl.write_uint32 = self._control

    def _before(self, read):
        newer, older, stall = self._newer, self._older, self._chip.stall

        def through_the_cache(address):  # in one function, since it runs for every instruction
            if START <= address < END:
                line = address // LINE
                place = line % SETS
                if newer[place] != line:
                    missed = older[place] != line
                    newer[place], older[place] = line, newer[place]
                    if missed:
                        self.misses += 1
                        stall(MISS_CYCLES / CYCLES)
            return read(address)

        return through_the_cache

    def _controlled(self, offset, value):
        """The boot ROM empties it after each write to the flash."""
        if offset == FLUSH:
            self._newer[:] = self._older[:] = [None] * SETS
        self._control(offset, value)
