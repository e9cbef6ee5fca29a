"""Cues as LED patterns. They are shown in turn, and the last one stays."""

from zipbox_device.drivers.leds import DARK
from zipbox_device.ui.cues import Cue

# Two lit is a head and one a tail; then three green or one red. They are made beforehand, since
# joining text would delay every roll.
_PASSED: dict[object, str] = {
    None: "....GGG.",
    "H": "YY..GGG.",
    "T": "Y...GGG.",
    "HH": "YYYYGGG.",
    "HT": "YYY.GGG.",
    "TH": "Y.YYGGG.",
    "TT": "Y.Y.GGG.",
}
_FAILED = {coins: _PASSED[coins][:4] + ".R.." for coins in _PASSED}
_WARNED: dict[str, str] = {}  # each of those with the warning lamp, once it has been needed
_OUTCOMES = {
    "success": _PASSED,
    "hit": _PASSED,
    "knocked_out": _PASSED,
    "failure": _FAILED,
    "miss": _FAILED,
    "blocked": _FAILED,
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
        by_coins = _OUTCOMES[cue[0]]
        lit = by_coins.get(cue[1]) or by_coins[None]
        if warn:
            if lit not in _WARNED:
                _WARNED[lit] = lit[:-1] + "P"
            lit = _WARNED[lit]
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
