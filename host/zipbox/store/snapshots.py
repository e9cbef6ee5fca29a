"""How everything stood at each record, without reading the log from its start.

The log keeps a snapshot of the whole state before each record that does not follow from the one
stored ahead of it: the first of a session, of another box, or after a gap.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from shared_rules.core.record import Record, decode_record
from shared_rules.core.state import State
from shared_rules.core.subjects import backwards
from zipbox.store.log import Entry, Log, readable

_NEEDING_SNAPSHOTS = """
SELECT this.seq, this.session, this.id
FROM records AS this LEFT JOIN records AS ahead ON ahead.id = this.id - 1
WHERE this.id > ?
    AND (ahead.journal, ahead.seq + 1, ahead.session) IS NOT (this.journal, this.seq, this.session)
"""
_BATCH = 200  # records
_decoded = lru_cache(maxsize=4096)(readable)  # the commonest records are alike to the byte


@dataclass(slots=True)
class Step:
    entry: Entry
    record: Record  # shared, so not to be changed
    state: State  # just after the record. The next step changes it in place.

    def with_facts(self, **facts: object) -> "Step":
        return Step(self.entry, Record(self.record.facts | facts, self.record.changes), self.state)


def store_snapshots(
    database: sqlite3.Connection, after: int, records: list[tuple[int, Record]], state: State
) -> None:
    """For the entries past id `after`. `records` go by seq, and end at `state`."""
    wanted = {seq: place for seq, *place in database.execute(_NEEDING_SNAPSHOTS, (after,))}
    for seq, record in reversed(records):
        if not wanted:
            return
        state.apply(backwards(record.changes))
        if seq in wanted:
            snapshot = Record({"kind": "snapshot"}, state.as_changes()).encode()
            database.execute("INSERT INTO openings VALUES (?, ?, ?)", (*wanted.pop(seq), snapshot))


def state_of(snapshot: Record) -> State:
    state = State()
    state.apply(snapshot.changes)
    return state


def _decoding(entries: Iterator[Entry], state: State) -> Iterator[Step]:
    """In batches: a processor is quicker at one kind of work at a time than at taking turns."""
    while batch := list(islice(entries, _BATCH)):
        yield from [Step(entry, _decoded(entry.raw), state) for entry in batch]


def replay(log: Log, session: int, held: Iterable[Step] | None = None) -> Iterator[Step]:
    """`held` are the steps of an earlier replay, which get their states again."""
    state = State()
    if held is None:
        held = _decoding(log.entries(session), state)
    snapshots = log.snapshots(session)
    snapshot_at, snapshot = next(snapshots, (0, b""))
    for step in held:
        if step.entry.id == snapshot_at:
            state = state_of(decode_record(snapshot))
            snapshot_at, snapshot = next(snapshots, (0, b""))
        state.apply(step.record.changes)
        step.state = state
        yield step
