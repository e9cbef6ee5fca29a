"""Menu > Adventure: a made-up one, the starter, or one of the GM's own."""

from typing import Any

from shared_rules.core import campaign
from shared_rules.text import t
from shared_rules.zip.conditions import condition
from shared_rules.zip.story.progress import STARTER
from shared_rules.zip.tables import SETTINGS
from zipbox_device.runtime import games
from zipbox_device.storage.shelf import Shelf
from zipbox_device.ui.layout import clipped, wrapped
from zipbox_device.ui.lists import Listing
from zipbox_device.ui.playing import play, then
from zipbox_device.ui.screen import Screen
from zipbox_device.zip.story import memory
from zipbox_device.zip.story.chance import new_seed
from zipbox_device.zip.story.pages import one_row
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Label, SoftKeys
    from zipbox_device.ui.screen import Next

_MOST_IN_A_PARTY = 8  # whom a made-up adventure takes into account


def opened(referee: ZipReferee) -> Screen:
    if not referee.state.world.adventure:
        return Adventures(referee)
    card: Screen = games.load("zip.story.card").resume(referee)
    return card


class Adventures(Listing):
    """A choice is an adventure's key, or None for one that is yet to be made up."""

    help_rows = 2

    def __init__(self, referee: ZipReferee) -> None:
        memory.for_cards(referee)
        shelf = Shelf(referee.hardware.files)
        headings = [(name, shelf.value(name, 0)) for name in shelf.names()]
        self._own = {name: heading for name, heading in headings if heading}
        keys: list[str | None] = [None, STARTER]
        super().__init__(referee, keys + sorted(self._own))

    def title(self) -> "Label":
        return t("Adventure")

    def label(self, choice: str | None) -> "Label":
        if choice:
            return one_row(self._own[choice][0])
        return t("Make one up") if choice is None else t("The starter")

    def help(self, choice: str | None) -> list[str]:
        if choice:
            return clipped(wrapped(self._own[choice][0]), 2)
        if choice is None:
            return wrapped(t("A new story for your heroes, card by card"))
        return wrapped(t("Teaches you the box, in about 45 minutes"))

    def soft(self) -> "SoftKeys":
        def other_setting() -> "Next":
            return play(
                self.referee,
                lambda table: campaign.next_value(table, "setting", SETTINGS),
                then(None),
            )

        fantasy = self.state.world.setting == "fantasy"
        return [(t("To Cyberpunk") if fantasy else t("To Fantasy"), other_setting)]

    def pick(self, choice: str | None) -> "Next":
        referee = self.referee
        setting = self._own[choice][1] if choice else self.state.world.setting

        def start(*_: object) -> "Next":
            adventure: tuple[Any, ...] = (choice, setting, ())
            if choice is None:
                adventure = (new_seed(referee), setting, self._party())
            card: Next = games.load("zip.story.card").begin(referee, adventure)
            return card

        if self._party():
            return start()
        offer: Next = games.load("zip.story.party").offer(referee, setting, start)
        return offer

    def _party(self) -> tuple[str, ...]:
        heroes = [one for one in self.state.present("zip") if not (one.npc or one.away)]
        living = [one.specialization for one in heroes if condition(one) != "dead"]
        return tuple(living[:_MOST_IN_A_PARTY])
