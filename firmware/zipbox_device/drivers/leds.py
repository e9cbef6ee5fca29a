"""Eight NeoPixels, lit by patterns of eight letters such as "YYY.GGG."."""

from zipbox_device.drivers.adafruit import NeoPixel
from zipbox_device.runtime.once import once
from zipbox_device.runtime.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

COUNT = 8
DARK = "." * COUNT
LEVELS = ("day", "night", "off")

COLOURS = {
    ".": (0, 0, 0),
    "R": (255, 0, 0),
    "G": (0, 255, 0),
    "B": (0, 64, 255),
    "Y": (255, 160, 0),
    "P": (160, 0, 255),
    "W": (255, 255, 255),
}
_BY_CODE = {ord(letter): COLOURS[letter] for letter in COLOURS}  # text is slow to walk through
_SCALE = {"day": 44, "night": 8}  # of 255
_MOST_MA = 60
_FULL_MA = 20  # of one colour of one pixel, at 255
_MOST_KEPT = 32
_WAKING_US = 1000  # from power to data
_LATCHING_US = 300  # from data to more data, or to cutting the power


class Leds:
    @once
    def __init__(
        self,
        send: "Callable[[bytearray], None]",
        power: "Callable[[bool], None]",
        micros: "Callable[[], int]",
        pause: "Callable[[int], None]",
    ) -> None:
        self._send = send
        self._power = power
        self._micros = micros
        self._pause = pause
        self.powered = False
        self._busy_since = self._busy_for = 0
        self._level = "day"
        self._shown = ""  # unknown: on a breadboard the pixels have no switch, and outlast a reset
        # Setting pixels takes ten times as long as sending them, so what the library puts out for
        # each pattern is kept.
        self._encoded: dict[str, bytearray] = {}
        self._strip = NeoPixel(self._keep, COUNT, auto_write=False)
        self._set = DARK
        self._pixels = [COLOURS["."]] * COUNT

    def set_level(self, level: str) -> None:
        if level != self._level:
            self._level = level
            self._encoded.clear()

    def warm(self) -> None:
        """Switches the supply on ahead of a `show`, which then need not wait for the pixels."""
        if self._level != "off":
            self._switch_on()

    def show(self, pattern: str, more_follows: bool = False) -> None:
        """Dark pixels still draw current, so their supply is cut, unless more follows."""
        if self._level == "off":
            pattern, more_follows = DARK, False
        if pattern != DARK or self._shown != DARK:
            self._switch_on()
            if pattern not in self._encoded:
                self._encode(pattern)
            self._wait()
            self._send(self._encoded[pattern])
            self._busy_since, self._busy_for = self._micros(), _LATCHING_US
            self._shown = pattern
        if pattern == DARK and self.powered and not more_follows:
            if self._busy_for == _LATCHING_US:
                self._wait()
            self._power(False)
            self.powered = False

    def _switch_on(self) -> None:
        if not self.powered:
            self._power(True)
            self.powered = True
            self._busy_since, self._busy_for = self._micros(), _WAKING_US

    def _wait(self) -> None:
        left = self._busy_for - elapsed(self._micros(), self._busy_since)
        if left >= 0:
            self._pause(left + 1)  # the counter may have been just about to tick

    def _encode(self, pattern: str) -> None:
        """Only pixels that change are set, since the library takes half a millisecond for each."""
        colours = [_BY_CODE[code] for code in pattern.encode()]
        demand = sum(map(sum, colours))
        scale = demand and min(_SCALE[self._level], _MOST_MA * 255 * 255 // (_FULL_MA * demand))
        for at, (red, green, blue) in enumerate(colours):
            pixel = (red * scale // 255, green * scale // 255, blue * scale // 255)
            if pixel != self._pixels[at]:
                self._strip[at] = self._pixels[at] = pixel
        self._set = pattern
        self._strip.show()

    def _keep(self, data: bytearray) -> None:
        if len(self._encoded) >= _MOST_KEPT:
            self._encoded.clear()
        self._encoded[self._set] = bytearray(data)
