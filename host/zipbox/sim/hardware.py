"""Simulated hardware under the real firmware. It also runs on MicroPython."""

import os
import struct
from hashlib import sha256

from shared_rules import text
from shared_rules.format.wire import PACKET
from zipbox.sim.panel import Panel, WatchedOled
from zipbox.sim.strip import BYTE_US, StripTiming
from zipbox_device.drivers.buttons import KEYS, Buttons
from zipbox_device.drivers.files import Files
from zipbox_device.drivers.leds import COUNT, Leds
from zipbox_device.runtime.box import Box
from zipbox_device.runtime.hardware import LOG_QUOTA, Hardware
from zipbox_device.runtime.ticks import WRAP
from zipbox_device.ui.frame import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.text import Catalogue

PRESS_MS = 80
HOLD_MS = 1000
PAUSE_MS = 500  # from one word of a script to the next


class Contact:
    """A button on a pulled-up pin."""

    def __init__(self) -> None:
        self._closed = False
        self._handler: Callable[[Contact], None] | None = None

    def value(self) -> int:
        return 0 if self._closed else 1

    def irq(self, handler: "Callable[[Contact], None]", hard: bool) -> None:
        self._handler = handler

    def set(self, closed: bool) -> None:
        if closed != self._closed:
            self._closed = closed
            if self._handler:
                self._handler(self)


class Cable:
    """The USB port. Like the real one, it takes no more once the laptop stops reading."""

    def __init__(self) -> None:
        self.to_box = bytearray()
        self.to_laptop = bytearray()
        self.buffer_size = 1 << 16

    def read(self) -> bytes:
        byte = bytes(self.to_box[:1])
        self.to_box[:1] = b""
        return byte

    def write(self, packets: bytes, start: int) -> int:
        room = max(0, self.buffer_size - len(self.to_laptop)) // PACKET * PACKET
        taken = packets[start : start + room]
        self.to_laptop.extend(taken)
        return start + len(taken)


class SimulatedBox(Hardware):
    """A box whose flash is `files`, or a folder. Time passes only in `wait`.

    With a `seed`, its noise is the same in every run.
    """

    simulated = True
    has_sound = True  # its menu is the pocket box's, though it is silent
    model = "Simulated box"
    chip_id = b"simulate"

    def __init__(
        self,
        files: "Files | str",
        display: bool = True,
        seed: int | None = None,
        log_quota: int = LOG_QUOTA,
        sh1106: bool = False,
    ) -> None:
        self.files = Files(files) if isinstance(files, str) else files
        self.log_quota = log_quota
        self.battery = 0  # millivolts; 0 is USB power
        self.clock = 0  # milliseconds since it was made
        self._waited_us = 0  # for the LEDs or the ADC, which is too short for `clock` to show
        self.panel = Panel(sh1106)
        self.panel.connected = display
        self.contacts = {key: Contact() for key in KEYS}
        self.port = self.cable = Cable()
        self._words: Catalogue = text.English()  # each box has its language, and so has the laptop
        self._seed = seed
        self._draws = 0
        self._fixed: list[str] = []
        self.reboot()

    # What a person, or a laptop, can do to it

    def reboot(self) -> None:
        """A power cut."""
        self.files.close()
        self.panel.power_up()
        self.pixels = [(0, 0, 0)] * COUNT
        self.cable.to_box, self.cable.to_laptop = bytearray(), bytearray()
        pins = [self.contacts[key] for key in KEYS]
        self.buttons = Buttons(pins, self.now, lambda: self.clock * 1000 & WRAP)
        self.strip = StripTiming()
        self.leds = Leds(self._light, self._power_leds, self._ticks_us, self.pause)
        self.display = self._oled = WatchedOled(self.panel)
        outer = text.use(self._words)
        self.box = Box(self)
        self._words = text.use(outer)
        if hasattr(self.box, "referee"):
            self.box.referee.coins.fixed = self._fixed
        self.wait(0)

    def wait(self, ms: int) -> None:
        """Runs the firmware for that long, and until it has nothing left to do."""
        end, outer = self.clock + ms, text.use(self._words)
        try:
            while not self.box.stopped:
                rest = self.box.step()
                if rest and self.clock >= end:
                    return
                self.clock = min(end, self.clock + rest)
            self.clock = end
        finally:
            self._words = text.use(outer)

    def set_language(self, language: str) -> None:
        """As its menu would."""
        outer = text.use(self._words)
        self.box.referee.set_language(language)
        self._words = text.use(outer)
        self.box.navigator.go_home()
        self.box.controls.refresh()
        self.wait(0)

    def press(self, key: str, ms: int = PRESS_MS) -> None:
        self.contacts[key].set(True)
        self.wait(ms)
        self.contacts[key].set(False)

    def fix_coins(self, coins: str) -> None:
        self._fixed.extend(coins)

    def close(self) -> None:
        self.files.close()

    # What can be seen of it

    def frame(self) -> Frame:
        return self._oled.shown if self.panel.on and self.panel.connected else Frame([])

    def screen(self) -> list[str]:
        return [row.rstrip() for row in self.frame().rows]

    # What the firmware asks of it

    def now(self) -> int:
        return self.clock & WRAP

    def pause(self, micros: int) -> None:
        self._waited_us += micros

    def noise(self, size: int) -> bytes:
        if self._seed is None:
            return os.urandom(size)
        self._draws += 1
        return sha256(struct.pack("<II", self._seed, self._draws)).digest()[:size]

    def millivolts(self) -> int:
        return self.battery

    def catalogue(self, language: str) -> "Catalogue":
        from zipbox.languages import catalogue

        return catalogue(language)

    def explain(self, error: Exception) -> str:
        return repr(error)

    def _micros(self) -> int:
        return self.clock * 1000 + self._waited_us

    def _ticks_us(self) -> int:
        return self._micros() & WRAP

    def _power_leds(self, on: bool) -> None:
        self.strip.switch(on, self._micros())
        if not on:
            self.pixels = [(0, 0, 0)] * COUNT

    def _light(self, wire: bytearray) -> None:
        self.strip.frame_starts(self._micros())
        self._waited_us += len(wire) * BYTE_US
        self.strip.sent(self._micros())
        self.pixels = [(wire[at + 1], wire[at], wire[at + 2]) for at in range(0, len(wire), 3)]
