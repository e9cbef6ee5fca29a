"""ZIP's tables. The table's own rows (Z4) are in the world, and come after these."""

from collections import namedtuple

from shared_rules.zip.events import Armor, Attribute, Setting
from shared_rules.zip.fields import ZipWorld

TYPE_CHECKING = False
if TYPE_CHECKING:  # MicroPython has only the untyped kind of named tuple
    from typing import NamedTuple

    class Weapon(NamedTuple):
        name: str
        damage: int
        ranged: bool

    class Specialization(NamedTuple):
        name: str
        setting: Setting | None  # None for both
        trains: tuple[str, ...]


Weapon = namedtuple("Weapon", "name damage ranged")  # type: ignore[no-redef]
Specialization = namedtuple("Specialization", "name setting trains")  # type: ignore[no-redef]

SETTINGS: tuple[Setting, ...] = ("fantasy", "cyberpunk")
ATTRIBUTES: tuple[Attribute, ...] = ("strength", "agility", "charisma", "vitality")

# What a specialization can train, besides single ranged weapons by name. "ranged" is every ranged
# weapon. The Cop also has "focus": the one that the character's focus names.
TRAININGS = ("melee", "shields", "ranged", "unarmed", "healing", "arcane", "divine")

SPECIALIZATIONS: tuple[Specialization, ...] = (
    Specialization("warrior", "fantasy", ("melee", "shields")),
    Specialization("thief", "fantasy", ()),
    Specialization("ranger", "fantasy", ("bow", "crossbow")),
    Specialization("wizard", "fantasy", ("arcane",)),
    Specialization("cleric", "fantasy", ("divine",)),
    Specialization("cop", "cyberpunk", ("focus",)),
    Specialization("corporate", "cyberpunk", ()),
    Specialization("mercenary", "cyberpunk", ("melee", "ranged")),
    Specialization("criminal", "cyberpunk", ()),
    Specialization("hacker", "cyberpunk", ()),
    Specialization("medic", None, ("healing",)),
    Specialization("unarmed_fighter", None, ("melee", "unarmed")),
    Specialization("none", None, ()),
)
_TRAINS = {row.name: row.trains for row in SPECIALIZATIONS}

# As they are stored. A Cop's focus must be one of these. For the others, any text will do.
FOCUSES = {
    "cop": ("pistol", "shotgun"),
    "ranger": ("forest", "mountains", "desert", "swamp", "plains", "tundra"),
    "cleric": ("the Sun", "the Moon", "the Sea", "the Hearth", "the Storm", "the Harvest"),
}

MELEE, RANGED = False, True
WEAPONS: tuple[Weapon, ...] = (
    Weapon("unarmed", 0, MELEE),
    Weapon("knife", 1, MELEE),
    Weapon("club", 1, MELEE),
    Weapon("sword", 2, MELEE),
    Weapon("axe", 2, MELEE),
    Weapon("greatsword", 3, MELEE),
    Weapon("greataxe", 3, MELEE),
    Weapon("bow", 1, RANGED),
    Weapon("crossbow", 1, RANGED),
    Weapon("thrown", 1, RANGED),
    Weapon("pistol", 2, RANGED),
    Weapon("smg", 2, RANGED),
    Weapon("rifle", 3, RANGED),
    Weapon("shotgun", 3, RANGED),
)

ARMORS: tuple[Armor, ...] = ("none", "leather", "mail", "vest")  # a dict has no order on the Pico
ARMOR_POINTS: dict[Armor, int] = {"none": 0, "leather": 1, "mail": 2, "vest": 2}  # Z16


def offered_specializations(world: ZipWorld) -> list[str]:
    usual = [row.name for row in SPECIALIZATIONS if row.setting in (world.setting, None)]
    return usual + [name for name, _, _ in world.specializations]


def trainings(world: ZipWorld, specialization: str) -> tuple[str, ...]:
    """One that the table no longer defines trains nothing."""
    if specialization in _TRAINS:
        return _TRAINS[specialization]
    for name, _, trains in world.specializations:
        if name == specialization:
            return trains
    return ()


def weapon_names(world: ZipWorld) -> list[str]:
    return [name for name, _, _ in WEAPONS + world.weapons]


def weapon(world: ZipWorld, wanted: str) -> Weapon:
    """One that the table no longer defines does no damage."""
    for row in WEAPONS + world.weapons:
        if row[0] == wanted:
            return Weapon(*row)
    return Weapon(wanted, 0, MELEE)
