"""Bids that are being entered, in memory only. Each is a list in the order of an Allocation."""

from shared_rules.clash import fighters
from shared_rules.clash.declaring import least_field
from shared_rules.clash.fields import ClashCharacter
from shared_rules.clash.stored import Allocation
from zipbox_device.clash.views import ClashReferee

FIELD, TARGET, SPECIAL = 3, 4, 5  # places in a draft


def draft_of(referee: ClashReferee, who: ClashCharacter) -> list[int]:
    """What they have entered so far. It starts blank, but for a field that they announced."""
    turn = referee.state.duel.locked  # a new number for each turn, and for each restart of one
    if referee.memory.get("draft", (0,))[0] != turn:
        referee.memory["draft"] = (turn, {})
    drafts: dict[int, list[int]] = referee.memory["draft"][1]
    if who.handle not in drafts:
        foe = fighters.foes(referee.state, who)[0]
        drafts[who.handle] = [0, 0, 0, least_field(who), foe.handle, 0]
    return drafts[who.handle]


def drop_drafts(referee: ClashReferee) -> None:
    """After a lock, so that whoever takes theirs back starts blank."""
    referee.memory.pop("draft", None)


def cycle(draft: list[int], place: int, choices: list[int], step: int) -> None:
    """Moves the target or the special on through the choices."""
    draft[place] = choices[(choices.index(draft[place]) + step) % len(choices)]


def as_bid(draft: list[int]) -> Allocation:
    """A draft always has a target, but without an attack the allocation has none."""
    return Allocation(*draft) if any(draft[:FIELD]) else Allocation(0, 0, 0, draft[FIELD], 0, 0)
