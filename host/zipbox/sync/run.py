"""A whole sync. It can be cut at any line: the next one picks up from whatever was saved."""

from collections.abc import Callable, Collection
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import date

from shared_rules import games
from shared_rules.format.wire import box_name
from zipbox.folders import CONFLICTS_FILE
from zipbox.link import Device, Refused, Status
from zipbox.sheets.conflicts import Answer, Conflict, Resolve, describe, kept
from zipbox.sheets.fields import WORLD_ID, editable
from zipbox.sheets.merge import name_of
from zipbox.store.campaign import Campaign
from zipbox.store.database import transaction
from zipbox.store.journals import Place
from zipbox.store.log import Gap
from zipbox.store.merge_points import Sent
from zipbox.sync import ownership
from zipbox.sync.box_state import BoxState
from zipbox.sync.campaign_merge import CampaignMerge, differences
from zipbox.sync.outgoing import Edit, Outgoing
from zipbox.sync.pull import Progress, Pulled, confirm, pull
from zipbox.values import Values, only

_MOST_ROUNDS = 5  # one to send edits and one to see them in the log, unless play gets in between
_MANY_SHEETS = 100  # Fewer take the next sync no time to parse.
_KEPT_CHANGING = "The box kept changing. Sync again when it is quiet."
_FULL = "The {}'s log is full, so it takes no changes until its home has synced it."


@dataclass
class Outcome:
    at_home: bool = True
    guest_notice: str = ""
    added: int = 0
    parted: Place | None = None
    gaps: list[Gap] = field(default_factory=list)
    damaged: bool = False
    to_laptop: list[str] = field(default_factory=list)
    to_box: list[str] = field(default_factory=list)
    settled: dict[Conflict, Answer] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)  # left as they are
    # The names of those whose edits wait for a fight to end, each with the title of its game
    waiting: list[tuple[str, str]] = field(default_factory=list)
    shortened: list[str] = field(default_factory=list)  # whose notes were cut to fit the box
    namesakes: list[str] = field(default_factory=list)
    without_file: list[str] = field(default_factory=list)  # adventures that only the box has
    problems: list[str] = field(default_factory=list)


@dataclass
class Sync:
    link: Device
    campaign: Campaign
    resolve: Resolve = lambda _: None
    may_join: Callable[[], bool] = lambda: False
    make_home: bool = False
    dry_run: bool = False
    progress: Progress | None = None
    box: str = ""  # its name in messages. The default is its number.
    # Asked when a folder is first found to be a copy of the box's home, with where that was.
    may_take_over: Callable[[str], bool] = lambda _: False
    take_off: Collection[str] = ()  # adventures, by name
    outcome: Outcome = field(default_factory=Outcome)
    _answers: dict[Conflict, Answer] = field(default_factory=dict)
    _refused: bool = False

    def run(self) -> Outcome:
        with self.campaign.locked():
            self._sync()
        return self.outcome

    def _sync(self) -> None:
        campaign, status = self.campaign, self.link.status()
        self.box = self.box or f"{self.link.noun} {box_name(status.box)}"
        self.outcome.at_home = self._is_home(status)
        with transaction(campaign.database, keep=False) if self.dry_run else nullcontext():
            ownership.admit(campaign, status, self.may_join, self.link.noun)
            if not self.dry_run:
                ownership.settle(self.link, campaign, status, self.outcome.at_home)
            if all(self._round() for _ in range(_MOST_ROUNDS)):
                self.outcome.problems.append(_KEPT_CHANGING)
        if self.take_off or campaign.adventures_folder.is_dir():
            self._shelve_adventures()

    def _shelve_adventures(self) -> None:
        """Last, since they may name the table's own definitions."""
        from zipbox.adventures.files import read_adventures
        from zipbox.sync.shelving import Shelving

        shelving = Shelving(self.link, self.dry_run)
        shelving.run(read_adventures(self.campaign.adventures_folder, self._world), self.take_off)
        self.outcome.to_box += shelving.news
        self.outcome.problems += shelving.problems
        self.outcome.without_file = shelving.without_file

    def _is_home(self, status: Status) -> bool:
        identity = self.campaign.identity
        if self.make_home or not ownership.is_guest(self.campaign, status):
            return True
        original = identity.is_new_copy and identity.copies.get(status.home)
        if original and self.may_take_over(original):
            return True
        self.outcome.guest_notice = ownership.guest_notice(self.campaign, status, self.link.noun)
        return False

    def _round(self) -> bool:
        """Returns whether it sent anything."""
        campaign, outcome = self.campaign, self.outcome
        pulled = self._pull()
        outcome.conflicts = []
        box_state = BoxState(campaign, pulled, self._on_their_way())
        with transaction(campaign.database):
            merge = CampaignMerge(campaign, box_state, self._resolve, self.box)
            outgoing = self._plan(box_state, merge)
        self._world = merge.world
        outcome.waiting = [(who.name, games.BY_NAME[who.game].title) for who in outgoing.fighting]
        outcome.namesakes += merge.namesakes
        outcome.problems = list(merge.problems)
        if outgoing.left_out:
            outcome.problems.append(outgoing.full_message(self.link.noun))
        outcome.problems += [self._refusal(merge, *refused) for refused in outgoing.refused.items()]
        self._rewrite_files(merge, pulled.status.language)
        if outgoing.edits and self._is_full():
            outcome.problems.append(_FULL.format(self.link.noun))
            return False
        outcome.shortened += outgoing.shortened
        return self._send(merge, outgoing.edits)

    def _rewrite_files(self, merge: CampaignMerge, language: str) -> None:
        changed = 0
        for file, values, revision, news in merge.rewrites:
            if file.id == WORLD_ID:  # Only a new campaign.toml takes the box's language.
                values = values | {"language": language}
            before = file.document.stored
            if (self.dry_run or file.write(values, revision)) and news:
                self.outcome.to_laptop.append(news)
            changed += file.document.stored != before
        if changed > _MANY_SHEETS:
            merge.remember_sheets()

    def _on_their_way(self) -> list[Sent]:
        """Edits from before the last merge that may only now be in the log. A cable has none."""
        return []

    def _plan(self, box_state: BoxState, merge: CampaignMerge) -> Outgoing:
        """Notes the edits before they go."""
        outgoing = Outgoing(box_state.state, merge.for_box, merge.definitions)
        box_state.save(merge.seen, [edit.sent for edit in outgoing.edits])
        return outgoing

    def _is_full(self) -> bool:
        """A sync at home has made room already."""
        return not self.outcome.at_home and dict(self.link.ask("health"))["fullness"] >= 100

    def _send(self, merge: CampaignMerge, edits: list[Edit]) -> bool:
        """Each edit may rest on those before it, so it stops at one that the box does not take."""
        for sent, pins in edits:
            try:
                if not (self.dry_run or self.link.ask("edit", pins + sent.changes)):
                    break  # play got in between, and the next round plans afresh
            except Refused as refusal:
                if self._refused:  # The first may have been play, such as a fight that began.
                    self.outcome.problems.append(self._refusal(merge, sent.id, str(refusal)))
                    return False
                self._refused = True
                break
            self._tell(merge, sent)
        return bool(edits) and not self.dry_run

    def _tell(self, merge: CampaignMerge, sent: Sent) -> None:
        news = f"{name_of(merge.for_box[sent.id])}: {_news(sent, merge.for_box[sent.id])}"
        if sent.id != WORLD_ID or news not in self.outcome.to_box:
            self.outcome.to_box.append(news)

    def _refusal(self, merge: CampaignMerge, identity: str, why: str) -> str:
        return f"{name_of(merge.for_box[identity])} could not go to the {self.link.noun}. {why}"

    def _pull(self) -> Pulled:
        pulled = pull(self.link, self.campaign, self.progress)
        if not self.dry_run:
            confirm(self.link, self.campaign, pulled)  # first, since a full box takes no edits
        outcome = self.outcome
        if not outcome.to_box:  # after that, the new records are our own edits
            outcome.added += pulled.added
        outcome.parted = outcome.parted or pulled.parted
        outcome.gaps += pulled.gaps
        outcome.damaged |= pulled.damaged or bool(pulled.status.damaged)
        return pulled

    def _resolve(self, conflict: Conflict) -> Answer:
        """Asks once a sync. The losing value is on the disk before anything replaces it."""
        conflict = conflict._replace(noun=self.link.noun)
        if conflict not in self._answers:
            answer = self.resolve(conflict)
            if answer == "sum" and not conflict.sum:
                answer = None
            self._answers[conflict] = answer
            if answer:
                self.outcome.settled[conflict] = answer
            if answer and not self.dry_run:
                entry = f"{date.today()} {describe(conflict)}\n  Kept: {kept(conflict, answer)}\n\n"
                with (self.campaign.folder / CONFLICTS_FILE).open("a", encoding="utf-8") as file:
                    file.write(entry)
        if not self._answers[conflict]:
            self.outcome.conflicts.append(conflict)
        return self._answers[conflict]


def _news(sent: Sent, wanted: Values) -> str:
    old = {name: value for _, name, value, _ in sent.changes}
    if "id" in old:
        return "taken off" if old["id"] else "added"
    told = editable(sent.id, wanted)
    return differences(old, only(sent.values, told)) or "brought up to date with play"
