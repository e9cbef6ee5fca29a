"""Home between fights: everyone, with their damage."""

from shared_rules.text import t
from shared_rules.text.zip.terms import game_time
from shared_rules.zip.difficulty import steps
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.ui.frame import Frame
from zipbox_device.ui.lists import Listing
from zipbox_device.ui.screen import TOP_ROW
from zipbox_device.zip import memory
from zipbox_device.zip.rolling import top_row
from zipbox_device.zip.rows import roster_row
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label
    from zipbox_device.ui.screen import Next


class Roster(Listing):
    """A test is pinned to whoever is under the cursor."""

    rolls = True

    def __init__(self, referee: ZipReferee, first: str = "anyone") -> None:
        """`first` names the top row. If it is not "anyone", the menu gets the last row instead."""
        last = [] if first == "anyone" else ["menu"]
        super().__init__(referee, [first] + referee.state.roster("zip") + last, first)

    def frame(self) -> Frame:
        memory.for_home(self.referee)  # BACK from a menu finds this screen still open
        return super().frame()

    def title(self) -> "Label":
        world = self.state.world
        scene = t("Scene {number}", number=world.scene)
        return self.referee.warning() or (game_time(world.minutes, True), scene)

    def label(self, choice: "ZipCharacter | str") -> "Label":
        if not isinstance(choice, str):
            return roster_row(choice)
        return t("Menu") if choice == "menu" else (t("Anyone"), t("OK: menu"))

    def foot(self) -> str:
        latched = steps(self.state.world, self.referee.advantages)
        return "LOW  AVG  HIGH " + (" ADV", "[ADV]", "[ADV2]")[latched]

    def pick(self, choice: "ZipCharacter | str") -> "Next":
        if isinstance(choice, str):
            from zipbox_device.zip.menu import main_menu

            return main_menu(self.referee)
        from zipbox_device.zip.actions import actions

        return actions(self.referee, choice)

    def press(self, key: str) -> "Next":
        if key not in TOP_ROW:
            return super().press(key)
        chosen = self.chosen()
        return top_row(self.referee, key, chosen if isinstance(chosen, ZipCharacter) else None)
