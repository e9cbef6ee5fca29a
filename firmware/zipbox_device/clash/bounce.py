"""Keeps a second touch of the OK that locks in from opening the next cover, or revealing."""

from zipbox_device.clash.views import ClashReferee
from zipbox_device.runtime.ticks import elapsed

_SETTLING_MS = 350


def note_lock(referee: ClashReferee) -> None:
    """After a lock, or the box's seal."""
    referee.memory["locked_at"] = referee.hardware.now()


def is_bounce(referee: ClashReferee) -> bool:
    """Whether a press now comes too soon after that to be meant."""
    since = referee.memory.get("locked_at")
    if since is not None and elapsed(referee.hardware.now(), since) < _SETTLING_MS:
        return True
    referee.memory.pop("locked_at", None)  # the clock wraps round, and would come back to it
    return False
