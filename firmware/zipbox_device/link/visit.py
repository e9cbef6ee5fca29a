"""A laptop's visit, from its first byte until it has been silent for a while."""

from shared_rules.text import t
from zipbox_device.drivers.leds import DARK
from zipbox_device.link.port import Link
from zipbox_device.runtime import games
from zipbox_device.runtime.controls import Controls
from zipbox_device.runtime.hardware import Hardware
from zipbox_device.runtime.navigator import Navigator
from zipbox_device.runtime.referee import Referee
from zipbox_device.runtime.ticks import elapsed
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.notices import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from zipbox_device.link.service import Service

_RELOAD_GAME_MS = 1500  # after the laptop last needed the game's memory
_OVER_AFTER_MS = 10_000  # of silence


class Syncing(Fault):
    """Is shown while the game's code is out of memory. Any key carries on."""

    def frame(self) -> Frame:
        return Frame(["", "", t("SYNCING")], big=2)


class Visit:
    """A box that is not playing has no `parts`, and answers each request with `refusal`."""

    def __init__(
        self,
        hardware: Hardware,
        first: bytes,
        parts: tuple[Referee, Navigator, Controls] | None,
        refusal: str,
    ) -> None:
        self._hardware = hardware
        self._refusal = "" if parts else refusal
        if parts:
            self._referee, self._navigator, self._controls = parts
        self._link = Link(hardware, self._answer, self._replied, first)
        self._service: Service | None = None
        self._room_needed_at = self._used_at = 0
        self.stopped = self.is_over = False

    def serve(self, now: int, rest: int) -> int:
        """Returns how much of `rest` may still pass before the next step."""
        if not self._link.serve(now):
            if self._link.replying():
                return 1
            silent = elapsed(now, self._used_at) >= _OVER_AFTER_MS
            self.is_over = silent and not self._is_making_room()
            return rest
        self._used_at = now
        if self._link.is_long() and not self._refusal:
            self._make_room()
        if self._link.stop_asked:
            self.stopped = True
            self._hardware.files.close()
            self._hardware.leds.show(DARK)
            self._hardware.display.show(
                Frame(wrapped(t("Stopped over USB. Switch off and on to play.")))
            )
        return 0

    def reload_game(self, now: int, rest: int) -> int:
        """Once the laptop no longer needs its memory. Returns as `serve` does."""
        if not self._is_making_room():
            return rest
        left = _RELOAD_GAME_MS - elapsed(now, self._room_needed_at)
        if left > 0:
            return min(left, rest)
        self._navigator.go_home()
        self._navigator.top()  # loads the game, which would otherwise delay the next press
        self._controls.refresh()
        return 0

    def _is_making_room(self) -> bool:
        stack = [] if self._refusal else self._navigator.stack
        return bool(stack) and isinstance(stack[0], Syncing)

    def _make_room(self) -> bool:
        """Frees the game's code, if it is loaded."""
        self._room_needed_at = self._hardware.now()
        if not self._referee.loaded_game:
            return False
        self._navigator.go(Syncing(self._referee))
        games.unload(self._referee)
        self._controls.refresh()
        return True

    def _replied(self) -> None:
        if self._service:
            self._referee.journal.release_snapshot()

    def _answer(self, verb: "Any", arguments: "Any") -> "tuple[str, Any]":
        if self._refusal:
            return self._refusal, None
        if verb == "edit":
            self._room_needed_at = self._hardware.now()  # they come in runs
        try:
            return self._try_answer(verb, arguments)
        except MemoryError:
            if not self._make_room():
                raise
        return self._try_answer(verb, arguments)  # any request is safe to repeat

    def _try_answer(self, verb: "Any", arguments: "Any") -> "tuple[str, Any]":
        referee = self._referee
        if not self._service:
            from zipbox_device.link.service import Service  # here, so that room can be made for it

            self._service = Service(referee)
        referee.battery.check()
        head = referee.journal.log.head
        reply = self._service.answer(verb, arguments)
        if self._service.wiring_asked:
            self._service.wiring_asked = False
            self._navigator.check_wiring()
            self._controls.wake()
        elif referee.journal.log.head != head and not self._is_making_room():
            self._navigator.go_home()  # an open screen may be about someone who has just gone
            self._controls.refresh()
        elif verb == "confirm":
            self._controls.refresh()  # the warning of a full log may have gone
        return reply
