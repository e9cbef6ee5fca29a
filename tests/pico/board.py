"""A whole Zipbox on the emulated chip. All times are emulated milliseconds.

pico = Pico(zipbox_image()).start()
pico.press("avg")
assert "AVG" in pico.rows[0]
"""

import random
import re
from contextlib import contextmanager
from functools import cache, partial

from tests.memory_files import MemoryFiles
from tests.ocr import read_rows
from tests.pico import runs
from tests.pico.chip import Chip
from tests.pico.flash import Flash, make_image, read_image
from tests.pico.parts import Display, Piezo, Strip
from tests.pico.usb import Usb
from zipbox.install import bundle, packages
from zipbox_device.boards import pocket
from zipbox_device.storage.faults import read_faults

KEY_PINS = dict(pocket.BUTTONS)
USB_POWER, VSYS_CHANNEL = 24, 3  # wired on the Pico itself

# On an edge of a spare pin, this leaves the free heap in one of the watchdog's scratch registers.
PROBE_PIN = 22
HEAP_PROBE = f"""
import gc, machine
def probe(pin):
    gc.collect()
    machine.mem32[0x4005800C] = gc.mem_free()
machine.Pin({PROBE_PIN}, machine.Pin.IN).irq(probe, machine.Pin.IRQ_RISING)
""".encode()

_built = cache(bundle.build)


def built(board="pocket"):
    return _built(board)


def main_that_runs(code, board="pocket"):
    """A main.py with that code in place of its `run()`. The code uses the source's names."""
    names = built(board).names
    code = re.sub(r"\w+", lambda word: names.get(word[0], word[0]), code)
    (code,) = packages.shortened({"main.py": code}).values()
    return built(board).main.replace(b"    run()\n", code.encode())


def zipbox_image(data=(), heap_probe=False, less_heap=0, board="pocket"):
    """Flash as `zipbox install` leaves it, plus the box's own folder, {name: bytes}."""
    files = {f"zipbox/{name}": content for name, content in dict(data).items()}
    files = built(board).files | files
    if heap_probe or less_heap:
        files["boot.py"] = f"ballast = bytearray({less_heap})\n".encode() + HEAP_PROBE * heap_probe
    return make_image(files)


class Pico:
    """On batteries unless `usb`. With no image, its flash holds MicroPython and nothing else."""

    board, key_pins = "pocket", KEY_PINS

    def __init__(self, image=None, *, usb=False, display=True, noise_seed=0):
        self.chip = Chip(noise_seed)
        self.flash = Flash(self.chip, image)
        self.usb = Usb(self.chip)
        self._fit_parts(display)
        self._expected = ()
        self._levels = {}
        self._chance = random.Random(0)
        self.set_battery(4200)
        self.plug(usb)
        runs.ran.add(self)

    def _fit_parts(self, display):
        self.strip = Strip(self.chip)
        self.piezo = Piezo(self.chip)
        self.display = Display(self.chip)
        self.display.panel.connected = display

    @property
    def now(self):
        return self.chip.now

    @property
    def rows(self):
        return read_rows(self.display.panel)

    @property
    def leds(self):
        return self.strip.pixels

    def should_show(self, step):
        """Its `rows` and `leds` after that step of a rehearsal."""
        return step.rows, step.leds

    def run(self, ms, until=lambda: False):
        runs.ran.add(self)
        return self.chip.run(ms, until)

    def folder(self):
        """The box's own folder, as {name: bytes}."""
        files = read_image(self.flash.image).items()
        ours = "zipbox/"
        return {name.removeprefix(ours): data for name, data in files if name.startswith(ours)}

    def faults(self):
        return read_faults(MemoryFiles(self.folder()))

    def expect_fault(self, start):
        """Lets faults that start so pass the check at the end of the run."""
        self._expected += (start,)

    def unexpected_faults(self):
        return [fault for fault in self.faults() if not fault.startswith(self._expected)]

    def start(self):
        """Run until it has started up."""
        self.settle()
        return self

    def settle(self, limit=20_000):
        """Run until the chip has had next to nothing to do for 20 ms."""
        end = self.now + limit
        while self.now < end:
            before = self.chip.worked
            self.run(20)
            if self.chip.worked - before < 5:
                return
        raise AssertionError(f"still busy after {limit} ms")

    def power_cut(self):
        """Off and on again, at this very instruction. Follow it with `start`."""
        self.chip.reset()
        self._parts_lose_power()

    def _parts_lose_power(self):
        self.strip.switch(None)
        self.display.lose_power()

    def plug(self, plugged=True):
        self._drive(USB_POWER, plugged)
        self.usb.plug(plugged)

    def set_battery(self, millivolts):
        self.chip.mcu.adc.channel_values[VSYS_CHANNEL] = millivolts * 4095 // 9900

    def press(self, key, hold=80, bounce=0, then=420):
        self.press_later(0, key, hold, bounce)
        self.run(hold + then)

    def press_later(self, delay, key, hold=80, bounce=0):
        self.close_later(delay, self.key_pins[key], hold, bounce)

    def close_later(self, delay, pin, hold=80, bounce=0):
        """The contact chatters for `bounce` after it closes, and again after it opens."""
        for start, level in ((delay, False), (delay + hold, True)):
            chatter = sorted(self._chance.uniform(0, bounce) for _ in range(9 if bounce else 0))
            for count, at in enumerate([0, *chatter, bounce] if bounce else [0]):
                edge = partial(self._drive, pin, level != bool(count % 2))
                self.chip.after(start + at, edge)

    def free_heap(self):
        """Bytes free after a collection, at the next bytecode. Needs an image with the probe."""
        scratch = self.chip.mcu.watchdog.scratch_data
        self._ask_for_heap()
        for _ in range(1000):
            if self.run(1, until=lambda: scratch[0]):
                return scratch[0]
        raise AssertionError("the heap probe does not answer")

    @contextmanager
    def watching_heap(self, gap=50):
        """Yields a list that gets the bytes free, `gap` ms after each look, whoever runs it."""
        scratch, seen, watching = self.chip.mcu.watchdog.scratch_data, [], True

        def ask():
            if watching:
                self._ask_for_heap()
                listen()

        def listen():
            if scratch[0]:
                seen.append(scratch[0])
                self.chip.after(gap, ask)
            else:
                self.chip.after(1, listen)

        ask()
        yield seen
        watching = False

    def _ask_for_heap(self):
        self.chip.mcu.watchdog.scratch_data[0] = 0
        self._drive(PROBE_PIN, False)
        self._drive(PROBE_PIN, True)

    def _drive(self, pin, level):
        if self._levels.get(pin) != level:  # rp2040py would take the same level for an edge
            self._levels[pin] = level
            self.chip.mcu.gpio[pin].set_input_value(level)
