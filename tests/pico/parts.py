"""What is wired to the Pico: the LED strip, the piezo and the display."""

from itertools import pairwise
from types import SimpleNamespace

from rp2040py.external.ws2812 import Ws2812
from rp2040py.gpio_pin import GPIOPinState

from tests.pico.chip import CYCLES, Stopwatch
from zipbox.sim.panel import ADDRESS, Panel
from zipbox.sim.strip import StripTiming
from zipbox_device.boards import pocket

DARK = [(0, 0, 0)] * 8
SILENCE_MS = 2
WITHIN_A_FRAME_US = 5  # the longest that the wire may rest between two bits


class Strip:
    """Decodes the LED wire. The pixels forget, and hear nothing, while their supply is cut.

    Timing that real pixels may not follow raises at once, and so fails whatever test is running.
    """

    def __init__(self, chip):
        self._chip = chip
        self.pixels = DARK
        self.frames = []  # (time, pixels)
        self.states = Stopwatch(chip, None)  # the sum of all colour values; None if unpowered
        self._timing, self._fell_at = StripTiming(), -WITHIN_A_FRAME_US
        Ws2812(pocket.LED_DATA, on_pixels=self._latch).attach(chip.mcu)
        chip.mcu.gpio[pocket.LED_DATA].add_listener(self._edge)
        chip.mcu.gpio[pocket.LED_POWER].add_listener(lambda level, _: self.switch(level))

    def switch(self, level):
        if level in (GPIOPinState.LOW, GPIOPinState.HIGH):
            self._timing.switch(level == GPIOPinState.LOW, self._chip.now * 1000)
        else:  # a reset or a power cut, which may come at any time
            self._timing = StripTiming()
        self.pixels = DARK
        self.states.enter(0 if level == GPIOPinState.LOW else None)

    def _edge(self, level, before):
        now = self._chip.now * 1000
        if level == GPIOPinState.HIGH and now - self._fell_at > WITHIN_A_FRAME_US:
            self._timing.frame_starts(now)
        elif before == GPIOPinState.HIGH:
            self._fell_at = now
            self._timing.sent(now)

    def _latch(self, pixels):
        if self.states.state is not None:
            self.pixels = pixels
            self.frames.append((self._chip.now, pixels))
            self.states.enter(sum(map(sum, pixels)))
            self._chip.pause()


class Piezo:
    """Listens to its two pins. A note is a run of edges with no silence in it."""

    def __init__(self, chip):
        self._chip = chip
        self._pins = [chip.mcu.gpio[number] for number in pocket.PIEZO]
        self.notes = []
        for pin in self._pins:
            pin.add_listener(self._edge)

    @property
    def across(self):
        """The voltage between the pins, as a share of the supply."""
        first, second = (pin.value == GPIOPinState.HIGH for pin in self._pins)
        return first - second

    def rhythm(self, since=0):
        """Milliseconds on, off, on, and so on."""
        times = [at for note in self.notes if note.start >= since for at in (note.start, note.end)]
        return [later - earlier for earlier, later in pairwise(times)]

    def _edge(self, level, before):
        if GPIOPinState.HIGH in (level, before):
            now = self._chip.now
            if not self.notes or now - self.notes[-1].end > SILENCE_MS:
                self.notes.append(SimpleNamespace(start=now, cycles=0, levels=set(), across=0))
            note = self.notes[-1]
            note.cycles += self.across == 1 and note.across != 1
            note.end, note.across = now, self.across
            note.levels.add(self.across)


class Display:
    """The simulator's OLED, on the I2C bus, where each byte takes nine clock periods."""

    def __init__(self, chip):
        self._chip, self._bus = chip, chip.mcu.i2c[0]
        self._message = bytearray()
        self.panel = Panel()
        self.bytes = 0
        self.last_write = 0.0
        self.drawn_at = 0.0  # when a write last changed what is seen
        self._seen = None
        self.states = Stopwatch(chip, None)  # how many pixels are lit; None while off
        self._bus.on_connect = self._address
        self._bus.on_write_byte = self._byte
        self._bus.on_stop = self._stop

    def lose_power(self):
        self._message.clear()
        self.panel.power_up()
        self._seen = None
        self.states.enter(None)

    def _clock_out(self):
        self.bytes += 1
        self._chip.stall(9 * (self._bus.scl_high_period + self._bus.scl_low_period) / CYCLES)

    def _address(self, address, mode):
        self._clock_out()
        self._bus.complete_connect(self.panel.connected and address == ADDRESS)

    def _byte(self, value):
        self._clock_out()
        self._message.append(value)
        self._bus.complete_write(self.panel.connected)

    def _stop(self):
        if self._message and self.panel.connected:
            self.panel.writeto(ADDRESS, bytes(self._message))
            self.last_write = self._chip.now
            seen = int.from_bytes(b"".join(self.panel.pixels)) if self.panel.on else None
            if seen != self._seen:
                self._seen, self.drawn_at = seen, self._chip.now
            self.states.enter(None if seen is None else seen.bit_count())
        self._message.clear()
        self._bus.complete_stop()
