"""The Pico's heap has no room for all of ZIP, so its screens say what to load and unload.

That happens while the box is idle: each menu loads what it leads to while the table reads it.
story/memory.py does the same for an adventure's cards, and is loaded only with them.
"""

from zipbox_device.runtime.games import ROW_MODULES
from zipbox_device.zip.views import ZipReferee

ACTIONS = ("zipbox_device.zip.actions", "zipbox_device.ui.undo")
FIGHT = ("zipbox_device.zip.fight",)
STORY = (
    "shared_rules.text.content",
    "shared_rules.text.zip.story",
    "shared_rules.zip.story",
    "zipbox_device.storage.shelf",
    "zipbox_device.zip.story",
)
_FOE_NAMES = ("shared_rules.text.zip.foes",)
_NEW_HERO = ("shared_rules.text.zip.sheets", "zipbox_device.zip.newcomers")
_SOFT_KEYS = ("zipbox_device.zip.clock", "zipbox_device.zip.foes")
_PAST_THE_MENU = ("shared_rules.zip.creation", "zipbox_device.ui.naming")
_FIGHT_START = ("shared_rules.zip.outlook", "zipbox_device.zip.fight_start")
MENUS = (
    _NEW_HERO
    + _SOFT_KEYS
    + _PAST_THE_MENU
    + _FIGHT_START
    + ROW_MODULES
    + (
        "shared_rules.text.zip.corrections",
        "shared_rules.text.zip.options",
        "shared_rules.text.zip.partings",
        "shared_rules.zip.bestiary",
        "shared_rules.zip.healing",
        "shared_rules.zip.parties",
        "shared_rules.zip.retreat",
        "zipbox_device.ui.common",
        "zipbox_device.ui.row_ahead",
        "zipbox_device.zip.editing",
        "zipbox_device.zip.parties",
        "zipbox_device.zip.retreat",
        "zipbox_device.zip.sheet",
        "zipbox_device.zip.tending",
    )
)


def for_home(referee: ZipReferee) -> None:
    referee.to_unload = MENUS + STORY + _FOE_NAMES + (() if referee.state.fight.round else FIGHT)
    referee.to_preload = referee.to_preload or ["zip.actions", "ui.undo"]
    referee.spare = ACTIONS


def for_menu(referee: ZipReferee) -> None:
    """What its soft keys lead to stays loaded, but an adventure's fight has no room for it."""
    referee.to_unload = ACTIONS + STORY + ROW_MODULES + _PAST_THE_MENU
    referee.spare = _NEW_HERO
    if not (referee.state.world.adventure and referee.state.fight.round):
        referee.to_preload += ["zip.newcomers", "zip.foes", "zip.clock"]


def for_actions(referee: ZipReferee) -> None:
    referee.to_preload += ["zip.tending", "zip.sheet", "ui.common", "zip.editing"]
    referee.to_preload.append("shared_rules.text.moments")


def for_editing(referee: ZipReferee) -> None:
    referee.to_preload += ["shared_rules.zip.interface", "ui.naming", "zip.newcomers"]
    referee.to_preload.append("shared_rules.text.zip.corrections")


def past_the_menu(referee: ZipReferee) -> None:
    """For the longer ways on from it, which need the room."""
    referee.to_unload, referee.spare = _SOFT_KEYS, ()
