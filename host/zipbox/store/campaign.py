"""A campaign, opened."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

from zipbox.errors import Mistake, Problem
from zipbox.folders import (
    ADVENTURES_FOLDER,
    LOG_FILE,
    OPTIONS_FILE,
    SHEETS_FOLDER,
    must_be_no_other_folder,
)
from zipbox.languages import CODES
from zipbox.store.database import copy_database, is_writable, open_database, read_database
from zipbox.store.identity import Identity, identify
from zipbox.store.log import Log
from zipbox.toml.documents import Document
from zipbox.toml.forms import Form

LOCK_WAIT = 10.0  # seconds

# To "try" is to work on a temporary copy of the log.
Purpose = Literal["change", "read", "try"]
_SETS_LANGUAGE = re.compile(rb"(?im)^[^#\w\n]*language\b")
_OPENERS = {"change": open_database, "read": read_database, "try": copy_database}


class Campaign:
    """Only one that is opened to change is made on first use. Close it, or use it in a `with`."""

    def __init__(self, folder: Path, purpose: Purpose = "change") -> None:
        must_be_no_other_folder(folder)
        self.folder = folder
        self.options_file = folder / OPTIONS_FILE
        self.sheets_folder = folder / SHEETS_FOLDER
        self.adventures_folder = folder / ADVENTURES_FOLDER
        self._purpose = purpose
        if purpose == "change":
            if not is_writable(folder / LOG_FILE):
                raise Problem(f"{folder} is read-only. Make it writable, or use a copy of it.")
            self.sheets_folder.mkdir(parents=True, exist_ok=True)
        self.database = _OPENERS[purpose](folder / LOG_FILE)
        self.log = Log(self.database)

    @cached_property
    def identity(self) -> Identity:
        return identify(self.database, self.folder)

    @property
    def id(self) -> str:
        return self.identity.id

    @cached_property
    def language(self) -> str:
        """The story's, from campaign.toml. A broken file is an error only if it sets one."""
        document = Document(self.options_file, top_keys=["language"])
        try:
            return Form(document.load()).language("language")
        except Mistake as mistake:
            if _SETS_LANGUAGE.search(document.stored or b""):
                raise Problem(f"{self.options_file}: {mistake}") from None
            return CODES[0]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other writers out. SQLite's lock works everywhere, and dies with its holder."""
        if self._purpose != "change":
            yield
            return
        with closing(sqlite3.connect(self.folder / ".lock", timeout=LOCK_WAIT)) as lock:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise Problem(
                    f"Another zipbox is changing {self.folder}. Let it finish, and try again."
                ) from error
            yield
