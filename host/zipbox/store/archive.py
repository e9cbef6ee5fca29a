"""Writing records into the log, each with its sentence, its people and its place in the story."""

import json
import sqlite3
from typing import NamedTuple

from shared_rules.core.record import Record
from shared_rules.core.state import State
from shared_rules.core.subjects import WORLD, backwards
from zipbox.languages import speaking
from zipbox.reports.games import all_reports
from zipbox.store.journals import Journals, Place
from zipbox.store.log import HANDLE_FACTS, Log, Person, readable
from zipbox.store.sentences import STORED_LANGUAGE, sentence_of
from zipbox.store.sessions import Sessions
from zipbox.store.snapshots import state_of, store_snapshots


class Arrival(NamedTuple):
    seq: int
    chain: int
    raw: bytes
    journal: str | None  # where it goes; None if the campaign has it already


class BoxClock(NamedTuple):
    """The box has no calendar. Only what it did since it was last switched on can be dated."""

    boot: int
    switched_on: float  # Unix time


class _Context(NamedTuple):
    """How things stood at a record."""

    people: dict[int, Person]
    session_before: int
    session: int
    scene: int
    minutes: int
    game: str


class Archive:
    """Good for one transaction."""

    def __init__(self, database: sqlite3.Connection, clock: BoxClock) -> None:
        self._database = database
        self._journals = Journals(database)
        self._clock = clock
        self._people: dict[int, Person] | None = None
        self._reports = all_reports()
        self._roster = 0
        self._sessions = Sessions(database)

    @speaking(STORED_LANGUAGE)
    def add(self, arrivals: list[Arrival], snapshot: Record) -> None:
        """`arrivals` are in order, and end at the snapshot."""
        records = [readable(arrival.raw) for arrival in arrivals]
        held = Log(self._database).last_id()
        contexts = _contexts(records, snapshot)
        told = [  # where a laptop told the box which session it is
            (arrival.seq, context.session)
            for arrival, record, context in zip(arrivals, records, contexts, strict=True)
            if record.kind == "edit" and context.session != context.session_before
        ]
        previous, shift, made = None, 0, None
        for arrival, record, context in zip(arrivals, records, contexts, strict=True):
            if arrival.journal is None:
                continue
            if previous != (arrival.journal, arrival.seq - 1):
                shift, made = self._resume(Place(arrival.journal, arrival.seq - 1), context)
            previous = (arrival.journal, arrival.seq)
            if context.session != context.session_before:
                latest = next((number for seq, number in told if seq >= arrival.seq), None)
                session = self._session_after(
                    Place(*previous), record, context.session + shift, latest
                )
                shift = session - context.session
            if stamp := record.facts.get("stamp"):
                known = stamp[0] == self._clock.boot
                made = int(self._clock.switched_on + stamp[1]) if known else None
            context = context._replace(session=context.session + shift)
            self._insert(Place(*previous), arrival, record, context, made)
        by_seq = [(arrival.seq, record) for arrival, record in zip(arrivals, records, strict=True)]
        store_snapshots(self._database, held, by_seq, state_of(snapshot))

    def _session_after(self, place: Place, record: Record, counted: int, latest: int | None) -> int:
        """The campaign's session, after a record that changes the box's.

        `counted` is what it would be with no other box. `latest` is what a laptop next set it to.
        """
        if record.kind == "edit" and latest:
            return latest
        if record.kind == "undo":
            before = Place(place.journal, record.facts["undoes"][0] - 1)
            session: int = (self._journals.last(before, "session") or (counted,))[0]
            return session
        session = max(counted, self._sessions.last_played() + 1)
        # One that fills a gap, or that another laptop has numbered since, is an old session.
        if self._journals.tip(place.journal) > place.seq or session > (latest or session):
            session = counted
        return session

    def _resume(self, before: Place, context: _Context) -> tuple[int, int | None]:
        """How far the campaign's sessions are ahead of the box's, and the last known time."""
        seq, session, made = self._journals.last(before, "seq, session, made") or (0, None, None)
        if seq != before.seq:
            return 0, None
        if session is None:  # A blank box counts from 1, and its rolls belong to the latest.
            session = self._sessions.last_begun()
        return session - context.session_before, made

    def _insert(
        self, place: Place, arrival: Arrival, record: Record, context: _Context, made: int | None
    ) -> None:
        self._store_roster(context.people)
        named = self._named(record, context.people)
        undone = self._mark_undone(place, record.facts.get("undoes", ()))
        for _, raw in undone:
            named |= self._named(readable(raw), context.people)
        text = sentence_of(record, context.people, context.session, [text for text, _ in undone])
        row = (*place, arrival.chain, arrival.raw, record.kind, text, *context[2:])
        number = self._database.execute(
            """INSERT INTO records
            (journal, seq, chain, raw, kind, text, session, scene, minutes, game, roster, made)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (*row, self._roster, made),
        ).lastrowid
        if named:
            mentions = [(person, number) for person in named]
            self._database.executemany("INSERT INTO mentions VALUES (?, ?)", mentions)
        self._sessions.note(context.session, record.kind, made)

    def _mark_undone(self, place: Place, seqs: tuple[int, ...]) -> list[tuple[str, bytes]]:
        """Returns the sentence and the bytes of those that the campaign has."""
        query = "UPDATE records SET undone = 1 WHERE journal = ? AND seq = ? RETURNING text, raw"
        return [
            row
            for seq in seqs
            for row in self._database.execute(query, (self._journals.owner(place, seq), seq))
        ]

    def _named(self, record: Record, people: dict[int, Person]) -> set[str]:
        """The ids of those whom a record is about."""
        handles = {change[0] for change in record.changes}
        for fact in HANDLE_FACTS:
            if value := record.facts.get(fact):
                handles.update(value if isinstance(value, tuple) else (value,))
        for report in self._reports:
            handles.update(report.mentions(record))
        return {people[handle].id for handle in handles if handle in people}

    def _store_roster(self, people: dict[int, Person]) -> None:
        if people is self._people:
            return
        self._people = people
        listed = json.dumps([(handle, *person) for handle, person in sorted(people.items())])
        execute = self._database.execute
        execute("INSERT OR IGNORE INTO rosters (people) VALUES (?)", (listed,))
        (self._roster,) = execute("SELECT id FROM rosters WHERE people = ?", (listed,)).fetchone()


def _contexts(records: list[Record], snapshot: Record) -> list[_Context]:
    """Runs the records backwards from the snapshot, to see how things stood at each."""
    state = state_of(snapshot)
    world = state.world
    reports = all_reports()
    timekeeper = next((one for one in reports if one.clock(world)), reports[0])
    people = _people_in(state)
    contexts = []
    for record in reversed(records):
        after = (world.session, *(timekeeper.clock(world) or (0, 0)), world.game)
        state.apply(backwards(record.changes))
        around = people
        if any(field in ("id", "name") and handle != WORLD for handle, field, *_ in record.changes):
            people = _people_in(state)
            around = people | around
        contexts.append(_Context(around, world.session, *after))
    return contexts[::-1]


def _people_in(state: State) -> dict[int, Person]:
    return {one.handle: Person(one.id, one.name) for one in state.places if one.id}
