"""The log as CSV: a row for each record."""

import csv
from collections.abc import Iterable, Iterator

from shared_rules.text.moments import moment
from zipbox.reports.cells import as_text, truth
from zipbox.reports.games import all_reports
from zipbox.reports.interface import GameReport
from zipbox.store.log import Entry, Session

# Each game's own columns go between the last two groups.
_PLACE = ("journal", "seq", "session", "date", "title", "scene")
_EVENT = ("game_time", "game", "kind", "who", "target", "using")
_LAST = ("source", "undone", "text")


class _Echo:
    """A file that hands back what is written to it, so that rows can stream."""

    def write(self, text: str) -> str:
        return text


def lines(entries: Iterable[Entry], sessions: list[Session]) -> Iterator[str]:
    writer, reports = csv.writer(_Echo()), all_reports()
    own = dict.fromkeys(column for report in reports for column in report.columns)
    columns = (*_EVENT, *own, *_LAST)
    yield writer.writerow((*_PLACE, *columns))
    about = {}
    for session in sessions:
        day = f"by {session.date}" if session.dated_by == "sync" else session.date
        about[session.number] = (session.number, day, as_text(session.title))
    for entry in entries:
        place = (entry.journal, entry.seq, *about[entry.session], entry.scene)
        yield writer.writerow((*place, *map(_cells(entry, reports).get, columns)))


def _cells(entry: Entry, reports: list[GameReport]) -> dict[str, object]:
    record = entry.record
    cells: dict[str, object] = {
        "game": entry.game,
        "kind": entry.kind,
        "source": record.facts.get("source"),
        "undone": truth(entry.undone),
        "text": as_text(entry.text),
    }
    for role in ("who", "target"):
        if person := entry.people.get(record.facts.get(role)):
            cells[role] = as_text(person.name)
    if entry.kind == "bookmark":
        cells["using"] = as_text(moment(record.facts["about"]))
    for report in reports:
        cells |= report.cells(entry, record)
    return cells
