"""The soft keys that fill in a whole bid."""

from shared_rules.clash import fighters, ready
from shared_rules.clash.events import AllocationRow
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.stored import Allocation
from shared_rules.core.record import decode_record
from shared_rules.format.codes import KIND_OF
from shared_rules.text import t_in
from zipbox_device.clash.drafts import TARGET, draft_of
from zipbox_device.clash.views import ClashReferee


class ReadyBids:
    """For one screen. It reads each earlier reveal once at most, since that is slow."""

    def __init__(self, referee: ClashReferee) -> None:
        self._referee = referee
        self._unread = _reveals(referee)
        self._last: dict[int, AllocationRow] = {}

    def labels(self, people: list[ClashCharacter]) -> list[str]:
        """For LOW, AVG and HIGH."""
        has_last = any(self._last_bid(who) for who in people)
        return [
            t_in("soft key", "All"),
            t_in("soft key", "Last") if has_last else "",
            t_in("soft key", "Guard"),
        ]

    def fill(self, people: list[ClashCharacter], key: str) -> None:
        for who in people:
            draft = draft_of(self._referee, who)
            bid = self._bid(who, self._referee.state.character(draft[TARGET]), key)
            if bid:
                draft[:] = list(bid)

    def _bid(self, who: ClashCharacter, foe: ClashCharacter, key: str) -> Allocation | None:
        if key == "low":
            return ready.all_in(who, foe)
        if key == "high":
            return ready.guard(who, foe)
        last = self._last_bid(who)
        if not last:
            return None
        _, _, _, _, _, target, _ = last
        still_up = [one for one in fighters.foes(self._referee.state, who) if one.handle == target]
        return ready.again(who, still_up[0] if still_up else foe, last)

    def _last_bid(self, who: ClashCharacter) -> AllocationRow | None:
        while who.handle not in self._last and self._unread:
            for row in decode_record(self._unread.pop()).facts["allocations"]:
                self._last.setdefault(row[0], row)
        return self._last.get(who.handle)


def _reveals(referee: ClashReferee) -> list[bytes]:
    """Those of this fight, oldest first, as far back as undo goes."""
    found: list[bytes] = []
    for _, step in referee.journal.history.steps:
        kind = KIND_OF[step[0]]
        if kind == "duel":
            found.clear()
        elif kind == "reveal":
            found.append(step)
    return found
