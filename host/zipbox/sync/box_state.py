"""What a box holds now, and what it held at the last merge in its own history."""

from typing import TYPE_CHECKING

from shared_rules import games
from shared_rules.core.state import State
from shared_rules.core.subjects import WORLD, Character, backwards
from zipbox.sheets.fields import WORLD_ID, character, character_values, defaults, world_values
from zipbox.store.campaign import Campaign
from zipbox.store.journals import START, Journals, Place
from zipbox.store.log import readable
from zipbox.store.merge_points import DISPUTED, MergePoint, Sent, Subjects, load_point, save_point
from zipbox.store.snapshots import state_of
from zipbox.sync.pull import Pulled

if TYPE_CHECKING:
    from shared_rules.core.subjects import Change


class BoxState:
    """`on_box` is what it holds, and `seen` what it held then, with our own edits applied."""

    def __init__(self, campaign: Campaign, pulled: Pulled, on_their_way: list[Sent]) -> None:
        self._database = campaign.database
        self._journals = Journals(campaign.database)
        self._pulled = pulled
        self.state = state_of(pulled.snapshot)
        since, self.seen, sent = self._last_merge()
        self._disputed = {one: values.pop(DISPUTED, {}) for one, values in self.seen.items()}
        self.on_box = {
            one: values | self._disputed[one] | {"on_box": False}
            for one, values in self.seen.items()
        }
        self._touched: set[tuple[int, str]] = set()  # handles and fields, since the last merge
        self._played: set[tuple[int, str]] = set()  # those of them that play has changed
        self._relayed: set[tuple[int, str]] = set()  # and those that another laptop has
        self._left: set[str] = set()
        self._repaired = False
        self._catch_up(since, sent + on_their_way)
        self.on_box |= self._subjects(self.state, pulled.place)
        if self._repaired:
            self._overlook_losses()

    def relayed(self, identity: str) -> list[str]:
        """The fields that another laptop has set since the last merge, and play has not."""
        handle = self._handles().get(identity) if self._relayed else None
        return [field for of, field in self._relayed - self._played if of == handle]

    def save(self, seen: Subjects, sent: list[Sent]) -> None:
        save_point(self._database, MergePoint(self._pulled.place, seen, sent))

    def _last_merge(self) -> MergePoint:
        for step in (*self._journals.lineage(self._pulled.place), START):
            if point := load_point(self._database, step):
                if point.place.seq <= step.seq:
                    return point
                # This box is an older copy, and all that it shares with the newer has been merged.
                return MergePoint(step, self._subjects(self._rewound(step.seq), step), [])
        return MergePoint(START, {WORLD_ID: dict(defaults(None))}, [])

    def _rewound(self, seq: int) -> State:
        state = state_of(self._pulled.snapshot)
        for _, raw in self._journals.records_after(self._pulled.place, seq):
            state.apply(backwards(readable(raw).changes))
        return state

    def _subjects(self, state: State, place: Place) -> Subjects:
        world = world_values(state.world)
        # A blank box counts sessions from 1, and the log knows which they really were.
        world["session"] = self._journals.session_at(place)
        return {WORLD_ID: world} | {one.id: character_values(one) for one in state.places if one.id}

    def _catch_up(self, since: Place, sent: list[Sent]) -> None:
        """Finds our own edits in the log, and the last state of anyone who has left the box."""
        records = self._journals.records_after(self._pulled.place, since.seq)
        # These change nothing and are most of a log, so they are not worth decoding.
        skipped = {kind for game in games.ALL for kind in game.unsaved_kinds}
        holders = {handle: identity for identity, handle in self._handles().items()}
        history = []
        for kind, raw in records:
            if kind not in skipped:
                changes = tuple(readable(raw).changes)
                before = {handle: old for handle, field, old, _ in changes if field == "id"}
                handle = changes[0][0] if changes else WORLD
                history.append((kind, changes, before.get(handle) or holders.get(handle)))
                holders |= before
        for kind, changes, about in reversed(history):
            ours = _sent_as(changes, about, sent) if kind == "edit" else None
            if ours:
                sent.remove(ours)
                # Someone who comes back brings the box's side with them, which settles nothing.
                disputed = self._disputed.get(ours.id, {}).items()
                settled = dict(item for item in ours.values.items() if item not in disputed)
                self.seen[ours.id] = self.seen.get(ours.id, {}) | settled
            elif kind == "edit" and since == START:
                self.seen.pop(WORLD_ID, None)  # its defaults may be another laptop's choice
            self._repaired |= kind == "repair"
            for handle, field, old, _ in changes:
                self._touched.add((handle, field))
                if not ours:
                    (self._relayed if kind == "edit" else self._played).add((handle, field))
                if field == "id" and old:
                    self._left.add(old)
                    was = {change[1]: change[2] for change in changes if change[0] == handle}
                    gone = character({"game": Character.game} | was, handle)
                    self.on_box[old] = character_values(gone) | {"on_box": False}

    def _handles(self) -> dict[str, int]:
        return {WORLD_ID: WORLD} | {one.id: one.handle for one in self.state.places}

    def _overlook_losses(self) -> None:
        """A change that no record explains came from damage to the flash, so sync undoes it."""
        handles = self._handles()
        for identity in self.seen.keys() - (self._left - handles.keys()):
            for field, value in self.on_box[identity].items():
                if (handles.get(identity), field) not in self._touched:
                    self.seen[identity][field] = value


def _sent_as(changes: "tuple[Change, ...]", about: str | None, sent: list[Sent]) -> Sent | None:
    """A box puts changes of its own after ours, and a phone may give a newcomer another place."""
    made = [change[1:] for change in changes]
    alike = (
        one
        for one in sent
        if one.id == about and [change[1:] for change in one.changes] == made[: len(one.changes)]
    )
    return max(alike, key=lambda one: len(one.changes), default=None)
