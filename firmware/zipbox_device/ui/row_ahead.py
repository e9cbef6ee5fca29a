"""Gets the menu's row under the cursor ready, so that picking it need not wait for its code."""

from typing import Any

from zipbox_device.runtime import games
from zipbox_device.runtime.referee import Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zipbox_device.ui.lists import Item

_ONLY_OPEN = 5  # the first rows, which open a screen and change nothing
_LOG = 1  # the row that needs the most heap
_NOT_FOR_THE_LOG = ("shared_rules.core.campaign", "zipbox_device.ui.common")


class RowAhead:
    """`rows` are those of `table_items`. Their code takes the place of what is spare."""

    def __init__(self, referee: Referee, rows: "list[Item]") -> None:
        self._referee = referee
        self._rows = rows
        self._row: Item | None = None
        self._steps = 0

    def work(self, row: "Item") -> bool:
        """Does one piece, if any is left. `row` is the one under the cursor, of whatever kind."""
        if row is not self._row:
            self._row, self._steps = row, 0
        if self._steps > 2 or row not in self._rows:
            return False
        self._steps += 1
        if self._steps == 1:
            self._referee.to_unload = tuple(self._referee.spare) + games.ROW_MODULES
            if row is self._rows[_LOG]:
                self._referee.to_unload += _NOT_FOR_THE_LOG
        elif self._rows.index(row) >= _ONLY_OPEN:
            games.load("ui.common")
        else:  # opening it unseen loads its code, and drawing it loads its words
            screen: Any = row[1]()
            if self._steps > 2:
                screen.frame()
        return True
