"""The log as JSON Lines: one record a line, with every fact that it holds."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from shared_rules import games
from shared_rules.core.record import Record
from shared_rules.core.subjects import WORLD
from shared_rules.text.moments import moment
from shared_rules.text.sentences import reason
from shared_rules.text.words import Names, game_of
from zipbox.reports.games import all_reports, report_for
from zipbox.store.log import HANDLE_FACTS, Entry

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=bytes.hex).encode
# Legal inside JSON text, but some readers take them for line ends, and terminals obey some.
_UNSAFE = (*range(0x7F, 0xA0), *range(0x2028, 0x202F), *range(0x2066, 0x206A))
_ESCAPED = {code: f"\\u{code:04x}" for code in _UNSAFE}


def lines(entries: Iterable[Entry]) -> Iterator[str]:
    as_json = _Converter().as_json
    for entry in entries:
        line = _encode(as_json(entry))
        yield (line if line.isascii() else line.translate(_ESCAPED)) + "\n"


class _Converter:
    """Puts names for handles, which mean nothing away from the box."""

    def __init__(self) -> None:
        self._subjects = {WORLD: "world"}
        self._subjects |= {game.fight_handle: game.fight_name for game in games.ALL if game.fight}
        reports = all_reports()
        self._handle_facts = set(HANDLE_FACTS).union(*(one.handle_facts for one in reports))
        self._handle_fields = {field for one in reports for field in one.handle_fields}

    def as_json(self, entry: Entry) -> dict[str, Any]:
        record = entry.record
        told: dict[str, Any] = {
            "journal": entry.journal,
            "seq": entry.seq,
            "session": entry.session,
            "kind": entry.kind,
            "text": entry.text,
            "undone": bool(entry.undone),
            "game": entry.game,
            "scene": entry.scene,
            "game_minutes": entry.minutes,
        }
        told |= self._named(entry, record.facts)
        if entry.kind == "bookmark":
            told["about"] = moment(told["about"])
        if isinstance(told.get("overruled"), tuple):
            told["overruled"] = _reasons(entry, record)
        told["changes"] = [self._change(entry, *change) for change in record.changes]
        return told

    def _named(self, entry: Entry, facts: dict[str, Any]) -> dict[str, Any]:
        told: dict[str, Any] = {}
        for fact, value in facts.items():
            if fact in self._handle_facts:
                told[fact], told[fact + "_id"] = self._who(entry, value) if value else (None, None)
            elif not isinstance(value, tuple):
                told[fact] = value
            elif fact == "stamp":
                told["boot"], told["uptime"], told["nonce"] = value
            elif isinstance(rows := report_for(entry).labelled(fact, value), list):
                told[fact] = [self._named(entry, row) for row in rows]
            else:
                told[fact] = rows
        return told

    def _who(self, entry: Entry, handle: int | tuple[int, ...]) -> tuple[Any, Any]:
        """The name and the id, or a list of each."""
        if isinstance(handle, tuple):
            pairs = [self._who(entry, one) for one in handle]
            return [name for name, _ in pairs], [identity for _, identity in pairs]
        person = entry.people.get(handle)
        return (person.name, person.id) if person else (self._subjects.get(handle), None)

    def _change(self, entry: Entry, handle: int, field: str, old: Any, new: Any) -> dict[str, Any]:
        name, identity = self._who(entry, handle)
        if field in self._handle_fields:
            old, new = (self._who(entry, one)[0] if one else None for one in (old, new))
        return {"subject": name, "id": identity, "field": field, "old": old, "new": new}


def _reasons(entry: Entry, record: Record) -> str:
    """In words, as format 1 stored them. The codes hold handles."""
    names = Names({handle: one.name for handle, one in entry.people.items()}, record)
    return "; ".join(reason(why, names, game_of(record)) for why in record.facts["overruled"])
