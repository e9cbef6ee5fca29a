"""A screen that asks nothing of the game's code, which may have failed or be out of memory."""

from shared_rules.text import t
from zipbox_device.runtime import games
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import HOME, TOP_ROW, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next


class Fault(Result):
    def body(self) -> tuple[list[str], int]:
        text = t("Something went wrong. The log is safe. Run zipbox doctor for details.")
        return wrapped(text), -1

    def offer(self) -> list[str]:
        return []

    def press(self, key: str) -> "Next":
        if key in TOP_ROW:
            return games.top_row(self.referee, key)
        return UNDO if key == "back" else HOME
