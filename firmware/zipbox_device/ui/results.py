"""Screens that stay until the next press. If the game rolls, its top row rolls here too."""

from shared_rules.core.record import Record
from shared_rules.text import t
from zipbox_device.runtime import games
from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.cues import Cue
from zipbox_device.ui.frame import ROWS, Frame
from zipbox_device.ui.layout import clipped, wrapped
from zipbox_device.ui.screen import HOME, THROUGH, TOP_ROW, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next


class Result(Screen):
    is_result = True

    def __init__(self, referee: Referee, record: Record | None = None) -> None:
        self.referee = referee
        self.state = referee.state
        self.record = record
        self.facts = record.facts if record else {}
        self.rolls = bool(games.current(referee).rolling)

    def body(self) -> tuple[list[str], int]:
        """Up to six rows, and which of them is in double height."""
        from zipbox_device.ui.telling import told  # not on the way to the first roll

        return (wrapped(told(self.state, self.record)) if self.record else []), -1

    def frame(self) -> Frame:
        rows, big = self.body()
        referee = self.referee
        last = self.offer() or [t("OK: home  BACK: undo")]
        notice = (self.behind or self).adv_note() if referee.advantages else referee.warning()
        if notice:
            last = [notice] + last
        if big >= 0 and len(rows) + len(last) > ROWS:  # double height gives way before any words do
            rows, big = rows[: big + 1] + rows[big + 2 :], -1
        rows = clipped(rows, ROWS - len(last))
        return Frame(rows + [""] * (ROWS - len(rows) - len(last)) + last[:-1], last[-1], big)

    def offer(self) -> list[str]:
        if not self.behind:
            self.behind = games.home(self.referee)
        return self.behind.offer()

    def press(self, key: str) -> "Next":
        if key in TOP_ROW:
            return games.top_row(self.referee, key) if self.rolls else HOME
        return HOME if key == "ok" and not self.offer() else THROUGH

    def speech(self) -> str:
        from zipbox_device.ui.telling import told_aloud

        return told_aloud(self.state, self.record) if self.record else ""

    def cue(self) -> Cue | None:
        facts = self.facts
        if facts.get("success") is None or self.referee.advantages:
            return None
        return "success" if facts["success"] else "failure", facts["coins"]


class RollsOnly(Screen):
    """For a box with no display: the top row rolls, and no key leads anywhere else."""

    rolls = True
    needs_display = False

    def press(self, key: str) -> "Next":
        return games.top_row(self.referee, key) if key in TOP_ROW else None
