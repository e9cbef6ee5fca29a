"""ZIP's events and codes, for mypy. The Pico never loads this module.

`who`, `target`, `up` and `died` hold handles. core/events.py says how to read an event.
"""

from typing import Literal, NotRequired

from shared_rules.core.events import Facts

Level = Literal["low", "average", "high"]
MaybeLevel = Literal[Level, ""]  # "" where there is no test, or none is named
Outcome = Literal["hit", "miss", "blocked"]
Condition = Literal["well", "wounded", "asleep", "dying", "bandaged", "dead"]
Shown = Literal[Condition, "knocked_out", "beaten"]  # a condition as the players are told it
Severity = Literal["conscious", "out", "dead"]  # of an amount of damage
Verdict = Literal["harmless", "wakes", "out", "dead"]  # what an attack would do if it landed
Outlook = Literal["easy", "fair", "deadly"]  # how a fight looks for the heroes
Parting = Literal["fled", "surrendered"]
Shift = Literal["blessed", "cursed"]  # the fields that shift someone's next DL

Setting = Literal["fantasy", "cyberpunk"]
Attribute = Literal["strength", "agility", "charisma", "vitality"]
MaybeAttribute = Literal[Attribute, ""]
Armor = Literal["none", "leather", "mail", "vest"]
Art = Literal["healing", "arcane", "divine"]
FoeRow = tuple[str, str, MaybeAttribute, str, str, Armor, bool, int, bool]  # creation.py's Foe

# The fields that a rule may put back to their defaults.
CharacterField = Literal[
    Shift,
    "bandaged",
    "blows",
    "asleep",
    "conjured",
    "away",
    "left",
    "acted",
    "target",
    "wielded",
    "shot_level",
]
FightField = Literal["starter"]

# What the GM may overrule. All but the last come with the handle of whom they are about.
Refused = Literal[
    "down",
    "dead",
    "no_medic",
    "no_wizard",
    "no_cleric",
    "treated",
    "unconscious",
    "conjured",
    "self_healing",
]
# What cannot be done. The first three come with a handle, `names_used` with a foe's name,
# and `places_used` with how many are put away.
Forbidden = Literal[
    "not_asleep",
    "not_dying",
    "not_hurt",
    "one_side",
    "names_used",
    "places_used",
    "fight_on",
    "none_standing",
]
# The numbers that the GM may change.
Overruled = Literal["level", "damage", "shield", "cost"]


class Test(Facts):
    kind: Literal["test"]
    who: NotRequired[int | None]
    level: Level  # as the GM named it
    advantage: bool
    rolled: Level  # after advantage, Bless and Curse
    coins: str
    success: bool


class Attack(Facts):
    kind: Literal["attack"]
    who: int
    target: int
    weapon: str
    level: NotRequired[Level | None]  # None, like the coins, if the target was helpless
    coins: NotRequired[str | None]
    advantage: NotRequired[bool | None]
    shield: NotRequired[str | None]  # its coins
    outcome: Outcome
    up: NotRequired[tuple[int, ...] | None]
    # Only a hit has these.
    power: NotRequired[int]
    armor: NotRequired[int]
    damage: NotRequired[int]
    condition: NotRequired[Condition]


class SpellCast(Facts):
    kind: Literal["spell"]
    who: int
    spell: str
    target: NotRequired[int | None]
    # Only a spell with a test has these.
    level: NotRequired[Level]
    coins: NotRequired[str]
    success: NotRequired[bool]
    advantage: NotRequired[bool | None]
    # What it did
    damage: NotRequired[int]
    condition: NotRequired[Condition | None]
    up: NotRequired[tuple[int, ...] | None]
    strain: NotRequired[int]  # the damage that it cost the caster
    caster: NotRequired[Condition]  # how that left them


class Conjuring(Facts):
    kind: Literal["conjuration"]
    who: int
    spell: str
    target: NotRequired[int | None]
    answered: bool
    healed: NotRequired[int | None]
    repelled: NotRequired[int | None]  # how many undead it drove off
    condition: NotRequired[Condition | None]
    up: NotRequired[tuple[int, ...] | None]


class FirstAid(Facts):
    kind: Literal["first_aid"]
    who: int
    target: int
    level: Level
    coins: str
    success: bool
    advantage: NotRequired[bool | None]
    condition: NotRequired[Condition | None]
    up: NotRequired[tuple[int, ...] | None]


class Bandage(Facts):
    kind: Literal["bandage"]
    who: NotRequired[int | None]
    target: int


class Harm(Facts):
    kind: Literal["harm"]
    target: int
    damage: int
    condition: Condition
    up: NotRequired[tuple[int, ...] | None]


class Heal(Facts):
    kind: Literal["heal"]
    target: int
    healed: int
    condition: NotRequired[Condition]
    up: NotRequired[tuple[int, ...] | None]


class Death(Facts):
    kind: Literal["death"]
    target: int


class Waking(Facts):
    kind: Literal["wake"]
    target: int


class TimePassing(Facts):
    kind: Literal["time"]
    minutes: int
    now: int
    night: NotRequired[bool | None]
    rest: NotRequired[int | None]  # what it healed each of the hurt
    died: NotRequired[tuple[int, ...] | None]
    up: NotRequired[tuple[int, ...] | None]


class NewScene(Facts):
    kind: Literal["scene"]
    number: int


class FightStart(Facts):
    kind: Literal["fight"]
    who: int  # goes first
    coins: NotRequired[str | None]


class FightEnd(Facts):
    kind: Literal["fight_end"]
    rounds: int


class Join(Facts):
    kind: Literal["join"]
    who: int
    round: NotRequired[int]  # 0 outside a fight. Format 1 does not have it.


class Leave(Facts):
    kind: Literal["leave"]
    who: int
    round: NotRequired[int]  # likewise
    how: NotRequired[Parting]


class Retreat(Facts):
    kind: Literal["retreat"]
    side: int  # rounds.py's HEROES or FOES
    how: Parting


class PartyChange(Facts):
    """Each party is known by its first hero."""

    kind: Literal["party"]
    who: NotRequired[int | None]  # put away
    target: NotRequired[int | None]  # brought back


class Pass(Facts):
    kind: Literal["pass"]
    who: int


ZipEvent = (
    Test
    | Attack
    | SpellCast
    | Conjuring
    | FirstAid
    | Bandage
    | Harm
    | Heal
    | Death
    | Waking
    | TimePassing
    | NewScene
    | FightStart
    | FightEnd
    | Join
    | Leave
    | Retreat
    | PartyChange
    | Pass
)
