"""The kinds of foe. They are offers of ours, not rules."""

from collections import namedtuple

from shared_rules.zip.events import Armor, MaybeAttribute, Setting
from shared_rules.zip.fields import ZipCharacter, ZipWorld

TYPE_CHECKING = False
if TYPE_CHECKING:  # MicroPython has only the untyped kind of named tuple
    from typing import NamedTuple

    class Foe(NamedTuple):
        kind: str
        specialization: str
        attribute: MaybeAttribute
        weapon: str
        spare: str
        armor: Armor
        shield: bool
        toughness: int
        undead: bool


Foe = namedtuple(  # type: ignore[no-redef]
    "Foe", "kind specialization attribute weapon spare armor shield toughness undead"
)

SHIELD, NO_SHIELD = True, False

# Every foe does 2 damage or more, to get past a kit's leather. Only the mightiest wear armor,
# since it would leave a hero's knife or club with nothing to do.
UNDEAD, LIVING = True, False
FOES: dict[Setting, tuple[Foe, ...]] = {
    "fantasy": (
        Foe("goon", "none", "", "sword", "", "none", NO_SHIELD, 0, LIVING),
        Foe("goblin", "none", "", "axe", "", "none", NO_SHIELD, -2, LIVING),
        Foe("archer", "ranger", "", "crossbow", "sword", "none", NO_SHIELD, -1, LIVING),
        Foe("wolf", "unarmed_fighter", "strength", "unarmed", "", "none", NO_SHIELD, -1, LIVING),
        Foe("skeleton", "none", "", "sword", "", "none", SHIELD, -2, UNDEAD),
        Foe("zombie", "none", "strength", "club", "", "none", NO_SHIELD, 1, UNDEAD),
        Foe("witch", "wizard", "strength", "club", "", "none", NO_SHIELD, 0, LIVING),
        Foe("shaman", "cleric", "", "axe", "", "none", NO_SHIELD, -1, LIVING),
        Foe("guard", "warrior", "", "sword", "", "none", SHIELD, 0, LIVING),
        Foe("ogre", "none", "strength", "axe", "", "none", NO_SHIELD, 4, LIVING),
        Foe("dragon", "unarmed_fighter", "", "greatsword", "", "leather", NO_SHIELD, 4, LIVING),
    ),
    "cyberpunk": (
        Foe("goon", "none", "", "pistol", "", "none", NO_SHIELD, 0, LIVING),
        Foe("punk", "none", "strength", "club", "", "none", NO_SHIELD, -1, LIVING),
        Foe("drone", "none", "", "smg", "", "none", NO_SHIELD, -2, LIVING),
        Foe("hound", "unarmed_fighter", "strength", "unarmed", "", "none", NO_SHIELD, -1, LIVING),
        Foe("robot", "none", "strength", "club", "", "none", NO_SHIELD, 2, LIVING),
        Foe("guard", "none", "", "shotgun", "", "none", SHIELD, 0, LIVING),
        Foe("hitman", "mercenary", "agility", "rifle", "", "none", NO_SHIELD, 2, LIVING),
        Foe("cyborg", "mercenary", "strength", "shotgun", "", "leather", NO_SHIELD, 4, LIVING),
    ),
}


def offered_foes(world: ZipWorld) -> list[Foe]:
    """The table's own come last, which is one press of UP away."""
    return list(FOES[world.setting]) + [Foe(*row) for row in world.foes]


def foe_of(world: ZipWorld, kind: str) -> Foe | None:
    """By its key, or as "Cave troll". The setting's own comes first, since both have a goon."""
    key = kind.lower().replace(" ", "_").replace("-", "_")
    for foe in offered_foes(world) + list(FOES["fantasy"] + FOES["cyberpunk"]):
        if foe.kind == key:
            return foe
    return None


def fill_sheet(who: ZipCharacter, foe: Foe) -> None:
    who.specialization, who.attribute = foe.specialization, foe.attribute
    who.weapon, who.spare, who.armor, who.shield = foe.weapon, foe.spare, foe.armor, foe.shield
    who.toughness, who.undead = foe.toughness, foe.undead


def sample(foe: Foe) -> ZipCharacter:
    """One of the kind who is not on the box, to look at."""
    who = ZipCharacter(0)
    who.npc = True
    fill_sheet(who, foe)
    return who
