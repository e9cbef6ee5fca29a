"""A simulated OLED, at the far end of the I2C bus. It also runs on MicroPython."""

from zipbox_device.drivers.oled import Oled
from zipbox_device.ui.frame import Frame

ADDRESS = 0x3C
WIDTH = 128
PAGES = 8

_EIO = 5
_TAKES_A_VALUE = (0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
_SSD1306_ONLY = (0x20, 0x8D)  # an SH1106 skips these, and takes their values for commands


class Panel:
    """An SSD1306, or an SH1106, in page addressing.

    `pixels` is the memory behind the glass, whether or not the panel is `on`: 8 pages of 128
    columns, with a column's top pixel in bit 0. While not `connected`, it answers nothing.

    It is `on` only while its charge pump runs. An SSD1306's is off at power-up, an SH1106's on.
    """

    def __init__(self, sh1106: bool = False) -> None:
        self.connected = True
        self._sh1106 = sh1106
        self._margin = 2 if sh1106 else 0
        self.power_up()

    def power_up(self) -> None:
        """As after a loss of power: dark, and with noise in its memory."""
        self.pixels = [bytearray(b"\xa5\x3c\x5a\x99" * (WIDTH // 4)) for _ in range(PAGES)]
        self._switched_on = False
        self._pumping = self._sh1106
        self.contrast = 0x7F
        self._page = 0
        self._column = 0
        self._waiting = 0  # a command whose value is still to come

    @property
    def on(self) -> bool:
        return self._switched_on and self._pumping

    def writeto(self, address: int, data: bytes | bytearray) -> int:
        if not self.connected or address != ADDRESS:
            raise OSError(_EIO)
        at = 0
        while at < len(data):
            # A control byte: bit 7 if it covers one byte and not all the rest, bit 6 for pixels.
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            if control & 0x40:
                self._draw(data[at + 1 : end])
            else:
                for byte in data[at + 1 : end]:
                    self._obey(byte)
            at = end
        return len(data)

    def _draw(self, columns: bytes | bytearray) -> None:
        left = self._column - self._margin
        self._column += len(columns)
        start, end = max(left, 0), min(left + len(columns), WIDTH)
        if start < end:
            self.pixels[self._page][start:end] = columns[start - left : end - left]

    def _obey(self, byte: int) -> None:
        if self._waiting:
            if self._waiting == 0x81:
                self.contrast = byte
            elif self._waiting == 0x8D:
                self._pumping = bool(byte & 0x04)
            elif self._waiting == 0xAD and self._sh1106:
                self._pumping = bool(byte & 0x01)
            self._waiting = 0
        elif byte in _TAKES_A_VALUE or (byte in _SSD1306_ONLY and not self._sh1106):
            self._waiting = byte
        elif byte < 0x10:
            self._column = self._column & 0xF0 | byte
        elif byte < 0x20:
            self._column = self._column & 0x0F | (byte & 0x0F) << 4
        elif 0xB0 <= byte < 0xB0 + PAGES:
            self._page = byte - 0xB0
        elif byte in (0xAE, 0xAF):
            self._switched_on = byte == 0xAF


class WatchedOled(Oled):
    """The real driver, with the text that it last drew."""

    shown = Frame([])

    def show(self, frame: Frame) -> None:
        self.shown = frame
        super().show(frame)
