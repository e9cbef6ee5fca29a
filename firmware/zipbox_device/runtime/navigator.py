"""The open screens: home, and a stack above it."""

from zipbox_device.runtime import games
from zipbox_device.runtime.once import once
from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.notices import Fault
from zipbox_device.ui.results import RollsOnly
from zipbox_device.ui.screen import BACK, HOME, THROUGH, TOP_ROW, UNDO, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next


class Navigator:
    @once
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._home: Screen | None = None  # made when needed, which keeps it off the path of a roll
        self.stack: list[Screen] = []
        self._undo_ready_at = -1  # the last record, when Undo last worked ahead
        if referee.hardware.buttons.is_down("ok"):
            self.check_wiring()

    def top(self) -> Screen:
        if not self._referee.hardware.display.present:
            if not self.stack or self.stack[-1].needs_display:
                self.stack = [RollsOnly(self._referee)]
        elif self.stack and isinstance(self.stack[-1], RollsOnly):
            self.go_home()
        if self.stack:
            return self.stack[-1]
        if not self._home:
            self._home = games.home(self._referee)
        return self._home

    def taking(self, key: str) -> Screen:
        """The screen that gets a key. A DL key pressed while the box starts does not wait for
        home to load."""
        referee = self._referee
        starting = not referee.loaded_game and not self.stack
        if starting and key in TOP_ROW[:3] and games.current(referee).rolling:
            return RollsOnly(referee)
        return self.top()

    def press(self, screen: Screen, key: str) -> None:
        """`screen` is what `taking` gave."""
        where = screen.press(key)
        if where is THROUGH:
            self.go_home()
            self._home = screen.behind
            where = self.top().press(key)
        self.go(where)

    def go(self, where: "Next") -> None:
        if isinstance(where, Screen):
            if where.is_result:
                self.go_home()
            if where in self.stack:
                del self.stack[self.stack.index(where) + 1 :]
            else:
                self.stack.append(where)
        elif where is HOME:
            self.go_home()
        elif where is BACK and self.stack:
            self.stack.pop()
        elif where is BACK or where is UNDO:
            from zipbox_device.ui.undo import UndoOffer  # not on the way to the first roll

            self.stack.append(UndoOffer(self._referee))

    def is_open(self, screen: Screen) -> bool:
        return screen is self._home or screen in self.stack

    def go_home(self) -> None:
        self._home = None
        self.stack = []

    def hide_secrets(self) -> bool:
        """Goes home if a secret screen is open, and says whether one was."""
        if any(screen.secret for screen in self.stack):
            self.go_home()
            return True
        return False

    def recover(self, error: Exception) -> None:
        if isinstance(error, MemoryError):  # or it would only happen again
            self.go_home()
            games.unload(self._referee)
        self.go(Fault(self._referee))

    def check_wiring(self) -> None:
        from zipbox_device.ui.wiring import WiringCheck

        self.go_home()
        self.go(WiringCheck(self._referee))

    def preload(self) -> bool:
        """Unloads what is done with, loads one module ahead of need, or lets the screen work."""
        if self._referee.to_unload:
            self._referee.hardware.unload(self._referee.to_unload)
            self._referee.to_unload = ()
            return True
        if not self._referee.to_preload:
            return self._work_ahead()
        self._referee.hardware.expect_loading(True)
        games.load(self._referee.to_preload.pop(0))
        self._referee.hardware.expect_loading(False)
        return True

    def _work_ahead(self) -> bool:
        """The open screen's work comes first. Then Undo's, wherever BACK would offer it."""
        screen, head = self.stack[-1] if self.stack else self._home, self._referee.journal.log.head
        if screen and screen.work_ahead():
            return True
        if not screen or head == self._undo_ready_at or (self.stack and not screen.is_result):
            return False
        self._undo_ready_at = head
        games.load("ui.undo").work_ahead(self._referee)
        return True
