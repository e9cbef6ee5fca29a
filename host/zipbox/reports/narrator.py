"""Records as the lines of a recap."""

from dataclasses import dataclass

from shared_rules.core.record import Record
from shared_rules.recap.secrets import Teller, players_part
from shared_rules.recap.views import Ruling
from shared_rules.text.words import Names
from zipbox.reports.games import report_for
from zipbox.reports.lines import Line
from zipbox.reports.marks import as_actor, as_roll
from zipbox.store.log import Entry
from zipbox.store.snapshots import Step

_TONES = dict.fromkeys(("option", "game", "change", "create", "remove"), "quiet")
_TONES["bookmark"] = "bookmark"


@dataclass(slots=True)
class Passage:
    """What is to be told of an entry. Unlike a step it has no state, so it can be kept."""

    entry: Entry
    record: Record
    ruling: Ruling | None = None


def for_players(step: Step) -> Passage | None:
    part = players_part(step)
    return Passage(step.entry, *part) if part else None


class _MarkedNames(Names):
    """Marks the actor and the roll as a sentence is made."""

    def __init__(self, by_handle: dict[int, str], record: Record) -> None:
        Names.__init__(self, by_handle, record)  # quicker than `super`, for every sentence
        self._actor = record.facts.get("who") or record.facts.get("target")

    def __getitem__(self, handle: int) -> str:
        name = Names.__getitem__(self, handle)
        return as_actor(name) if handle == self._actor else name

    def roll(self, text: str) -> str:
        return as_roll(text)


class Narrator(Teller):
    names_class = _MarkedNames

    def line(self, passage: Passage) -> Line:
        entry, record, report = passage.entry, passage.record, report_for(passage.entry)
        tone = report.tones.get(entry.kind) or _TONES.get(entry.kind, "event")
        aloud = "" if entry.undone else report.aloud(record)
        marked = self.sentence(entry, record, passage.ruling)
        return Line(entry.id, marked, tone, report.rolls(record), aloud)
