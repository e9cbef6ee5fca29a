"""A phone, as the firmware's hardware. The page draws what it holds, and stores what it writes."""

import io
import sys
from binascii import unhexlify

from zipbox.sim.panel import Panel, WatchedOled
from zipbox_device.drivers import files
from zipbox_device.drivers.buttons import Buttons
from zipbox_device.drivers.leds import COUNT, Leds
from zipbox_device.runtime.hardware import LOG_QUOTA, Hardware
from zipbox_device.runtime.ticks import WRAP
from zipbox_device.storage.catalogue import FlashCatalogue
from zipbox_device.ui.rhythms import rhythm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from shared_rules.text import Catalogue
    from zipbox_device.ui.cues import Cue

if sys.platform == "webassembly":
    files.ENOENT = 44  # what this build's filesystem raises, though its errno module says 2


class Keys(Buttons):
    """Glass does not bounce, so every touch is a press."""

    def __init__(self) -> None:
        self.last_micros = 0
        self._pressed: list[str] = []
        self.held: set[str] = set()

    def touch(self, key: str, now: int) -> None:
        self.last_micros = now * 1000 & WRAP
        self._pressed.append(key)
        self.held.add(key)

    def waiting(self) -> bool:
        return bool(self._pressed)

    def take(self) -> str:
        return self._pressed.pop(0) if self._pressed else ""

    def is_down(self, key: str) -> bool:
        return key in self.held


class WatchedFiles(files.Files):
    """The folder is in memory. It notes which files the page must store."""

    def __init__(self, root: str) -> None:
        super().__init__(root)
        self.changed: set[str] = set()

    def write_pieces(self, name: str, pieces: "Iterable[bytes | bytearray]") -> None:
        self.changed.add(name)
        super().write_pieces(name, pieces)

    def append(self, name: str, *parts: bytes) -> None:
        self.changed.add(name)
        super().append(name, *parts)

    def remove(self, name: str) -> None:
        self.changed.add(name)
        super().remove(name)


class NoCable:
    def read(self) -> bytes:
        return b""

    def write(self, packets: bytes, start: int) -> int:
        return start


class Phone(Hardware):
    """`noise` gives that many random bytes, in hexadecimal."""

    model = "Phone"
    log_quota = LOG_QUOTA
    has_display_chip = has_wiring = has_battery = False

    def __init__(self, folder: str, chip_id: bytes, noise: "Callable[[int], str]") -> None:
        self.clock = 0
        self.rhythm: tuple[int, ...] = ()  # for the page to vibrate to
        self.chip_id = chip_id
        self._random = noise
        self.files = self.folder = WatchedFiles(folder)
        self.buttons = self.keys = Keys()
        self.port = NoCable()
        self.panel = Panel()
        self.display = self.screen = WatchedOled(self.panel)
        self.lights = bytes(3 * COUNT)  # green, red and blue, as on the wire
        self.leds = Leds(self._light, lambda on: None, self.now, self.pause)

    def signal(self, cue: "Cue") -> None:
        self.rhythm = rhythm(cue)

    def now(self) -> int:
        return self.clock

    def pause(self, micros: int) -> None:
        """Nothing on a phone needs waiting for."""

    def noise(self, size: int) -> bytes:
        return unhexlify(self._random(size))

    def millivolts(self) -> int:
        return 0

    def explain(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        return text.getvalue()

    def catalogue(self, language: str) -> "Catalogue":
        with open("/text/" + language, "rb") as file:
            return FlashCatalogue(io.BytesIO(file.read()), 0)

    def _light(self, wire: bytearray) -> None:
        self.lights = bytes(wire)
