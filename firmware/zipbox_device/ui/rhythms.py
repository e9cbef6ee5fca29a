"""Cues as rhythms, for a piezo or a vibrating motor: milliseconds on, off, on, and so on."""

from zipbox_device.ui.cues import Cue

_SUCCESS = (60, 60, 180)
_FAILURE = (300,)
_HIT = (60, 60, 60)
_BLOCKED = (180, 60, 60)
_KNOCKED_OUT = (60, 60, 60, 60, 60, 60, 240)
_LOCKED_IN = (40,)


def rhythm(cue: Cue) -> tuple[int, ...]:
    """Nothing, for most of Clash's moments: a listener needs only how each attack ends."""
    name = cue[0]
    if name in ("success", "victory", "all_keys_work"):
        return _SUCCESS
    if name in ("failure", "miss"):
        return _FAILURE
    if name in ("hit", "struck", "backlash"):
        return _HIT
    if name in ("blocked", "stopped", "dodged"):
        return _BLOCKED
    if name in ("knocked_out", "out"):
        return _KNOCKED_OUT
    return _LOCKED_IN if cue[0] == "locked_in" and "locked_in" in cue[1] else ()
