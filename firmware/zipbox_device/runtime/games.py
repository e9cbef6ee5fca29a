"""Finds the screens of the game being played, and keeps the other games' code out of memory."""

import sys
from typing import Any

from shared_rules import games
from shared_rules.core.game import Game
from zipbox_device.runtime.referee import Referee
from zipbox_device.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.screen import Next

# Each of these is for one row of a menu, or for the start, and is unloaded soon afterwards.
ROW_MODULES = (
    "shared_rules.text.changes",
    "shared_rules.text.moments",
    "zipbox_device.storage.reader",
    "zipbox_device.storage.reading_back",
    "zipbox_device.storage.restoring",
    "zipbox_device.ui.box_menu",
    "zipbox_device.ui.logbook",
    "zipbox_device.ui.wiring",
)
# What any game's menus may have loaded.
MENU_MODULES = list(ROW_MODULES) + [
    "shared_rules.core.campaign",
    "shared_rules.core.checks",
    "shared_rules.core.names",
    "zipbox_device.ui.common",
    "zipbox_device.ui.menu_end",
    "zipbox_device.ui.naming",
    "zipbox_device.ui.preview",
    "zipbox_device.ui.row_ahead",
]


def load(module: str) -> Any:
    """One of the box's modules, without its package, or one of the rules' by its full name."""
    return games.load(module if module.startswith("shared_rules.") else "zipbox_device." + module)


def current(referee: Referee) -> Game:
    return games.BY_NAME[referee.state.world.game]


def home(referee: Referee) -> Screen:
    game = current(referee)
    if game.name != referee.loaded_game:
        unload(referee)
        referee.hardware.expect_loading(True)
        referee.loaded_game = game.name
        referee.to_preload = list(games.load(game.screens).PRELOAD)
        referee.hardware.expect_loading(False)
    screen: Screen = games.load(game.screens).home(referee)
    return screen


def top_row(referee: Referee, key: str) -> "Next":
    """Rolls, in the first game that can. That works even with no display, or after a fault."""
    for game in games.ALL:
        if game.rolling:
            where: Next = games.load(game.rolling).top_row(referee, key)
            return where
    return None


def unload(referee: Referee) -> None:
    """Frees the code of the game that was loaded, once its screens are closed."""
    name, referee.loaded_game, referee.to_preload = referee.loaded_game, "", []
    if name:
        referee.hardware.unload(modules_of(games.BY_NAME[name]) + MENU_MODULES)


def modules_of(game: Game) -> list[str]:
    """A game's loaded modules, except the one that registers it, which always stays."""
    prefixes = [module.rsplit(".", 1)[0] + "." for module in (game.rules, game.screens)]
    prefixes.append(game.text)
    return [
        name for name in sys.modules if name != game.module and any(map(name.startswith, prefixes))
    ]
