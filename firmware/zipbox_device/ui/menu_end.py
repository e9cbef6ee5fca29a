"""The rows that end each game's menu. What one leads to is loaded when the cursor reaches it."""

from typing import Any

from shared_rules.core.game import Game
from shared_rules.games import ALL
from shared_rules.text import t
from zipbox_device.runtime import games
from zipbox_device.runtime.referee import Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from zipbox_device.ui.lists import Item


def table_items(referee: Referee) -> "list[Item]":
    def switch_to(game: Game) -> "Item":
        def label() -> tuple[str, str]:
            return t("Play {game}", game=game.title), t("drops ADV") if referee.advantages else ""

        return label, lambda: games.load("ui.common").switch_game(referee, game.name)

    items: list[Item] = [
        (t("Bookmark"), lambda: games.load("ui.common").bookmark(referee)),
        (t("Log"), lambda: games.load("ui.logbook").Logbook(referee)),
        (t("New session"), lambda: games.load("ui.common").new_session(referee)),
        (t("Options"), lambda: games.load("ui.common").options(referee)),
        (t("Box"), lambda: games.load("ui.box_menu").box_menu(referee)),
    ]
    return items + [switch_to(game) for game in ALL if game is not games.current(referee)]


def working_ahead(referee: Referee, rows: "list[Item]") -> "Callable[[Item], bool]":
    """For a menu's `work_ahead`. It takes the row under the cursor."""
    ahead: Any = None

    def work(row: "Item") -> bool:
        nonlocal ahead
        if not ahead and row in rows:
            ahead = games.load("ui.row_ahead").RowAhead(referee, rows)
        return bool(ahead and ahead.work(row))

    return work
