"""Clash's events and codes, for mypy. The Pico never loads this module.

`who`, `target` and `up` hold handles. A fact that may be None is left out of the stored record
when it is, so read it with `get`.
"""

from typing import Literal, NotRequired

from shared_rules.core.events import Facts

Role = Literal["warrior", "support"]
Stat = Literal["brave", "compassion", "power", "inventiveness"]
Temper = Literal["reckless", "patient", "cunning"]  # how the box plays someone
WhyOut = Stat  # C17: the stat that is at 0
Outcome = Literal["passed", "stopped", "destroyed", "spent", "wasted"]  # of an attack
Ending = Literal["won", "draw", "standoff", "ended"]
Leaving = Literal["fled", "yielded"]
Use = Literal["damage", "speed", "penetration", "field", "dodge"]  # of energy

# What the GM can correct: a number, or something that works once and is given back.
Quantity = Stat | Literal["pool", "field", "boost", "used", "assist"]
Correctable = Quantity | Literal["augments", "specials"]

SheetField = Stat | Literal["role", "specials", "npc", "temper"]

StoredSpecial = tuple[str, int, int, int]  # stored.py's Special
PresetCode = Literal["striker", "guardian", "titan", "trickster", "tinker", "friend"]
Preset = tuple[PresetCode, Role, tuple[int, int, int, int], tuple[StoredSpecial, ...]]

# The fields of a character that a rule may put back to their defaults.
LostField = Literal["lost_brave", "lost_compassion", "lost_power", "lost_inventiveness"]
FightField = Literal["seat", "side", "pool", "field", "fired", "charging"]
TurnField = Literal[
    "late",
    "boost",
    "stakes",
    "announced",
    "locked",
    "attack",
    "rising",
    "incoming",
    "dodged",
    "given",
]
ResetField = LostField | FightField | TurnField | Literal["used", "augmented"]

# Why a rule says no, with the values that follow each code. The GM can overrule the first group,
# so records hold those codes, and they must keep their meaning.
RefusalCode = Literal[
    "stat_range",  # stat, value
    "points_total",  # total
    "stat_capped",  # the cap
    "many_specials",
    "special_unnamed",
    "special_points",  # its name
    "augment_used",  # who, stat
    "augment_twice",  # who
    "assist_spent",  # who, the points left
    "assist_capped",  # who, stat, its current value, what went through it this turn
    "field_is_up",  # who
    # Nobody can overrule these.
    "is_out",  # who, why
    "not_declaring",
    "not_a_support",
    "just_joined",  # who
    "announced_twice",  # who
    "field_too_dear",  # who, their energy
    "must_raise",  # who
    "must_allocate",  # who
    "cannot_dodge",  # who, energy
    "side_empty",
    "fight_full",
    "rest_in_fight",
    "stat_at_most",
    "attack_waiting",  # who
    "box_going_round",
]

# What one part of a record is about, where the box shows a record part by part.
PartCode = Literal[
    "fight_begins",
    "all_quiet",
    "allocation",
    "attacks_meet",
    "attack",
    "wasted",
    "pierced",
    "stopped",
    "shattered",
    "struck",
    "dodged",
    "backlash",
    "out",
    "field_rises",
    "power_up",
    "stalled",
    "victory",
    "draw",
    "standoff",
    "ended",
]

# A handle, its number, the next handle, its number, and so on. stored.py packs and reads them.
Pairs = tuple[int, ...]

# who, Damage, Speed, Penetration, field, target (0 for none), the special's name ("" for none)
AllocationRow = tuple[int, int, int, int, int, int, str]

# With the special's points: who, target, Damage, how much of it a Meet cancelled, Penetration,
# the field that it faced, outcome.
AttackRow = tuple[int, int, int, int, int, int, Outcome]


class DuelStart(Facts):
    """It includes turn 1."""

    kind: Literal["duel"]
    turn: int
    sides: tuple[tuple[int, ...], tuple[int, ...]]
    power: Pairs  # everyone's current Power


class Latecomer(Facts):
    kind: Literal["latecomer"]
    who: int
    side: int


class Departure(Facts):
    kind: Literal["departure"]
    who: int
    how: Leaving


class Augment(Facts):
    kind: Literal["augment"]
    who: int
    stat: Stat
    energy: int


class Assist(Facts):
    kind: Literal["assist"]
    who: int
    target: int
    stat: Stat
    energy: int


class Announcement(Facts):
    kind: Literal["announcement"]
    who: int
    strength: NotRequired[int | None]  # if they named it


class Charging(Facts):
    """Someone chooses to keep powering up, or to stop."""

    kind: Literal["charging"]
    who: int
    charging: bool


class Allocating(Facts):
    """The declarations are closed, and the box goes round."""

    kind: Literal["allocating"]
    turn: int
    sealed: NotRequired[tuple[int, ...] | None]  # those for whom the box has sealed a bid


class LockIn(Facts):
    """It says nothing of what was chosen."""

    kind: Literal["allocation"]
    who: int


class Reveal(Facts):
    kind: Literal["reveal"]
    turn: int
    allocations: tuple[AllocationRow, ...]  # of those who allocated anything


class Wave(Facts):
    kind: Literal["wave"]
    speed: int
    attacks: tuple[AttackRow, ...]


class Dodge(Facts):
    kind: Literal["dodge"]
    who: int
    energy: int
    paid: NotRequired[tuple[int, int, int, int, int, int] | None]  # stored.py's Sources


class Damage(Facts):
    kind: Literal["damage"]
    hits: tuple[tuple[int, int, int], ...]  # who, dodged, taken
    stats: NotRequired[tuple[tuple[int, Stat, int], ...] | None]  # whose, which, its value now
    out: NotRequired[tuple[tuple[int, WhyOut], ...] | None]


class TurnEnd(Facts):
    kind: Literal["turn"]
    turn: int
    fields: NotRequired[Pairs | None]  # those that rose
    pools: NotRequired[Pairs | None]  # of those who powered up
    power: Pairs
    stalled: NotRequired[bool | None]  # it left everyone out of Energy


class DuelEnd(Facts):
    kind: Literal["duel_end"]
    turn: int  # the last in which anything happened
    outcome: Ending
    winners: NotRequired[tuple[int, ...] | None]
    power: Pairs


class Rest(Facts):
    kind: Literal["rest"]
    who: NotRequired[int | None]  # None for everyone
    up: NotRequired[tuple[int, ...] | None]


class Advance(Facts):
    kind: Literal["advance"]
    who: int
    stat: Stat
    value: int
    up: NotRequired[tuple[int, ...] | None]


class Correction(Facts):
    kind: Literal["correction"]
    who: int
    what: Correctable
    value: int
    condition: NotRequired[WhyOut | None]  # why it leaves them out, if that is news
    up: NotRequired[tuple[int, ...] | None]


ClashEvent = (
    DuelStart
    | Latecomer
    | Departure
    | Augment
    | Assist
    | Announcement
    | Charging
    | Allocating
    | LockIn
    | Reveal
    | Wave
    | Dodge
    | Damage
    | TurnEnd
    | DuelEnd
    | Rest
    | Advance
    | Correction
)
Kind = Literal[
    "duel",
    "latecomer",
    "departure",
    "augment",
    "assist",
    "announcement",
    "charging",
    "allocating",
    "allocation",
    "reveal",
    "wave",
    "dodge",
    "damage",
    "turn",
    "duel_end",
    "rest",
    "advance",
    "correction",
]
