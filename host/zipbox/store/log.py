"""Reading the campaign's log. Entries stream from SQLite, so memory stays flat."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from shared_rules.core.record import Record, decode_record

UNREADABLE = "unreadable"  # the kind of a record that arrived whole and means nothing to us
HANDLE_FACTS = ("who", "target", "up")  # each holds a handle, or several. A game may add more.


class Person(NamedTuple):
    id: str
    name: str


@dataclass(slots=True)
class Entry:
    """A record, and where it stands in the story. The world's values are from just after it."""

    id: int  # its place in the campaign, in order of arrival
    journal: str
    seq: int
    kind: str
    text: str  # in English, until sentences.py gives it in another language
    undone: int  # 0 or 1
    session: int
    scene: int
    minutes: int  # game time
    game: str
    made: int | None  # Unix time, up to ten minutes early. None where the box cannot tell.
    raw: bytes
    people: dict[int, Person]  # by handle, with whoever this record adds or removes

    @property
    def record(self) -> Record:
        """Decoded anew each time."""
        return readable(self.raw)


_COLUMNS = ", ".join([*(field.name for field in fields(Entry)[:-1]), "roster"])


class Session(NamedTuple):
    number: int
    date: date | None  # None until something is played in it
    dated_by: str | None  # "box" (the day of play), "sync" (played by that day) or "user"
    title: str


class Gap(NamedTuple):
    journal: str
    first: int
    last: int


def readable(raw: bytes) -> Record:
    try:
        return decode_record(raw)
    except ValueError:
        return Record({"kind": UNREADABLE}, [])


class Log:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._roster = lru_cache(maxsize=64)(self._read_roster)

    def entries(
        self,
        session: int | None = None,
        characters: Collection[str] = (),
        kinds: Collection[str] = (),
        after: int = 0,
    ) -> Iterator[Entry]:
        """Oldest first. `characters` are ids, and `after` is an entry's id."""
        tests, values = ["id > ?"], list[Any]([after])
        if session is not None:
            tests.append("session = ?")
            values.append(session)
        if characters:
            tests.append(f"id IN (SELECT record FROM mentions WHERE person IN {slots(characters)})")
            values += characters
        if kinds:
            # The plus keeps SQLite to the index of sessions, which narrows things far more.
            tests.append(f"{'' if session is None else '+'}kind IN {slots(kinds)}")
            values += kinds
        return self._entries(" AND ".join(tests), values)

    def entry(self, journal: str, seq: int) -> Entry | None:
        return next(self._entries("journal = ? AND seq = ?", [journal, seq]), None)

    def entry_by_id(self, number: int) -> Entry:
        return next(self._entries("id = ?", [number]))

    def snapshots(self, session: int) -> Iterator[tuple[int, bytes]]:
        """Each with the id of the entry that it comes before."""
        query = "SELECT record, state FROM openings WHERE session = ? ORDER BY record"
        return self._database.execute(query, (session,))

    def freeze(self) -> None:
        """From here on it reads as it is now, even if a sync adds to it."""
        self._database.execute("BEGIN")

    def version(self) -> object:
        """Equal for two readers if they find the same records."""
        query = "SELECT id, chain FROM records ORDER BY id DESC LIMIT 1"
        return self._database.execute(query).fetchone(), self.gaps()

    def size(self, session: int) -> int:
        query = "SELECT count(*) FROM records WHERE session = ?"
        size: int = self._database.execute(query, (session,)).fetchone()[0]
        return size

    def counts(self, session: int) -> dict[str, int]:
        """How many entries of each kind it has, without those that were undone."""
        query = "SELECT kind, count(*) FROM records WHERE session = ? AND NOT undone GROUP BY +kind"
        return dict(self._database.execute(query, (session,)))

    def mentions_before(self, identity: str, session: int) -> Iterator[tuple[int, str]]:
        """The session and kind of each entry about someone, newest first. None was undone."""
        query = """SELECT session, kind FROM mentions JOIN records ON id = record
            WHERE person = ? AND +session < ? AND NOT undone ORDER BY record DESC"""
        return self._database.execute(query, (identity, session))

    def last_id(self) -> int:
        """Also the number of records, since none is ever deleted."""
        return self._database.execute("SELECT max(id) FROM records").fetchone()[0] or 0

    def people(self, session: int | None = None) -> set[Person]:
        """Everyone in the log, or in one session, under each name that they had."""
        query, values = "SELECT id FROM rosters", list[int]()
        if session is not None:
            query, values = "SELECT DISTINCT roster FROM records WHERE session = ?", [session]
        rosters = self._database.execute(query, values)
        return {person for (roster,) in rosters for person in self._roster(roster).values()}

    def sessions(self) -> list[Session]:
        rows = self._database.execute("SELECT * FROM sessions ORDER BY number")
        return [Session(n, day and date.fromisoformat(day), *rest) for n, day, *rest in rows]

    def set_date(self, session: int, day: date) -> None:
        self._database.execute(
            "UPDATE sessions SET date = ?, dated_by = 'user' WHERE number = ?",
            (day.isoformat(), session),
        )

    def set_title(self, session: int, title: str) -> None:
        self._database.execute("UPDATE sessions SET title = ? WHERE number = ?", (title, session))

    def gaps(self) -> list[Gap]:
        """Records that no box had any more when this campaign asked."""
        rows = self._database.execute("SELECT journal, first, last FROM gaps ORDER BY 1, 2")
        return [Gap(*row) for row in rows]

    def _entries(self, test: str, values: list[Any]) -> Iterator[Entry]:
        query = f"SELECT {_COLUMNS} FROM records WHERE {test} ORDER BY id"
        for row in self._database.execute(query, values):
            entry = Entry(*row)
            entry.people = self._roster(row[-1])  # in place of the roster's id
            yield entry

    def _read_roster(self, roster: int) -> dict[int, Person]:
        (people,) = self._database.execute(
            "SELECT people FROM rosters WHERE id = ?", (roster,)
        ).fetchone()
        return {handle: Person(*person) for handle, *person in json.loads(people)}


def slots(values: Collection[Any]) -> str:
    """The placeholders for an SQL list."""
    return f"({', '.join('?' * len(values))})"
