"""The last step in making a hero."""

from collections.abc import Sequence

from shared_rules.clash import creation
from shared_rules.clash.events import Role, StoredSpecial
from zipbox_device.clash.menus import offers
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.naming import choose_name
from zipbox_device.ui.playing import play
from zipbox_device.ui.results import Result
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next


def name_hero(
    referee: ClashReferee, role: Role, stats: Sequence[int], specials: tuple[StoredSpecial, ...]
) -> Screen:
    def done(name: str) -> "Next":
        return play(
            referee,
            lambda table: creation.add_character(table, name, role, stats, specials),
            Result,
        )

    return choose_name(referee, offers.names_for(role, npc=False), done)
