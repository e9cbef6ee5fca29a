"""The soft keys for when the players surprise the GM. A card's menu has them, and so has ZIP's."""

from shared_rules.text import t_in
from zipbox_device.runtime import games
from zipbox_device.zip.views import ZipReferee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import SoftKeys
    from zipbox_device.ui.screen import Action


def with_first(referee: ZipReferee, label: str, action: "Action") -> "SoftKeys":
    """Ask, Idea and Thing, after a first key that is the caller's own."""
    return (
        (label, action),
        (t_in("soft key", "Ask"), lambda: games.load("zip.story.asking").Question(referee)),
        (t_in("soft key", "Idea"), lambda: games.load("zip.story.ideas").Idea(referee)),
        (t_in("soft key", "Thing"), lambda: games.load("zip.story.things").opened(referee)),
    )
