"""The one loop: keys first, then lights and display, then the link, and only then tidying."""

from shared_rules import text
from shared_rules.format.codes import FORMAT
from zipbox_device.runtime.controls import Controls
from zipbox_device.runtime.hardware import Hardware
from zipbox_device.runtime.navigator import Navigator
from zipbox_device.runtime.once import once
from zipbox_device.runtime.referee import Referee
from zipbox_device.runtime.ticks import elapsed
from zipbox_device.storage.settings import Settings
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import wrapped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.link.visit import Visit

_LONGEST_REST_MS = 60_000
_LINK_MODULES = ("zipbox_device.link", "shared_rules.format.wire", "shared_rules.core.edits")
_NEWER = "This box holds data from a newer Zipbox, and has left it as it is. Upgrade the firmware."


class Box:
    @once
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._visit: Visit | None = None
        self._last_step = hardware.now()
        self._spare_ms = 0
        self.stopped = False
        settings = Settings(hardware.files)
        text.use(hardware.catalogue(settings.language))
        hardware.display.connect(settings.sh1106)
        self._too_new = settings.format > FORMAT
        if self._too_new:
            hardware.display.show(Frame(wrapped(_NEWER)))
            return
        self.referee = Referee(hardware, settings)
        self.navigator = Navigator(self.referee)
        self.controls = Controls(self.referee, self.navigator)

    def step(self) -> int:
        """Does the most urgent thing. Returns the milliseconds that may pass before the next."""
        now = self._hardware.now()
        if self._too_new:
            self._hardware.buttons.take()
            return self._serve(now, _LONGEST_REST_MS)
        referee = self.referee
        self._spare_ms += elapsed(now, self._last_step)
        self._last_step = now
        referee.uptime += self._spare_ms // 1000
        self._spare_ms %= 1000
        try:
            key = self._hardware.buttons.take()
            if key:
                self.controls.press(key, now)
                return 0
            rest = self._serve(now, min(self.controls.tick(now), _LONGEST_REST_MS))
            if not rest or (self._hardware.may_erase() and referee.tidy()):
                return 0
            if self.navigator.preload():
                return 0
            return self._visit.reload_game(now, rest) if self._visit else rest
        except Exception as error:
            self.navigator.recover(error)
            referee.note(self._hardware.explain(error))
            self.controls.wake()
            return 1

    def _serve(self, now: int, rest: int) -> int:
        if not self._visit:
            first = self._hardware.port.read()
            if not first:
                return rest
            parts = None
            if not self._too_new:
                self._hardware.unload(self.referee.spare)
                parts = self.referee, self.navigator, self.controls
            from zipbox_device.link.visit import Visit  # it takes no heap until a laptop speaks

            self._visit = Visit(self._hardware, first, parts, _NEWER)
        rest = self._visit.serve(now, rest)
        self.stopped = self._visit.stopped
        if self._visit.is_over:
            self._visit = None
            self._hardware.unload(_LINK_MODULES)
        return rest
