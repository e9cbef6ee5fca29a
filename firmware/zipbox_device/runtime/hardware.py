"""All that the firmware asks of the thing it runs on: a Pico, or the simulator."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    from shared_rules.text import Catalogue
    from zipbox_device.drivers.buttons import Buttons
    from zipbox_device.drivers.files import Files
    from zipbox_device.drivers.usb import Port
    from zipbox_device.ui.cues import Cue
    from zipbox_device.ui.frame import Frame

    class Lights(Protocol):
        """See drivers/leds.py."""

        powered: bool

        def set_level(self, level: str) -> None: ...
        def warm(self) -> None: ...
        def show(self, pattern: str, more_follows: bool = False) -> None: ...

    class Display(Protocol):
        """See drivers/oled.py."""

        present: bool

        def connect(self, sh1106: bool) -> None: ...
        def show(self, frame: Frame) -> None: ...
        def resend(self, row: int) -> None: ...
        def off(self) -> None: ...
        def dim(self, night: bool) -> None: ...


BLOCK = 4096  # bytes of flash
RESERVED_BLOCKS = 144  # for the firmware, the GM's adventures, snapshots and folders
LOG_QUOTA = (352 - RESERVED_BLOCKS) * BLOCK  # on a plain Pico


class Hardware:
    buttons: "Buttons"
    leds: "Lights"
    display: "Display"
    files: "Files"
    port: "Port"
    chip_id: bytes
    model: str
    log_quota: int  # bytes of flash that the log may take
    simulated = False

    # Each of these four is a row of Menu > Box.
    has_display_chip = True  # an OLED, whose controller has to be chosen
    has_wiring = True
    has_battery = True  # without one, it stays lit for longer and never locks itself
    has_sound = False

    has_colour = False  # then each frame comes with its cue
    volume = "off"  # the setting: off, quiet or loud
    sounding = False

    def signal(self, cue: "Cue") -> None:
        """Something has just happened, and the lights show it. This must not wait."""

    def may_erase(self) -> bool:
        """An erase stops everything else for a while, which could upset a sound's rhythm."""
        return True

    def now(self) -> int:
        """Milliseconds, which wrap: see ticks.py."""
        raise NotImplementedError

    def pause(self, micros: int) -> None:
        """Waits for at least that long, doing nothing else."""
        raise NotImplementedError

    def noise(self, size: int) -> bytes:
        """Raw bytes from the noise source, which may be stuck."""
        raise NotImplementedError

    def millivolts(self) -> int:
        """One sample of the battery's voltage, or 0 if it is unknown or the box is on USB power."""
        raise NotImplementedError

    def explain(self, error: Exception) -> str:
        """The traceback, as text."""
        raise NotImplementedError

    def expect_loading(self, expected: bool) -> None:
        """While modules are loaded, they should be packed together, where memory is short."""

    def catalogue(self, language: str) -> "Catalogue":
        raise NotImplementedError

    def unload(self, modules: "Iterable[str]", collect: bool = True) -> None:
        """Frees the memory of these modules and any inside them, where memory is short.

        Collecting it at once packs what is loaded next, but is too slow for a press to wait for.
        """
