"""What each sheet said when a sync last read it, by a digest of all that went into the reading.

It only saves time. A release that does not know the table can ignore it, so it is no part of the
format, and is made on first use.
"""

import json
import sqlite3
from typing import NamedTuple

from zipbox.store.database import has_table
from zipbox.store.json_values import from_json
from zipbox.values import Values

_TABLE = """CREATE TABLE IF NOT EXISTS readings (
    digest BLOB PRIMARY KEY, id TEXT NOT NULL, revision TEXT NOT NULL, fields TEXT NOT NULL
)"""


class Reading(NamedTuple):
    id: str
    revision: str
    values: Values


class Readings:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        rows = database.execute("SELECT * FROM readings") if has_table(database, "readings") else ()
        self._stored: dict[bytes, list[str]] = {digest: row for digest, *row in rows}
        self._used: set[bytes] = set()
        self._new: dict[bytes, Reading] = {}

    def get(self, digest: bytes) -> Reading | None:
        if digest not in self._stored:
            return None
        self._used.add(digest)
        identity, revision, fields = self._stored[digest]
        return Reading(identity, revision, from_json(fields))

    def add(self, digest: bytes, reading: Reading) -> None:
        if digest not in self._stored:
            self._new[digest] = reading

    def save(self) -> None:
        """Keeps only those that were asked for or added. Call it inside a transaction."""
        if self._new:
            self._database.execute(_TABLE)
            rows = ((key, *one[:2], json.dumps(one.values)) for key, one in self._new.items())
            self._database.executemany("INSERT OR REPLACE INTO readings VALUES (?, ?, ?, ?)", rows)
        if unused := [(digest,) for digest in self._stored.keys() - self._used]:
            self._database.executemany("DELETE FROM readings WHERE digest = ?", unused)
