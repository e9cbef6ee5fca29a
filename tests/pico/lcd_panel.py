"""The Pico-LCD-1.3's screen on the emulated SPI bus: an ST7789, and the glass in front of it."""

import random
import struct

from rp2040py.gpio_pin import FUNCTION_PWM, GPIOPinState
from rp2040py.peripherals.dma import EN

from zipbox_device.drivers.lcd_layout import TOP

# From Waveshare's demo, and not from the firmware, so that a slip there shows.
DC, CS, SCK, MOSI, RESET, BACKLIGHT = 8, 9, 10, 11, 12, 13
SIZE, MEMORY_LINES = 240, 320
DATA_REGISTER, FUNCTION_SPI = 0x40040008, 1
CLOCKS_A_BYTE = 10  # eight bits, and the gap that the chip leaves in SPI mode 0, rounded up
MOST_HERTZ = 62_500_000
AFTER_RESET_MS, RESET_TO_WAKING_MS, AFTER_WAKING_MS = 5, 120, 5
WAKE, INVERT, HIDE, SHOW, COLUMNS, LINES, PIXELS = 0x11, 0x21, 0x28, 0x29, 0x2A, 0x2B, 0x2C
DIRECTIONS, PIXEL_FORMAT = 0x36, 0x3A
MIRROR_Y, MIRROR_X, EXCHANGE = 0x80, 0x40, 0x20
NOISE = random.Random(0).randbytes(2 * SIZE * MEMORY_LINES)


class Controller:
    """Timing or a window that a real one may not follow raises, and so fails the running test."""

    def __init__(self):
        self.reset(0)

    def reset(self, now):
        self.memory = bytearray(NOISE)
        self.awake = self.inverted = self.showing = False
        self._values = {DIRECTIONS: b"\0", PIXEL_FORMAT: b"\x66"}
        self._command = None
        self._reset_at, self._ready_at = now, now + AFTER_RESET_MS

    @property
    def drawing(self):
        return self._command == PIXELS

    def command(self, code, now):
        assert now >= self._ready_at, f"command {code:#x} came too soon"
        self._command, self._values[code] = code, b""
        if code == WAKE:
            assert now - self._reset_at >= RESET_TO_WAKING_MS, "woken too soon after a reset"
            self.awake, self._ready_at = True, now + AFTER_WAKING_MS
        elif code == INVERT:
            self.inverted = True
        elif code in (HIDE, SHOW):
            self.showing = code == SHOW
        elif code == PIXELS:
            assert self._values[PIXEL_FORMAT][0] & 7 == 5, "not set to 16 bits a pixel"
            self._lines = self._window()
            self.top = self._lines[0]
            self._pending = b""

    def data(self, data):
        if not self.drawing:
            self._values[self._command] += data
            return
        (left, right), waiting = struct.unpack(">HH", self._values[COLUMNS]), self._pending + data
        size = 2 * (right - left + 1)
        for start in range(0, len(waiting) - size + 1, size):
            assert self._lines, "more pixels than the window holds"
            self._store(left, self._lines.pop(0), waiting[start : start + size])
        self._pending = waiting[len(waiting) - len(waiting) % size :]

    def _window(self):
        left, right, top, bottom = struct.unpack(">4H", self._values[COLUMNS] + self._values[LINES])
        assert left <= right < SIZE and top <= bottom < SIZE, "a window that is off the glass"
        return list(range(top, bottom + 1))

    def _store(self, left, y, pixels):
        directions = self._values[DIRECTIONS][0]
        if not directions & (MIRROR_Y | MIRROR_X | EXCHANGE):
            start = 2 * (y * SIZE + left)
            self.memory[start : start + len(pixels)] = pixels
            return
        for at in range(len(pixels) // 2):
            column, line = (y, left + at) if directions & EXCHANGE else (left + at, y)
            column = SIZE - 1 - column if directions & MIRROR_X else column
            line = MEMORY_LINES - 1 - line if directions & MIRROR_Y else line
            start = 2 * (line * SIZE + column)
            self.memory[start : start + 2] = pixels[2 * at : 2 * at + 2]

    def picture(self):
        """Lines of 16-bit colours, as seen with the keys below the screen."""
        if not (self.awake and self.showing):
            return [(0,) * SIZE] * SIZE
        assert self.inverted, "this glass would show a negative"
        return list(struct.iter_unpack(f">{SIZE}H", self.memory[: 2 * SIZE * SIZE]))


class Screen:
    """Stalls the chip for each byte's time on the bus."""

    def __init__(self, chip):
        self._chip, self._bus, self._pins = chip, chip.mcu.spi[1], chip.mcu.gpio
        self.controller = Controller()
        self.bytes = 0
        self.last_write = 0.0
        self.writes = []  # when each piece of a picture had arrived, and the top of its window
        self._bus.on_transmit = self._byte
        self._pins[RESET].add_listener(lambda level, _: self.lose_power())
        for channel in chip.mcu.dma.channels:
            channel.start = lambda channel=channel: self._transfer(channel)

    @property
    def drawn_at(self):
        """When the words were last drawn. The lights above them may play on."""
        return next((at for at, top in reversed(self.writes) if top >= TOP), 0.0)

    @property
    def backlight(self):
        """The share of the time for which it is on."""
        pin = self._pins[BACKLIGHT]
        if pin.function_select != FUNCTION_PWM:
            return float(pin.value == GPIOPinState.HIGH)
        wave = self._chip.mcu.pwm.channels[BACKLIGHT // 2]
        return (wave.cc >> 16) / (wave.top + 1) * (wave.csr & 1)

    @property
    def hertz(self):
        """rp2040py always reckons with 125 MHz, but MicroPython starts the bus's clock at 48."""
        from_usb_pll = self._chip.mcu.clocks.peri_ctrl >> 5 & 7 == 2
        return self._bus.clock_frequency * (48 / 125 if from_usb_pll else 1)

    @property
    def is_starting(self):
        return self._pins[RESET].value == GPIOPinState.HIGH and not self.controller.awake

    def lose_power(self):
        self.controller.reset(self._chip.now)

    def _byte(self, value):
        self._receive(bytes([value]))
        self._bus.complete_transmit(0)

    def _transfer(self, channel):
        """A whole DMA transfer at once, since rp2040py takes 20 microseconds over each byte."""
        if not channel._ctrl & EN:  # a reset triggers each channel, switched off
            return
        assert DATA_REGISTER in (channel._read_addr, channel._write_addr)
        if channel._write_addr == DATA_REGISTER:
            start = channel._read_addr - 0x20000000
            self._receive(bytes(self._chip.mcu.sram[start : start + channel._trans_count_reload]))

    def _receive(self, data):
        pins, chip = self._pins, self._chip
        assert self.hertz <= MOST_HERTZ and self._bus.spi_mode == 0
        assert pins[SCK].function_select == pins[MOSI].function_select == FUNCTION_SPI
        chip.stall(len(data) * CLOCKS_A_BYTE * 1000 / self.hertz)
        self.bytes += len(data)
        if pins[CS].value != GPIOPinState.LOW or pins[RESET].value != GPIOPinState.HIGH:
            return
        if pins[DC].value == GPIOPinState.LOW:
            for code in data:
                self.controller.command(code, chip.now)
            return
        self.controller.data(data)
        if self.controller.drawing:
            self.writes.append((chip.now, self.controller.top))
            self.last_write = chip.now
