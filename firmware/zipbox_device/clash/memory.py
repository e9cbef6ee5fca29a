"""The Pico's heap is shared in turn by Clash's menus and by the screens for allocating.

The box's own player is there only during a fight in which it plays someone.
"""

from shared_rules.clash.views import ClashState
from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime.games import MENU_MODULES, ROW_MODULES

_ALLOCATING = ["clash.cover"]
_IN_A_TURN = _ALLOCATING + ["clash.declaring", "ui.undo", "shared_rules.text.clash.sentences"]
_DECLARING = ("zipbox_device.clash.declaring",)
_PLAYING = ["clash.opponent", "clash.calling", "clash.ready"]
_BETWEEN_FIGHTS = ["shared_rules.clash.interface", "shared_rules.text.clash.sentences"]
_MENUS = MENU_MODULES + [
    "shared_rules.clash.balance",
    "shared_rules.clash.corrections",
    "shared_rules.clash.creation",
    "shared_rules.clash.downtime",
    "shared_rules.clash.fair_powers",
    "shared_rules.clash.interface",
    "shared_rules.text.clash.changes",
    "shared_rules.text.clash.tempers",
    "zipbox_device.clash.menus",
]


def box_plays(state: ClashState) -> bool:
    return any(one.temper and one.seat for one in state.present("clash"))


def for_the_roster(referee: ClashReferee) -> None:
    referee.to_unload = ROW_MODULES + _DECLARING
    referee.to_preload = referee.to_preload or ["ui.undo"]


def for_steps(referee: ClashReferee) -> None:
    """Their pages take the room of the declarations."""
    referee.to_unload = _DECLARING


def for_a_turn(referee: ClashReferee, on_a_fighter: bool) -> None:
    """Asks for what a turn needs, in place of the menus. OK on a fighter opens one of those."""
    plays = box_plays(referee.state)
    referee.to_unload = ([] if on_a_fighter else _MENUS) + ([] if plays else _named(_PLAYING))
    referee.to_preload = _IN_A_TURN + (_PLAYING if plays else [])
    if on_a_fighter:
        referee.to_preload.insert(0, "clash.menus.actions")


def for_menus(referee: ClashReferee) -> None:
    """The other way round. It unloads at once, so that the heap never holds both."""
    duel = referee.state.duel
    if not duel.locked and not duel.revealed:  # otherwise one may be open under the menu
        referee.hardware.unload(_named(_PLAYING + _ALLOCATING), collect=False)
    referee.spare = () if duel.turn else ("shared_rules.clash.interface", "zipbox_device.ui.undo")
    referee.to_preload.append("shared_rules.clash.creation")
    if not duel.turn:
        referee.to_preload += _BETWEEN_FIGHTS


def for_actions(referee: ClashReferee) -> None:
    referee.to_preload += ["ui.common", "clash.menus.sheet", "clash.menus.editing"]
    referee.to_preload += ["shared_rules.text.clash.sentences", "shared_rules.text.moments"]


def for_editing(referee: ClashReferee) -> None:
    referee.to_preload += ["shared_rules.clash.interface", "ui.naming", "clash.menus.specials"]
    referee.to_preload.append("clash.menus.villains")


def _named(modules: list[str]) -> list[str]:
    return ["zipbox_device." + module for module in modules]
