"""Opening the campaign's SQLite file, and changing it safely."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from zipbox.errors import Problem
from zipbox.store.schema import FORMAT, SCHEMA
from zipbox.store.sentences import store_afresh


def open_database(path: Path) -> sqlite3.Connection:
    """To change it. It is made on first use, and an older one is brought up to date."""
    database, found = _connect(path, "mode=rwc")
    # A commit is on the disk before it returns: the box may then free those records.
    database.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    if found < FORMAT:
        database.execute("PRAGMA journal_mode = WAL")  # a slow reader must not hold up a sync
        _upgrade(database, found)
    return database


def read_database(path: Path) -> sqlite3.Connection:
    """Leaves the folder as it is. A log that is missing or older is read through a copy."""
    if path.exists():
        database, found = _connect(path, _reading_mode(path))
        if found == FORMAT:
            database.execute("PRAGMA query_only = ON")
            return database
        database.close()
    return copy_database(path)


def copy_database(path: Path) -> sqlite3.Connection:
    """A temporary copy, which is gone once it is closed."""
    copy, found = sqlite3.connect("", isolation_level=None), 0
    if path.exists():
        original, found = _connect(path, _reading_mode(path))
        with closing(original):
            original.backup(copy)
    if found < FORMAT:
        _upgrade(copy, found)
    return copy


def _upgrade(database: sqlite3.Connection, found: int) -> None:
    if found:  # first, so that an upgrade which is cut short does it again
        with transaction(database):
            store_afresh(database)
    database.executescript(SCHEMA)


def records_only_in(path: Path, ours: sqlite3.Connection) -> int:
    """How many records another log has that ours lacks. 0 if it cannot be read."""
    query = "SELECT seq, chain FROM records"
    with suppress(Problem, sqlite3.Error), closing(read_database(path)) as other:
        return len(set(other.execute(query)).difference(ours.execute(query)))
    return 0


def has_table(database: sqlite3.Connection, name: str) -> bool:
    query = "SELECT 1 FROM sqlite_master WHERE name = ?"
    return bool(database.execute(query, (name,)).fetchone())


def is_copy(database: sqlite3.Connection) -> bool:
    """Whether it is a temporary one, which no other process can open."""
    query = "SELECT file = '' FROM pragma_database_list WHERE name = 'main'"
    return bool(database.execute(query).fetchone()[0])


def damage_in(database: sqlite3.Connection) -> str:
    """The first fault that SQLite finds in its file, or ""."""
    (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
    return "" if verdict == "ok" else str(verdict)


@contextmanager
def failures_as_problems() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise Problem(
            f"The campaign's log failed: {error}. Check the disk's free space, and try again."
        ) from error


def is_writable(path: Path) -> bool:
    return all(os.access(one, os.W_OK) for one in (path, path.parent) if one.exists())


def _reading_mode(path: Path) -> str:
    """Even a reader makes two files beside the log, and only one that may write removes them."""
    if is_writable(path):
        return "mode=rw"
    return "mode=ro" if path.with_name(path.name + "-wal").exists() else "immutable=1"


def _connect(path: Path, mode: str) -> tuple[sqlite3.Connection, int]:
    """Also returns the format."""
    # Not `as_uri`, which gives a Windows share a host that SQLite refuses.
    uri = f"file:{quote(os.fsencode(path), safe='')}?{mode}"
    database = sqlite3.connect(uri, timeout=30, isolation_level=None, uri=True)
    try:
        (found,) = database.execute("PRAGMA user_version").fetchone()
    except sqlite3.DatabaseError as error:
        database.close()
        if isinstance(error, sqlite3.OperationalError):
            raise
        raise Problem(
            f"{path} is damaged ({error}). Put back a copy, or move it away and sync again to get"
            " all that the box still holds."
        ) from error
    if found > FORMAT:
        database.close()
        raise Problem(f"{path} is from a newer Zipbox, and was left as it is. Upgrade zipbox.")
    return database, found


@contextmanager
def transaction(database: sqlite3.Connection, keep: bool = True) -> Iterator[None]:
    """All or nothing. One inside another is kept only if the outer one is."""
    outermost = not database.in_transaction
    database.execute("BEGIN IMMEDIATE" if outermost else "SAVEPOINT inner")
    kept = False
    try:
        yield
        if keep:
            database.execute("COMMIT" if outermost else "RELEASE inner")
            kept = True
    finally:
        if not kept and database.in_transaction:  # a full disk has rolled back already
            database.execute("ROLLBACK" if outermost else "ROLLBACK TO inner")
