"""Cues as LED patterns. They are shown in turn, and the last one stays."""

from zipbox_device.drivers.leds import DARK
from zipbox_device.ui.cues import Cue

# Two lit is a head and one a tail; then three green or one red.
_COINS: dict[object, str] = {
    "H": "YY..",
    "T": "Y...",
    "HH": "YYYY",
    "HT": "YYY.",
    "TH": "Y.YY",
    "TT": "Y.Y.",
}
_OUTCOMES = {
    "success": "GGG",
    "hit": "GGG",
    "knocked_out": "GGG",
    "failure": ".R.",
    "miss": ".R.",
    "blocked": ".R.",
}
_MOMENTS = {
    "fight_begins": "YYY..YYY",
    "attacks_meet": "RRRWWRRR",
    "pierced": "RRRBRRRR",
    "stopped": "RRRBB...",
    "shattered": "RRRB.B.B",
    "struck": "...RR...",
    "backlash": "R..RR..R",
    "dodged": "GG....GG",
    "out": "RRRRRRRR",
    "field_rises": ".BBBBBB.",
    "power_up": "Y.Y.Y.Y.",
    "victory": "GGGGGGGG",
}
_PEOPLE = {"idle": "Y", "attack": "R", "field": "B", "both": "P", "next": "W", "locked_in": "G"}
_DRUM_ROLL = (DARK, "W......W", "WWW..WWW", "WWWWWWWW", DARK)


def patterns(cue: "Cue | None", warn: bool = False) -> tuple[str, ...]:
    """`warn` lights the last lamp after a roll. A result blinks, so that it looks new."""
    if not cue:
        return (DARK,)
    if cue[0] in _OUTCOMES:
        lit = "".join((_COINS.get(cue[1], "...."), _OUTCOMES[cue[0]], "P" if warn else "."))
        return lit, ".......P" if warn else DARK, lit
    if cue[0] == "revealed" or cue[0] == "seats" or cue[0] == "locked_in":
        lit = ("".join([_PEOPLE.get(one, ".") for one in cue[1]]) + DARK)[:8]
        return (_DRUM_ROLL if cue[0] == "revealed" else ()) + (lit,)
    if cue[0] == "share":
        green = 8 * cue[1][0] // cue[1][1]
        return ("G" * green + ("R." * 4)[: 8 - green],)
    if cue[0] == "keys":
        return ("".join(["W" if pressed else "." for pressed in cue[1]]),)
    if cue[0] == "all_keys_work":
        return "R" * 8, "R" * 8, "B" * 8, "B" * 8, "G" * 8
    return _MOMENTS[cue[0]], DARK, _MOMENTS[cue[0]]
