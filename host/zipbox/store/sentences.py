"""Each entry of the log as a sentence, in the language that is in use."""

import sqlite3
from collections.abc import Iterable, Iterator

from shared_rules.core.record import Record
from shared_rules.text import t, t_count
from shared_rules.text.sentences import sentence
from shared_rules.text.words import Names
from zipbox.languages import CODES, speaking
from zipbox.store.journals import Journals, Place
from zipbox.store.log import Entry, Log, Person

STORED_LANGUAGE = CODES[0]  # that of the `text` column, which saves making a sentence again


def in_language(
    database: sqlite3.Connection, entries: Iterable[Entry], language: str
) -> Iterator[Entry]:
    """With their `text` in `language`, which must be the one in use."""
    return iter(entries) if language == STORED_LANGUAGE else _afresh(database, entries)


@speaking(STORED_LANGUAGE)
def store_afresh(database: sqlite3.Connection) -> None:
    """Replaces the sentences that an earlier release stored, some of which were wrong."""
    texts = [(entry.text, entry.id) for entry in _afresh(database, Log(database).entries())]
    database.executemany("UPDATE records SET text = ? WHERE id = ?", texts)


def _afresh(database: sqlite3.Connection, entries: Iterable[Entry]) -> Iterator[Entry]:
    log, journals = Log(database), Journals(database)

    def text_of(entry: Entry) -> str:
        record, place = entry.record, Place(entry.journal, entry.seq)
        seqs = record.facts.get("undoes", ())
        undone = [one for seq in seqs if (one := log.entry(journals.owner(place, seq), seq))]
        texts = [text_of(one) for one in undone if one.id < entry.id]
        return sentence_of(record, entry.people, entry.session, texts)

    for entry in entries:
        entry.text = text_of(entry)
        yield entry


def sentence_of(record: Record, people: dict[int, Person], session: int, undone: list[str]) -> str:
    """`undone` are the sentences of what it takes back, as far as the campaign has them."""
    if len(undone) > 1:
        return t_count(
            "Undone: {count} step, back to “{step}”",
            "Undone: {count} steps, back to “{step}”",
            len(undone),
            step=undone[0],
        )
    if undone:
        return t("Undone: {step}", step=undone[0])
    if record.kind == "session":  # with several boxes, the campaign's number may not be the box's
        record = Record(record.facts | {"number": session}, record.changes)
    return sentence(record, Names({handle: one.name for handle, one in people.items()}, record))
