"""Choosing a special attack."""

from collections.abc import Callable

from shared_rules.clash import creation
from shared_rules.clash.events import StoredSpecial
from shared_rules.clash.stored import Special
from shared_rules.text import t_in
from zipbox_device.clash.menus import offers
from zipbox_device.clash.menus.offers import points_of
from zipbox_device.clash.views import ClashReferee
from zipbox_device.ui.layout import wrapped
from zipbox_device.ui.lists import Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

    Specials = tuple[StoredSpecial, ...]


def choose_special(referee: ClashReferee, title: str, done: "Callable[[Specials], Next]") -> Pick:
    """`done` gets a tuple of one special, or of none."""
    choices: list[Special | None] = [None]
    choices += [Special(*offers.named(one)) for one in creation.SPECIALS]
    return Pick(
        referee,
        title,
        choices,
        lambda special: special.name if special else t_in("special attack", "None"),
        lambda special: done((special[:],) if special else ()),
        explain=lambda special: wrapped(points_of(special)) if special else [],
    )
