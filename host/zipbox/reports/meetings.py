"""Reading the campaign for whom the table has met, and for where each session's play ends."""

from dataclasses import dataclass, field

from shared_rules.core.subjects import Character
from shared_rules.recap.cards import CardsTold
from shared_rules.recap.knowledge import Knowledge
from shared_rules.recap.meetings import Acquaintance
from shared_rules.recap.steps import only_prepares
from zipbox.reports.games import all_reports
from zipbox.reports.narrator import Passage, for_players
from zipbox.reports.steps import SessionSteps
from zipbox.store.log import Log
from zipbox.store.snapshots import Step


@dataclass
class Outline:
    """What has to be known of a session before it is told. Reading on leaves it as it is."""

    prepared: list[Passage]  # after the last play of the session before, for the players
    table: Knowledge = field(default_factory=Knowledge)  # at its end, of those who are in it
    last_play: int = 0  # an entry's id; 0 if nothing was played
    # Each with what had just happened.
    bookmarks: list[tuple[Passage, Passage | None]] = field(default_factory=list)
    cards: CardsTold = field(default_factory=CardsTold)  # by entry id


class Meetings(Acquaintance):
    """Reads sessions in order. It knows the past up to the end of the last one read."""

    def __init__(self, log: Log, first: int) -> None:
        """Reads as little of the past as the `first` session needs."""
        super().__init__()
        self._prepared: list[Passage] = []
        self._no_context = {"change"}  # kinds of record that would not place a bookmark
        for report in all_reports():
            self._no_context.update(report.fights.silent, report.fights.plain_ends)
        for number in sorted(_needed_for(log, first)):
            self.read(SessionSteps(log, number))

    def read(self, steps: SessionSteps) -> Outline:
        outline = Outline(self._prepared)
        self._prepared = []
        cast = {one.id for passage in outline.prepared for one in passage.entry.people.values()}
        context: Step | None = None
        roster = state = None
        self.begin_session()
        for step in steps:
            entry = step.entry
            if entry.people is not roster or step.state is not state:
                roster, state = entry.people, step.state
                cast.update([one.id for one in roster.values()], [who.id for who in state.places])
            outline.cards.witness(entry.id, step)
            preparing = only_prepares(step)
            if not self.witness(step, preparing):
                if preparing and (passage := for_players(step)):
                    self._prepared.append(passage)
                continue
            outline.last_play = entry.id
            self._prepared.clear()
            if entry.kind == "bookmark":
                before = Passage(context.entry, context.record) if context else None
                outline.bookmarks.append((Passage(entry, step.record), before))
            elif entry.kind not in self._no_context:
                context = step
        self.end_session()
        outline.table = self._knowledge_of(cast)
        return outline

    def _knowledge_of(self, cast: set[str]) -> Knowledge:
        """A copy for those ids alone, which stays small however long the campaign is."""
        part = Knowledge()
        part.known = {one: self.known[one] for one in cast if one in self.known}
        part.seen = {one: self.seen[one] for one in cast if one in self.seen}
        self.seen |= {one: _small_copy(who) for one, who in part.seen.items()}
        part.namesakes = self.namesakes
        return part


def was_the_gms(log: Log, identity: str, until: int) -> bool:
    """Whether the GM had ever played them by that entry. If so, their note is the GM's."""
    entries = log.entries(characters=[identity], kinds=("create", "edit", "change"))
    return any(
        name == "npc" and entry.people[handle].id == identity
        for entry in entries
        if entry.id <= until and not entry.undone
        for handle, name, _, _ in entry.record.changes
        if handle in entry.people
    )


def _small_copy(who: Character) -> Character:
    """Without the fields that have their defaults, since everyone who was ever met is kept."""
    twin = type(who)(who.handle)
    for name, value in vars(who).items():
        if not hasattr(twin, name) or value is not getattr(twin, name):
            setattr(twin, name, value)
    return twin


def _needed_for(log: Log, session: int) -> set[int]:
    """The session before, and those since each of its people was last sure to be met."""
    wanted = {one.number for one in log.sessions() if one.number < session}
    wanted = {max(wanted)} if wanted else set()
    meeting_kinds = {kind for report in all_reports() for kind in report.meeting_kinds}
    for identity in {person.id for person in log.people(session)}:
        for number, kind in log.mentions_before(identity, session):
            wanted.add(number)
            if kind in meeting_kinds:
                break
    return wanted
