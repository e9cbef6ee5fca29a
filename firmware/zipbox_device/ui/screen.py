"""A screen: keys in; a frame, a cue, and where to go next out."""

from typing import Any

from shared_rules.text import t
from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.cues import Cue
from zipbox_device.ui.frame import Frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    # Where to go next: None stays, and a screen opens, or is returned to if it is already open.
    Next: TypeAlias = "Screen | str | None"
    Action = Callable[[], Next]

BACK = "go back"  # from home, this offers undo
HOME = "go home"
UNDO = "offer undo"
THROUGH = "go through"  # home, which gets the same key

TOP_ROW = ("low", "avg", "high", "adv")


class Screen:
    # Each game's screens give these their own types.
    referee: Any
    state: Any

    rolls = False  # the top row rolls tests here, even from the dark
    is_result = False  # opening it closes every other screen
    secret = False  # closes when the box is locked or left alone
    needs_display = True
    behind: "Screen | None" = None  # home, if this screen has already had to work it out
    takes_name: "Callable[[str], Next] | None" = None  # for a phone's keyboard

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.state = referee.state

    def frame(self) -> Frame:
        raise NotImplementedError

    def cue(self) -> Cue | None:
        """What has just happened, for the lights.

        It is also sounded after a press that made a record, or that set `referee.has_news`.
        """
        return None

    def needs_attention(self) -> bool:
        """Whether to warn with a lamp, which is all that a box with no display can do."""
        return False

    def press(self, key: str) -> "Next":
        return BACK if key == "back" else None

    def work_ahead(self) -> bool:
        """While the box is idle: does one piece of the next press's work, if any is left."""
        return False

    def hold(self) -> "Next":
        """OK was held down. Its press has already come."""
        return None

    def offer(self) -> list[str]:
        """For a home screen: the rows on what OK would do, if a result should pass OK on."""
        return []

    def adv_note(self) -> str:
        """For a home screen: what the latched ADV would do."""
        return t("ADV on the next test")

    def speech(self) -> str:
        """What has just happened, for someone who can only listen. A secret screen has none."""
        return ""

    def whose_turn(self) -> str:
        """For a home screen: who acts next, for someone who can only listen."""
        return ""
