"""What merging remembers from one sync to the next."""

import json
import sqlite3
from hashlib import sha256
from typing import Any, NamedTuple

from zipbox.store.json_values import from_json
from zipbox.values import Values

Definitions = dict[tuple[str, str], Any]  # rows, by section and name


class Agreement(NamedTuple):
    """The campaign's own version of the world or of one character."""

    agreed: Values
    file: str = ""  # the name that its sheet last had
    unstamped: Values = {}  # that file, when it was last read without a revision
    removed: bool = False
    origins: dict[str, str] = {}  # by field: where its last change was made


class MergeMemory:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        query = """SELECT id, agreed, file, unstamped, removed, coalesce(fields, '{}')
            FROM subjects LEFT JOIN origins USING (id) ORDER BY subjects.rowid"""
        self.agreements = {
            identity: Agreement(
                from_json(agreed), file, from_json(unstamped), bool(removed), json.loads(origins)
            )
            for identity, agreed, file, unstamped, removed, origins in database.execute(query)
        }

    def keep(self, identity: str, agreement: Agreement) -> None:
        if self.agreements.get(identity) != agreement:
            self.agreements[identity] = agreement
            agreed, file, unstamped, removed, origins = agreement
            row = (identity, json.dumps(agreed), file, json.dumps(unstamped), removed)
            self._database.execute("INSERT OR REPLACE INTO subjects VALUES (?, ?, ?, ?, ?)", row)
            query = "INSERT OR REPLACE INTO origins VALUES (?, ?)"
            self._database.execute(query, (identity, json.dumps(origins)))

    def definitions(self, current: Values) -> Definitions:
        """Remembers these sections' rows, and returns every row that the campaign has had."""
        rows = self._database.execute("SELECT * FROM definitions")
        known = {(section, name): from_json(row) for section, name, row in rows}
        for section in current:
            for row in current[section]:
                if known.get((section, row[0])) != row:
                    known[section, row[0]] = row
                    query = "INSERT OR REPLACE INTO definitions VALUES (?, ?, ?)"
                    self._database.execute(query, (section, row[0], json.dumps(row)))
        return known

    def revision(self, name: str) -> Values:
        """The values that a file was written from. Empty, if another campaign wrote it."""
        query = "SELECT fields FROM revisions WHERE name = ?"
        row = self._database.execute(query, (name,)).fetchone()
        return from_json(row[0]) if row else {}

    def name_revision(self, values: Values) -> str:
        text = json.dumps(values, sort_keys=True)
        name = sha256(text.encode()).hexdigest()[:12]
        self._database.execute("INSERT OR IGNORE INTO revisions VALUES (?, ?)", (name, text))
        return name

    def amendments(self, identity: str, revision: str) -> Values:
        """The edits already taken from a file of that revision, which an editor may save again."""
        query = "SELECT fields FROM amendments WHERE id = ? AND revision = ?"
        row = self._database.execute(query, (identity, revision)).fetchone()
        return from_json(row[0]) if row else {}

    def amend(self, identity: str, revision: str, values: Values) -> None:
        if values != self.amendments(identity, revision):
            row = (identity, revision, json.dumps(values))
            self._database.execute("INSERT OR REPLACE INTO amendments VALUES (?, ?, ?)", row)
