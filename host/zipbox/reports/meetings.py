"""Reading the campaign for whom the table has met, and for where each session's play ends."""

from dataclasses import dataclass, field

from shared_rules.recap.cards import CardsTold
from shared_rules.recap.meetings import Acquaintance
from shared_rules.recap.steps import only_prepares
from zipbox.reports.games import all_reports
from zipbox.reports.narrator import Passage, for_players
from zipbox.reports.steps import SessionSteps
from zipbox.store.log import Log


@dataclass
class Outline:
    """What has to be known of a session before it is told."""

    steps: SessionSteps
    last_play: int = 0  # an entry's id; 0 if nothing was played
    # Each with what had just happened.
    bookmarks: list[tuple[Passage, Passage | None]] = field(default_factory=list)
    prepared: list[Passage] = field(default_factory=list)  # after the last play, for the players
    cards: CardsTold = field(default_factory=CardsTold)  # by entry id


class Meetings(Acquaintance):
    """Reads sessions in order. It knows the past up to the end of the last one read."""

    def __init__(self, log: Log) -> None:
        super().__init__()
        self._log = log
        self._no_context = {"change"}  # kinds of record that would not place a bookmark
        for report in all_reports():
            self._no_context.update(report.fights.silent, report.fights.plain_ends)

    def catch_up(self, session: int) -> list[Passage]:
        """Reads as little of the past as a session needs. Returns what was prepared for it."""
        log = self._log
        wanted = {one.number for one in log.sessions() if one.number < session}
        wanted = {max(wanted)} if wanted else set()
        meeting_kinds = {kind for report in all_reports() for kind in report.meeting_kinds}
        for identity in {person.id for person in log.people(session)}:
            for number, kind in log.mentions_before(identity, session):
                wanted.add(number)
                if kind in meeting_kinds:
                    break
        prepared = []
        for number in sorted(wanted):
            prepared = self.read(number).prepared
        return prepared

    def read(self, session: int) -> Outline:
        outline = Outline(SessionSteps(self._log, session))
        context = None
        self.begin_session()
        for step in outline.steps:
            entry = step.entry
            outline.cards.witness(entry.id, step)
            preparing = only_prepares(step)
            if not self.witness(step, preparing):
                if preparing and (passage := for_players(step)):
                    outline.prepared.append(passage)
                continue
            outline.last_play = entry.id
            outline.prepared.clear()
            if entry.kind == "bookmark":
                outline.bookmarks.append((Passage(entry, step.record), context))
            elif entry.kind not in self._no_context:
                context = Passage(entry, step.record)
        self.end_session()
        return outline

    def was_the_gms(self, identity: str, until: int) -> bool:
        """Whether the GM had ever played them by that entry. If so, their note is the GM's."""
        entries = self._log.entries(characters=[identity], kinds=("create", "edit", "change"))
        return any(
            name == "npc" and entry.people[handle].id == identity
            for entry in entries
            if entry.id <= until and not entry.undone
            for handle, name, _, _ in entry.record.changes
            if handle in entry.people
        )
