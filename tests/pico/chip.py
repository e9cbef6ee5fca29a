"""An emulated RP2040 running the official MicroPython image, stepped by the test itself.

rp2040py gives peripherals no time of their own. Here they `stall` the chip for their datasheet
time, so `now` reads what a stopwatch would. Idle time costs next to nothing.
"""

import random
from collections import Counter

import pytest
from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.device.load_flash import load_uf2
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.rp2040 import RP2040
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from zipbox.install import image

NANOS = 1e6  # in a millisecond, the harness's unit
CYCLES = 125_000  # likewise
CLOCK_ENABLE = 1 << 11
BUS = [f"{verb}_uint{bits}" for verb in ("read", "write") for bits in (8, 16, 32)]


def official_image():
    path = image.find()
    if path is None:
        pytest.skip("needs the MicroPython image: run `python -m zipbox.install.image`")
    return path


class Stopwatch:
    """Adds up the milliseconds that a part spends in each of its states."""

    def __init__(self, chip, state):
        self._chip, self._since, self._spent = chip, chip.now, Counter()
        self.state = state

    def enter(self, state):
        self._spent[self.state] += self._chip.now - self._since
        self.state, self._since = state, self._chip.now

    def read(self):
        self.enter(self.state)
        return self._spent.copy()


class RingOscillator(BasePeripheral):
    """The source of `os.urandom`. MicroPython also stops it for just as long as a light sleep."""

    CONTROL, RANDOM_BIT, DISABLE = 0x00, 0x1C, 0xD1E

    def __init__(self, chip, seed):
        super().__init__(chip.mcu, "ROSC")
        self._chip = chip
        self._noise = None if seed is None else random.Random(seed)

    def read_uint32(self, offset):
        if offset == self.RANDOM_BIT and self._noise:
            return self._noise.getrandbits(1)
        return 0xFFFFFFFF

    def write_uint32(self, offset, value):
        if offset == self.CONTROL:
            self._chip.set_asleep(value >> 12 == self.DISABLE)


class UsbPll(BasePeripheral):
    """Off at reset. It locks a little after it is switched on."""

    STATUS, POWER, LOCKED = 0x00, 0x04, 1 << 31
    OSCILLATOR_OFF, OUTPUT_OFF, LOCKING_MS = 0x21, 0x08, 0.05

    def __init__(self, chip):
        super().__init__(chip.mcu, "PLL_USB")
        self._chip = chip
        self.reset()

    @property
    def powered(self):
        return not self._registers[self.POWER] & self.OSCILLATOR_OFF

    @property
    def locked(self):
        return self.powered and self._chip.now - self._powered_at >= self.LOCKING_MS

    @property
    def running(self):
        return self.locked and not self._registers[self.POWER] & self.OUTPUT_OFF

    def reset(self):
        self._registers, self._powered_at = Counter({self.STATUS: 1, self.POWER: 0x2D}), 0

    def read_uint32(self, offset):
        return self._registers[offset] | (self.LOCKED * self.locked if offset == self.STATUS else 0)

    def write_uint32(self, offset, value):
        if not self.powered:
            self._powered_at = self._chip.now
        self._registers[offset] = value & ~self.LOCKED


class Chip:
    def __init__(self, noise_seed):
        """With `noise_seed` None, the noise source is stuck."""
        self.mcu = self.rp2040 = RP2040()  # `execute_batch` reads rp2040, clock and stopped
        # The compiled core looks these up at every access. Binding them once halves its time.
        for name in BUS:
            setattr(self.mcu, name, getattr(self.mcu, name))
        self.clock = self.mcu.clock
        self.stopped = False
        self.mcu.load_bootrom(BOOTROM_B1)
        self.mcu.logger = ConsoleLogger(LogLevel.ERROR)
        load_uf2(official_image(), self.mcu)
        self.mcu.peripherals[0x40060] = RingOscillator(self, noise_seed)
        self.mcu.peripherals[0x4002C] = self._usb_pll = UsbPll(self)
        self.mcu.watchdog.on_watchdog_trigger = self._restart_soon
        self.sleep = Stopwatch(self, "awake")
        self.stalled = 0.0
        self.restarts = 0  # those that the firmware asked for
        self._restart_due = False
        self._deadline = self.clock.create_alarm(self.pause)
        self._pio, self.mcu.pio = self.mcu.pio, []  # unused, yet polled at every instruction
        self.mcu.leave_reset()

    @property
    def now(self):
        return self.clock.nanos / NANOS

    @property
    def worked(self):
        """Milliseconds spent executing, or waiting for the flash or a display's bus."""
        return self.mcu.core.cycles / CYCLES + self.stalled

    @property
    def idle(self):
        return self.mcu.core.waiting

    @property
    def usb_clock_runs(self):
        return self._usb_pll.running and self._usb_clock_enabled

    @property
    def _usb_clock_enabled(self):
        return bool(self.mcu.clocks.usb_ctrl & CLOCK_ENABLE)

    def after(self, ms, action):
        self.clock.create_alarm(action).schedule(ms * NANOS)

    def stall(self, ms):
        """Let time pass in mid-instruction. Pin edges latch meanwhile, as they do in life."""
        self.stalled += ms
        self.clock.tick(ms * NANOS)

    def pause(self):
        """From a callback: make `run` look at its condition before the next instruction."""
        self.stopped = True

    def run(self, ms, until=lambda: False):
        """Run for `ms`, or until the condition holds. Says whether it does."""
        end = self.now + ms
        while not until() and self.now < end:
            self.stopped = False
            self._deadline.schedule((end - self.now) * NANOS + 1)
            execute_batch(self, 1)
            if self._restart_due:
                self.restarts += 1
                self.reset()
        self._deadline.cancel()
        return bool(until())

    def reset(self):
        """Start again with nothing but the flash."""
        self._restart_due = False
        cycles = self.mcu.core.cycles
        self.mcu.pio = self._pio
        self.mcu.enter_reset()
        self._usb_pll.reset()
        self.mcu.pio = []
        self.mcu.leave_reset()
        self.mcu.core.cycles = cycles
        self.sleep.enter("awake")

    def set_asleep(self, asleep):
        usb = self._usb_pll.powered or self._usb_clock_enabled
        self.sleep.enter("awake" if not asleep else "asleep with USB" if usb else "asleep")
        if asleep:
            self.after(0.005, self._wake_if_interrupt_waits)

    def _wake_if_interrupt_waits(self):
        # A real core does not sleep on an interrupt that is masked and pending. rp2040py does.
        core = self.mcu.core
        if core.waiting and core.check_for_interrupts():
            core.waiting = False

    def _restart_soon(self):
        self._restart_due = True
        self.pause()
