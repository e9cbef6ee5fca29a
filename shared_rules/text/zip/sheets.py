"""What a ZIP sheet says of someone, on the box and on the laptop."""

from shared_rules.text import phrase, phrase_in, t, translate
from shared_rules.text.words import titled
from shared_rules.text.zip.terms import attribute_name, condition_name, shown, specialization_name
from shared_rules.zip.conditions import condition
from shared_rules.zip.events import Attribute
from shared_rules.zip.fields import ZipCharacter, ZipWorld

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.text import Phrase

_FOCUSES = {
    "pistol": phrase_in("weapon", "pistol"),
    "shotgun": phrase_in("weapon", "shotgun"),
    "forest": phrase("forest"),
    "mountains": phrase("mountains"),
    "desert": phrase("desert"),
    "swamp": phrase("swamp"),
    "plains": phrase("plains"),
    "tundra": phrase("tundra"),
    "the Sun": phrase("the Sun"),
    "the Moon": phrase("the Moon"),
    "the Sea": phrase("the Sea"),
    "the Hearth": phrase("the Hearth"),
    "the Storm": phrase("the Storm"),
    "the Harvest": phrase("the Harvest"),
}


def focus_name(focus: str) -> str:
    """One that the box offers is translated. Any other is the player's own text."""
    return translate(_FOCUSES[focus]) if focus in _FOCUSES else focus


def description(who: ZipCharacter) -> str:
    """Such as "Agility Elf Ranger (forest)". It is "" if the sheet says none of that."""
    race = who.race and titled(who.race)
    job = "" if who.specialization == "none" else titled(specialization_name(who.specialization))
    kind = (
        t("{race} {specialization}", race=race, specialization=job) if race and job else race or job
    )
    if who.attribute:
        attribute = titled(attribute_name(who.attribute))
        kind = t("{attribute} {kind}", attribute=attribute, kind=kind) if kind else attribute
    return f"{kind} ({focus_name(who.focus)})".strip() if who.focus else kind


def skills(world: ZipWorld, specialization: str, focus: str = "") -> str:
    """What a specialization has advantage in (Z1)."""
    if focus and specialization == "cop":
        return focus_name(focus)
    if specialization == "ranger":
        terrain = focus_name(focus) or t("one terrain")
        return t("bow, crossbow, tracking, stealth, survival in {terrain}", terrain=terrain)
    for name, own_skills, _ in world.specializations:
        if name == specialization:
            return own_skills
    found = {
        "warrior": phrase("melee, shields"),
        "thief": phrase("stealth, climbing, locks, traps, picking pockets"),
        "cop": phrase("one firearm"),
        "mercenary": phrase("melee, every ranged weapon"),
        "criminal": phrase("stealth, picking pockets, security systems"),
        "hacker": phrase("computer networks"),
        "unarmed_fighter": phrase("melee"),
    }.get(specialization)
    return translate(found) if found else ""


def besides(specialization: str) -> str:
    """What a specialization gives other than advantage."""
    found = {
        "wizard": phrase("arcane magic; can read"),
        "cleric": phrase("divine magic; can read"),
        "cop": phrase("authority, police information"),
        "corporate": phrase("wealth, company secrets"),
        "criminal": phrase("underworld contacts; usually armed"),
        "medic": phrase("heals"),
        "unarmed_fighter": phrase("+1 unarmed damage"),
    }.get(specialization)
    return translate(found) if found else ""


def advantages(world: ZipWorld, who: ZipCharacter) -> str:
    """Where the GM should think of pressing ADV (Z1, Z2)."""
    helps_with: dict[Attribute, Phrase] = {
        "strength": phrase("muscle"),
        "agility": phrase("hand and eye, reflexes, balance, jumping, climbing, running, catching"),
        "charisma": phrase("making a good impression"),
        "vitality": phrase("resisting illness and poison"),
    }
    parts = [skills(world, who.specialization, who.focus)]
    if who.attribute:
        parts.append(translate(helps_with[who.attribute]))
    return "; ".join([part for part in parts if part])


def how_they_are(who: ZipCharacter) -> str:
    """It is "" for someone who is well, and in play."""
    now = condition(who)
    words = [] if now == "well" else [condition_name(shown(now, who.npc))]
    return ", ".join(words + [t("put away")] if who.put_away else words)
