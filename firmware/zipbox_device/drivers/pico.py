"""The Raspberry Pi Pico: its clock, noise, heap, USB power and sleep."""

import gc
import io
import os
import select
import sys

import machine
import micropython
import rp2
import utime
import vfs
from machine import ADC, I2C, Pin

from zipbox_device.drivers import usb_hardware
from zipbox_device.drivers.buttons import Buttons
from zipbox_device.drivers.files import Files
from zipbox_device.drivers.heap import fill_gaps
from zipbox_device.drivers.leds import Leds
from zipbox_device.drivers.usb import UsbPort
from zipbox_device.runtime.hardware import BLOCK, RESERVED_BLOCKS, Hardware
from zipbox_device.runtime.once import once

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from typing import Any

    from shared_rules.text import Catalogue

_USB_POWER = 24
_BATTERY = 29  # a third of VSYS
_LOOK_FOR_USB_MS = 1000
_SHORTEST_SLEEP_MS = 3  # restarting the clocks takes about one
_WHILE_SOUNDING_MS = 10
_TIDYING_MS = 120  # most pieces of it take less
_POLL = 3  # the ioctl
_LED_TIMING = (350, 900, 700, 650)  # ns high and low, for a zero and a one: see docs/hardware.md
_WHILE_LOADING = 12_000  # bytes of garbage; with more, a game's modules end up scattered
_ROOM_FOR_A_PRESS = 50_000
_CROWDED = 40_000  # with fewer bytes free, garbage is collected once it fills half of them
_BLOCK_COUNT = 4  # the ioctl
_USED_AT, _ERASED_AT = 36, 46  # where an open file has littlefs's `m.off` and `m.erased`


def _free_heap() -> int:
    return int(gc.mem_free())  # type: ignore[attr-defined]


def _collect_after(size: int) -> None:
    """Collects garbage each time that many bytes are allocated. With -1, only on a full heap."""
    gc.threshold(size)  # type: ignore[attr-defined]


def _room_in_folder(file: object) -> int:
    """MicroPython has no call for this, so it is read from the open file's own memory."""
    return BLOCK - machine.mem32[id(file) + _USED_AT] if machine.mem8[id(file) + _ERASED_AT] else 0


def _contacts(pins: "Sequence[int]") -> list[Pin]:
    return [Pin(number, Pin.IN, Pin.PULL_UP) for number in pins]


def _unload(module: str) -> None:
    if hasattr(sys.modules.pop(module), "__path__"):  # a package
        prefix = module + "."
        for name in [name for name in sys.modules if name.startswith(prefix)]:
            del sys.modules[name]
    parent, child = module.rsplit(".", 1)
    delattr(sys.modules[parent], child)


class _Condition(io.IOBase):
    """Lets `poll` wait on a function, which it calls again after each interrupt."""

    def __init__(self, holds: "Callable[[], bool]") -> None:
        self._holds = holds

    def ioctl(self, request: int, events: int) -> int:
        if request != _POLL:
            return -1
        return events if self._holds() else 0


class Pico(Hardware):
    """A board gives it `buttons`, `leds` and a `display`, and then calls `run`."""

    wireless_usb_power = "WL_GPIO2"  # on a W board, a pin of the radio chip, which cannot wake us
    beat_at = 0  # while it is sounding: when the note next begins or ends

    @once
    def __init__(self) -> None:
        self._wireless = hasattr(Pin.board, self.wireless_usb_power)
        self._usb_power = Pin(self.wireless_usb_power if self._wireless else _USB_POWER, Pin.IN)
        if not self._wireless:
            self._usb_power.irq(lambda pin: None, hard=True)  # a handler is what lets it wake us
        self._battery = ADC(Pin(_BATTERY))
        self._ready_after = -1  # the time of a press
        self.files = Files("/zipbox", _room_in_folder)
        self.port = UsbPort()
        self.chip_id = machine.unique_id()
        self.model = os.uname().machine
        self.log_quota = ((rp2.Flash().ioctl(_BLOCK_COUNT, 0) or 0) - RESERVED_BLOCKS) * BLOCK
        self._events = select.poll()
        self._events.register(sys.stdin, select.POLLIN)
        self._events.register(_Condition(self._disturbed), select.POLLIN)
        self._on_usb = False  # as the latest rest began
        self._was_on_usb = bool(self._usb_power.value())  # at any time since the start

    @once
    def buttons_on(self, pins: list[int]) -> Buttons:
        """Each goes to ground. They are in the order of KEYS."""
        return Buttons(_contacts(pins), utime.ticks_ms, utime.ticks_us)

    def keys_and_stick_on(self, top: "Sequence[int]", rest: "Sequence[Sequence[int]]") -> Buttons:
        """The top row's pins, and the stick's pins for each of the other keys."""
        from zipbox_device.drivers.stick import Stick  # here, so that other boards never load it

        stick = Stick([_contacts(pins) for pins in rest], machine.Timer(-1), utime.ticks_ms)
        return Buttons(_contacts(top) + stick.keys, utime.ticks_ms, utime.ticks_us)

    @once
    def leds_on(self, data_pin: int, off_pin: int) -> Leds:
        data, off = Pin(data_pin, Pin.OUT, value=0), Pin(off_pin, Pin.OUT, value=1)
        return Leds(
            lambda pixels: machine.bitstream(data, 0, _LED_TIMING, pixels),
            lambda on: off.value(not on),
            utime.ticks_us,
            utime.sleep_us,
        )

    @once
    def i2c_on(self, sda: int, scl: int) -> I2C:
        return I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(scl), freq=400_000)  # pins pick the bus

    def run(self) -> None:
        """Runs the box until mpremote or Thonny asks for the prompt."""
        micropython.kbd_intr(-1)  # an interrupt in the middle of a write can lose later ones
        try:
            self._mend_folders()
            from zipbox_device.runtime.box import Box  # only now, so that presses count meanwhile

            box = Box(self)
            while not box.stopped:
                ms = box.step()
                if ms:
                    self.rest(ms)
        finally:
            micropython.kbd_intr(3)

    def may_erase(self) -> bool:
        return not self.sounding or utime.ticks_diff(self.beat_at, utime.ticks_ms()) > _TIDYING_MS

    def now(self) -> int:
        return utime.ticks_ms()

    def pause(self, micros: int) -> None:
        utime.sleep_us(micros)

    def noise(self, size: int) -> bytes:
        return os.urandom(size)

    def millivolts(self) -> int:
        if self._usb_power.value() or not self.has_battery:
            return 0
        sample = self._battery.read_u16
        for _ in range(3):
            sample()  # the first ones read low
        millivolts = sample() * 3 * 3300 // 65535
        return millivolts if millivolts >= 1500 else 0

    def explain(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        return text.getvalue()

    def expect_loading(self, expected: bool) -> None:
        _collect_after(_WHILE_LOADING if expected else _ROOM_FOR_A_PRESS)

    def catalogue(self, language: str) -> "Catalogue":
        from zipbox_device.storage.catalogue import FlashCatalogue

        code: Any = open("/z/text/" + language)  # noqa: SIM115 (main.py seeks to it in the code file)
        return FlashCatalogue(code.file, code.file.tell())

    def unload(self, modules: "Iterable[str]", collect: bool = True) -> None:
        loaded = len(sys.modules)
        for module in modules:
            if module in sys.modules:
                _unload(module)
        if collect and len(sys.modules) < loaded:
            gc.collect()

    def rest(self, ms: int) -> None:
        """Waits for that long at most: until a press, a byte, or USB power coming or going."""
        if self._ready_after != self.buttons.last_micros and not self.buttons.waiting():
            self._ready_after = self.buttons.last_micros
            self._get_ready()
            return
        if self._wireless:
            ms = min(ms, _LOOK_FOR_USB_MS)
        self._on_usb = bool(self._usb_power.value())
        self._was_on_usb |= self._on_usb
        if self.sounding:
            ms = min(ms, _WHILE_SOUNDING_MS)
        # Sleep stops PWM and timers, which a sound, a dimmed backlight and a stick all need.
        if self._on_usb or self.sounding or not self.has_battery or ms < _SHORTEST_SLEEP_MS:
            self._events.poll(ms)  # halts the core, and leaves the clocks running
            return
        self._sleep(ms)
        if self._wireless and self._usb_power.value():
            usb_hardware.announce()  # the laptop may have given up while the USB clock stood

    @once
    def _mend_folders(self) -> None:
        from zipbox_device.drivers.folders import mend_folders

        wrote, self.files.damaged = mend_folders(rp2.Flash())
        if wrote:
            vfs.umount("/")
            vfs.mount(vfs.VfsLfs2(rp2.Flash(), progsize=256), "/")
        _unload("zipbox_device.drivers.folders")

    def _sleep(self, ms: int) -> None:
        # With interrupts off, an edge that comes after this look stays pending, and a pending
        # interrupt ends the sleep at once. With them on, it could be handled and then slept on.
        interrupts = machine.disable_irq()
        try:
            if self._was_on_usb:
                usb_hardware.stop_clock()
            if not self._disturbed():
                machine.lightsleep(ms)
        finally:
            if self._was_on_usb:
                usb_hardware.start_clock()
            machine.enable_irq(interrupts)

    def _get_ready(self) -> None:
        """Does now what would otherwise come between the next press and its result."""
        free = _free_heap()
        if free < _ROOM_FOR_A_PRESS:
            gc.collect()
            free = _free_heap()
        # Otherwise the objects that outlive a press end up all over the last large free piece.
        _collect_after(free // 2 if free < _CROWDED else -1)
        if free >= _ROOM_FOR_A_PRESS:
            fill_gaps()

    def _disturbed(self) -> bool:
        # The radio chip cannot be asked while interrupts are off.
        plugged = not self._wireless and self._usb_power.value() != self._on_usb
        return plugged or self.buttons.waiting()
