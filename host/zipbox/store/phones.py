"""What the campaign remembers of each phone, whose replies may be opened late or never."""

import json
import sqlite3
from typing import NamedTuple

from zipbox.store.database import has_table
from zipbox.store.json_values import from_json
from zipbox.store.merge_points import Sent

# Made on first use. A release that knows no phones can ignore it, so the format stays the same.
_TABLE = """CREATE TABLE IF NOT EXISTS phones (
    id BLOB PRIMARY KEY, head INTEGER NOT NULL, number INTEGER NOT NULL, sent TEXT NOT NULL
)"""


class Replies(NamedTuple):
    head: int  # the phone's last record, in the file that the latest answered
    number: int  # of the latest
    sent: list[tuple[int, Sent]]  # edits that it may yet take, each with the head it last answered


def load_replies(database: sqlite3.Connection, phone: bytes) -> Replies:
    if has_table(database, "phones"):
        query = "SELECT head, number, sent FROM phones WHERE id = ?"
        for head, number, sent in database.execute(query, (phone,)).fetchall():
            return Replies(head, number, [(at, Sent(*one)) for at, one in from_json(sent)])
    return Replies(0, 0, [])


def save_replies(database: sqlite3.Connection, phone: bytes, replies: Replies) -> None:
    database.execute(_TABLE)
    row = (phone, replies.head, replies.number, json.dumps(replies.sent))
    database.execute("INSERT OR REPLACE INTO phones VALUES (?, ?, ?, ?)", row)
