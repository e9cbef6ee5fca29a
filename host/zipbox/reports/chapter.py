"""One session of a recap. It is made while a template reads it, a little at a time."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from operator import itemgetter
from typing import NamedTuple

from shared_rules.core.state import State
from shared_rules.core.subjects import WORLD, Character, World
from shared_rules.recap.steps import is_fighting, only_prepares, told_by_headings
from shared_rules.text import t, t_count
from shared_rules.text.moments import moment
from shared_rules.text.words import capital
from zipbox.reports.characters import SheetCard, full_sheet, obvious_sheet, open_threads
from zipbox.reports.fights import FightSummary
from zipbox.reports.games import all_reports, report_for, report_of
from zipbox.reports.lines import Aside, Heading, Line, Thread, is_aside, set_aside
from zipbox.reports.meetings import Outline, was_the_gms
from zipbox.reports.narrator import Narrator, Passage, for_players
from zipbox.reports.steps import MOST_HELD, SessionSteps
from zipbox.store.log import Log, Person, Session
from zipbox.store.snapshots import Step

_NOTHING = Line(0, "", "", [])

Block = Heading | Line | Aside | FightSummary


class _SceneStart(NamedTuple):
    scene: object  # equal for the same scene
    heading: Heading


class Bookmark(NamedTuple):
    id: int
    about: str
    place: str  # with what had just happened


class Chapter:
    """One session. `threads` and the sheets are right once `blocks` has been read to its end.

    It ends with its last play. The players get what was prepared after that in the next chapter.
    """

    def __init__(
        self, log: Log, session: Session, outline: Outline, steps: SessionSteps, gm: bool
    ) -> None:
        self._log, self._outline, self._steps, self._gm = log, outline, steps, gm
        self.number, self.title = session.number, session.title
        self.session = session
        self.with_rolls: set[str] = set()  # the games whose rolls it has shown
        self._told_by_headings = told_by_headings()
        self.threads: list[Thread] = []
        self._prepared = [] if gm else outline.prepared
        table = outline.table
        # No method of the chapter: that cycle would keep its records in memory once it is told.
        self._narrator = Narrator(itemgetter(1) if gm else table.name_for_players, table)
        self._gaps = log.gaps()
        self._state = State()
        self._characters: dict[str, Character] = {}  # by id
        self._at_the_end: list[Character] = []  # those who get a sheet
        self._world_at_the_end = World(WORLD)

    def totals(self) -> list[str]:
        counts, reports = self._log.counts(self.number), all_reports()
        totals = [total for report in reports for total in report.totals(counts)]
        if fights := sum(counts.get(kind, 0) for one in reports for kind in one.fights.starts):
            totals.insert(0, t_count("{count:,} fight", "{count:,} fights", fights))
        if bookmarks := counts.get("bookmark"):
            totals.append(t_count("{count:,} bookmark", "{count:,} bookmarks", bookmarks))
        return totals

    def bookmarks(self) -> Iterator[Bookmark]:
        for bookmark, context in self._outline.bookmarks:
            entry, record = bookmark.entry, bookmark.record
            about = moment(record.facts["about"])
            if name := self._narrator.names(entry).get(record.facts.get("who", 0)):
                about = t("{about}, with {who}", about=about, who=name)
            place = report_of(entry.game).heading(entry)[0]
            if context and (after := self._line(context).text):
                place = t("{place}, after: {event}", place=place, event=after)
            yield Bookmark(entry.id, capital(about), place)

    def blocks(self) -> Iterator[Block]:
        start, shown = None, None
        for block in self._blocks():
            if isinstance(block, _SceneStart):
                start = block  # held back, since a scene in which nothing happened needs no heading
                continue
            if start and start.scene != shown:
                yield start.heading
                shown = start.scene
            yield block

    def sheets(self) -> list[SheetCard]:
        return [self._sheet(who, self._world_at_the_end) for who in self._at_the_end]

    def prepared_sheets(self) -> list[SheetCard]:
        """For the GM, those that are new or changed since the last play."""
        if not self._gm:
            return []
        old = {who.id: _values(who) for who in self._at_the_end}
        changed = [who for who in self._shown(extras=False) if _values(who) != old.get(who.id)]
        return [self._sheet(who, self._state.world) for who in changed]

    def _blocks(self) -> Iterator[Block | _SceneStart]:
        last_play = self._outline.last_play
        yield from self._listed(self._prepared)
        prepared: list[Passage] = []

        def played() -> Iterator[Step]:
            for step in self._steps:
                self._follow(step)
                if step.entry.id == last_play:
                    self._end()
                undone_play = step.entry.undone and not only_prepares(step)
                if step.entry.id <= last_play or not last_play or undone_play:
                    yield step
                elif self._gm:
                    prepared.append(Passage(step.entry, step.record))

        yield from self._scenes(played())
        if not last_play:
            self._end()
        yield _SceneStart("prepared", Heading(self._log.last_id() + 1, t("Prepared for next time")))
        yield from self._listed(prepared)

    def _listed(self, passages: list[Passage]) -> list[Line | Aside]:
        blocks: list[Line | Aside] = []
        for passage in passages:
            entry, line = passage.entry, self._line(passage)
            if not line.marked or entry.kind in self._told_by_headings:
                continue
            if is_aside(entry):
                set_aside(blocks, entry, line)
            else:
                blocks.append(line)
        return blocks

    def _scenes(self, played: Iterator[Step]) -> Iterator[Block | _SceneStart]:
        scene: tuple[str, int] | None = None
        fight: FightSummary | None = None
        asides: list[Line | Aside] = []
        for step in played:
            entry = step.entry
            if fight and fight.size < MOST_HELD and fight.passes_over(entry):
                continue
            preparing = only_prepares(step)
            aside = is_aside(entry)
            if entry.kind in self._told_by_headings and not (aside or is_fighting(step)):
                line = _NOTHING  # its sentence would not be used
            else:
                line = self._line(Passage(entry, step.record) if self._gm else for_players(step))
            if line.marked and line.rolls:
                self.with_rolls.add(report_for(entry).game.name)
            if aside:
                if fight and fight.size < MOST_HELD:
                    fight.add(step, line, preparing)
                    continue
                if fight:
                    yield fight
                    fight = None
                set_aside(asides, entry, line)
                if asides and (len(asides) > 1 or _size(asides[0]) >= MOST_HELD):
                    yield asides.pop(0)
                continue
            told = line.marked and entry.kind not in self._told_by_headings
            if preparing and not told:
                if fight:
                    fight.follow(step, preparing)
                continue
            if asides:
                yield from asides
                asides.clear()
            report = report_of(entry.game)
            here = entry.game, report.scene(entry)
            fighting = is_fighting(step) or entry.kind in report.fights.ends
            goes_on = fighting and here == scene and entry.kind not in report.fights.starts
            if fight and not (
                goes_on and fight.journal == entry.journal and fight.size < MOST_HELD
            ):
                fight.over = entry.kind in report.scene_kinds
                yield fight
                fight = None
            if here != scene:
                scene = here
                yield _SceneStart(here, Heading(entry.id, *report.heading(entry)))
            if fighting:
                fight = fight or report.fights(step, self._narrator.names)
                fight.add(step, line, preparing)
                if fight.over:
                    yield fight
                    fight = None
            elif told:
                yield line
        yield from [fight] if fight else asides

    def _line(self, passage: Passage | None) -> Line:
        if not passage or (passage.entry.kind == "undo" and not self._undoes_a_gap(passage)):
            return _NOTHING
        if card := self._outline.cards.by_key.get(passage.entry.id):
            return Line(passage.entry.id, card.title, "card", [], card.aloud, card.adventure)
        line = self._narrator.line(passage)
        if report_for(passage.entry).card(passage.record):  # one that was never played
            return replace(line, tone="quiet", aloud="") if self._gm else _NOTHING
        return line

    def _undoes_a_gap(self, undo: Passage) -> bool:
        """Only then is an undo told. Otherwise what it took back shows, struck out."""
        return any(
            gap.journal == undo.entry.journal and gap.first <= seq <= gap.last
            for gap in self._gaps
            for seq in undo.record.facts["undoes"]
        )

    def _follow(self, step: Step) -> None:
        state = step.state
        if state is not self._state:
            self._state = state
            self._characters |= {who.id: who for who in state.places if who.id}
        for handle, field, old, new in step.record.changes:
            if field == "id":
                self._characters.pop(old, None)
                if new:
                    self._characters[new] = state.character(handle)

    def _end(self) -> None:
        self._at_the_end = self._shown(extras=False)
        self._world_at_the_end = copy(self._state.world)
        self.threads = open_threads(self._shown(extras=True), self._state, self._gm)

    def _shown(self, extras: bool) -> list[Character]:
        """Copies of the heroes, then of the GM's characters as the table last saw them."""
        shown = []
        for who in sorted(self._characters.values(), key=lambda who: who.npc):
            if who.put_away or (not extras and report_of(who.game).is_extra(who)):
                continue
            seen = who if self._gm or not who.npc else self._outline.table.seen.get(who.id)
            if seen and (name := self._narrator.name(Person(seen.id, seen.name))):
                shown.append(copy(seen))
                shown[-1].name, shown[-1].npc = name, who.npc
        return shown

    def _sheet(self, who: Character, world: World) -> SheetCard:
        if self._gm:
            return full_sheet(who, world)
        if who.npc:
            return obvious_sheet(who, world)
        end = self._outline.last_play or self._log.last_id()
        if who.note and was_the_gms(self._log, who.id, end):
            who.note = ""
        return full_sheet(who, world)


def _values(who: Character) -> list[object]:
    return [change[1:] for change in who.changes_from_new()]


def _size(block: Line | Aside) -> int:
    return len(block.lines) if isinstance(block, Aside) else 1
