"""What each box held when it was last merged, and the edits that were then sent to it."""

import json
import sqlite3
from typing import Any, NamedTuple

from zipbox.store.journals import Place
from zipbox.store.json_values import from_json
from zipbox.values import Values

Subjects = dict[str, Values]  # by id
# A key of what was seen: the box's side of each open conflict. It outlasts their leaving the box.
DISPUTED = "disputed"


class Sent(NamedTuple):
    """An edit, noted before it goes, so that a cut sync can tell it from play on the box."""

    id: str
    changes: tuple[Any, ...]
    values: Values  # what it makes true on the box


class MergePoint(NamedTuple):
    place: Place
    seen: Subjects
    sent: list[Sent]


def load_point(database: sqlite3.Connection, near: Place) -> MergePoint | None:
    """The one at that very place, or else the last in its journal."""
    query = """SELECT seq, seen, sent FROM points WHERE journal = ?
        ORDER BY seq = ? DESC, seq DESC LIMIT 1"""
    for seq, seen, sent in database.execute(query, near).fetchall():
        edits = [Sent(*one) for one in from_json(sent)]
        return MergePoint(Place(near.journal, seq), from_json(seen), edits)
    return None


def save_point(database: sqlite3.Connection, point: MergePoint) -> None:
    """It replaces the earlier ones of its journal."""
    row = (*point.place, json.dumps(point.seen), json.dumps(point.sent))
    query = "SELECT * FROM points WHERE journal = ? AND seq = ?"
    if database.execute(query, point.place).fetchone() != row:
        database.execute("DELETE FROM points WHERE journal = ? AND seq <= ?", point.place)
        database.execute("INSERT INTO points VALUES (?, ?, ?, ?)", row)
