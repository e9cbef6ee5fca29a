"""The Pico's heap is shared in turn by Clash's menus and by the screens for allocating.

The box's own player is there only during a fight in which it plays someone.
"""

from shared_rules.clash.views import ClashState
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime.games import MENU_MODULES, ROW_MODULES

_ALLOCATING = ["clash.cover"]
_PLAYING = ["clash.opponent", "clash.calling", "clash.ready"]
_BETWEEN_FIGHTS = ["shared_rules.clash.interface", "shared_rules.text.clash.sentences"]
_MENUS = MENU_MODULES + [
    "shared_rules.clash.balance",
    "shared_rules.clash.corrections",
    "shared_rules.clash.creation",
    "shared_rules.clash.downtime",
    "shared_rules.clash.fair_powers",
    "shared_rules.clash.interface",
    "shared_rules.text.clash.tempers",
    "zipbox_device.clash.menus",
]


def box_plays(state: ClashState) -> bool:
    return any(one.temper and one.seat for one in state.present("clash"))


def for_the_roster(referee: ClashReferee) -> None:
    referee.to_unload = ROW_MODULES


def for_a_turn(referee: ClashReferee) -> None:
    """Asks for the menus to be unloaded, and for what a turn needs to be loaded."""
    if box_plays(referee.state):
        referee.to_unload, referee.to_preload = _MENUS, _ALLOCATING + _PLAYING
    else:
        referee.to_unload, referee.to_preload = _MENUS + _named(_PLAYING), list(_ALLOCATING)


def for_menus(referee: ClashReferee) -> None:
    """The other way round."""
    duel = referee.state.duel
    referee.spare = () if duel.turn else ("shared_rules.clash.interface", "zipbox_device.ui.undo")
    if not duel.locked and not duel.revealed:  # otherwise one may be open under the menu
        referee.to_unload = _named(_PLAYING + _ALLOCATING)
    if not duel.turn:
        referee.to_preload += _BETWEEN_FIGHTS


def _named(modules: list[str]) -> list[str]:
    return ["zipbox_device." + module for module in modules]
