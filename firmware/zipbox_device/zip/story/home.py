"""Home while an adventure is open. As in a fight, the top row is what comes next."""

from shared_rules.text import t
from shared_rules.zip.fields import ZipCharacter
from zipbox_device.runtime import games
from zipbox_device.ui.frame import Frame
from zipbox_device.zip.roster import Roster
from zipbox_device.zip.story import memory
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label
    from zipbox_device.ui.screen import Next


class StoryRoster(Roster):
    def __init__(self, referee: ZipReferee) -> None:
        super().__init__(referee, "card")
        memory.for_cards(referee)

    def frame(self) -> Frame:
        frame = super().frame()
        memory.for_cards(self.referee)
        return frame

    def label(self, choice: "ZipCharacter | str") -> "Label":
        if choice == "card":
            return t("Card {number}", number=self.state.world.card[0] + 1), t("OK: read")
        return super().label(choice)

    def offer(self) -> list[str]:
        return [t("OK: card  BACK: undo")]

    def pick(self, choice: "ZipCharacter | str") -> "Next":
        if choice != "card":
            return super().pick(choice)
        card: Next = games.load("zip.story.card").resume(self.referee)
        return card
